// Preloaded into the command line. It numbers the changes to the disk under one folder, and meets the chosen
// one with a kill, a pause or an error code. A code that ends in `+` also meets every later change.
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const paths = require('node:path');

const { SABOTAGE_AT: at, SABOTAGE_WITH: how, SABOTAGE_IN: folder } = process.env;
let count = 0;

function step(call, path) {
  if (!String(path).startsWith(folder)) return;
  const name = `${call} ${paths.relative(folder, path).replaceAll('\\', '/')}`;
  count++;
  if (how === 'list') return void fs.writeSync(2, `step ${name}\n`);
  const isChosen = name === at || count === Number(at) || (how.endsWith('+') && count > Number(at));
  if (!isChosen) return;
  if (how === 'kill') process.kill(process.pid, 'SIGKILL');
  if (how !== 'pause') throw Object.assign(new Error(how), { code: how.replace('+', '') });
  fs.writeSync(2, 'paused\n');
  fs.readSync(0, Buffer.alloc(1));
}

for (const [call, pathAt] of Object.entries({ rename: 1, link: 1, unlink: 0, rm: 0, writeFile: 0 })) {
  const real = fs.promises[call];
  fs.promises[call] = async (...args) => (step(call, args[pathAt]), real(...args));
}
const { open } = fs.promises;
fs.promises.open = async (path, flags) => {
  const file = await open(path, flags);
  const writeFile = file.writeFile.bind(file);
  file.writeFile = async (content) => {
    await writeFile(content.slice(0, 10));
    step('write', path);
    await writeFile(content.slice(10));
  };
  return file;
};
const { writeFileSync } = fs;
fs.writeFileSync = (path, ...rest) => (step('writeFile', path), writeFileSync(path, ...rest));
syncBuiltinESMExports();
