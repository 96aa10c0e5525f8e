// Preloaded into the command line. At the Nth change to the disk it kills the process, or fails with an error code.
const fs = require('node:fs/promises');
const { syncBuiltinESMExports } = require('node:module');

const { SABOTAGE_AT, SABOTAGE_WITH, SABOTAGE_IN } = process.env;
let count = 0;

function step(path) {
  if (!String(path).startsWith(SABOTAGE_IN) || ++count !== Number(SABOTAGE_AT)) return;
  if (SABOTAGE_WITH === 'kill') process.kill(process.pid, 'SIGKILL');
  throw Object.assign(new Error(SABOTAGE_WITH), { code: SABOTAGE_WITH });
}

const { open, rename, unlink } = fs;
fs.rename = async (from, to) => (step(to), rename(from, to));
fs.unlink = async (path) => (step(path), unlink(path));
fs.open = async (path, flags) => {
  const file = await open(path, flags);
  const writeFile = file.writeFile.bind(file);
  file.writeFile = async (content) => {
    await writeFile(content.slice(0, 10));
    step(path);
    await writeFile(content.slice(10));
  };
  return file;
};
syncBuiltinESMExports();
