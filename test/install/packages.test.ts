import { execSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { ADDRESS, startProcess } from '../support/cli';
import { checkout, Folder } from '../support/projects';

const INSTALL_TIMEOUT_MS = 420_000;
// `npm test` leaves its own settings in the environment, and they would send an install to this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(config_(local_)?prefix|package|lifecycle)|NODE_ENV$|VITEST)/i.test(name),
  ),
);
const shell = (folder: Folder, command: string) =>
  execSync(command, { cwd: folder.root, encoding: 'utf8', env, stdio: 'pipe' });

/** The checkout's files as they are now, without anything built or installed. */
function sources() {
  const copy = new Folder();
  const files = shell(new Folder(checkout), 'git ls-files -z --cached --others --exclude-standard').split(
    '\0',
  );
  for (const file of files)
    if (file && existsSync(join(checkout, file))) cpSync(join(checkout, file), copy.path(file));
  return copy;
}

function install(source: string) {
  const game = new Folder().write('package.json', { type: 'module', private: true });
  shell(game, `npm install --no-audit --no-fund --prefer-offline "${source}"`);
  return game;
}

async function expectWorkingInstall(game: Folder) {
  const lorewright = (args) => shell(game, `npx --no lorewright ${args}`);
  expect(readdirSync(game.path('node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
    'lorewright',
  ]);
  lorewright('init content');
  expect(lorewright('validate --strict')).toContain('0 errors, 0 warnings');
  expect(JSON.parse(lorewright('solve infernal_pit --json'))).toMatchObject({
    proved: true,
    raw: expect.any(Number),
  });
  lorewright('export --out plain');
  expect(game.json('plain/synergies.json')).toHaveLength(17);

  const server = startProcess(
    process.execPath,
    [
      game.path('node_modules/lorewright/out/cli/lorewright.js'),
      'open',
      '--browser',
      '--no-launch',
      '--port',
      '0',
    ],
    { cwd: game.root },
  );
  try {
    const url = await server.printed(ADDRESS);
    const script = /src="([^"]+)"/.exec(await (await fetch(url)).text())![1]!;
    expect((await fetch(new URL(script, url))).headers.get('content-type')).toContain('javascript');
  } finally {
    await server.kill();
  }
  return lorewright;
}

describe('installed in an empty folder', { timeout: INSTALL_TIMEOUT_MS }, () => {
  test('from a git address, the commands work and Electron is not fetched', async () => {
    const repository = sources();
    shell(
      repository,
      'git init -q && git add . && git -c user.name=Test -c user.email=test@example.test -c commit.gpgsign=false commit -qm Sources',
    );
    await expectWorkingInstall(install(`git+${pathToFileURL(repository.root).href}`));
  });

  test('from a tarball, the commands work, and the example game type-checks and agrees with the previews', async () => {
    // Packing builds, and other tests are running this checkout's build.
    const packed = sources();
    symlinkSync(join(checkout, 'node_modules'), packed.path('node_modules'), 'junction');
    const game = install(packed.path(shell(packed, 'npm pack --silent').trim().split('\n').at(-1)!));
    const lorewright = await expectWorkingInstall(game);

    const example = new Folder(join(checkout, 'examples/game'));
    game
      .write('play.js', example.text('play.js'))
      .change('content/project.json', (settings) => (settings.exportTargets = [example.json('target.json')]));
    game.write('tsconfig.json', {
      compilerOptions: { strict: true, allowJs: true, noEmit: true, module: 'nodenext', types: [] },
      files: ['play.js'],
    });
    lorewright('export --allow-outside');
    expect(
      spawnSync(process.execPath, [join(checkout, 'node_modules/typescript/bin/tsc')], {
        cwd: game.root,
        encoding: 'utf8',
      }),
    ).toMatchObject({ status: 0, stdout: '' });

    const { raw, effective, power } = JSON.parse(lorewright('preview build pit_three_demons --json'));
    const levels = JSON.parse(lorewright('preview boss valinar --json')).levels.slice(0, 10);
    expect(JSON.parse(shell(game, 'node play.js'))).toEqual({
      run: { raw, effective, power },
      boss: {
        level: 10,
        hp: levels[9].stats.hp,
        gold: levels.reduce((sum, { rewards }) => sum + rewards.gold, 0),
      },
      djinn: { battles: 10, becomes: 'granite' },
    });

    const library = game.text('node_modules/lorewright/out/rules/library.js');
    expect(gzipSync(library).length).toBeLessThan(15_000);
    expect(library).not.toMatch(/^import |require\(/m);
  });
});
