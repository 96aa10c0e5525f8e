import { Ajv } from 'ajv';
import { readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { downloadElectron } from '../../cli/support/launch';
import { ADDRESS, CLI, startProcess } from '../support/cli';
import { checkout, copyOf, Folder } from '../support/projects';

const root = new Folder(checkout);
const config = root.json('electron-builder.json');

test("the installer configuration fits electron-builder's schema, with an icon that every system can use", () => {
  const isValid = new Ajv({ strict: false, logger: false }).compile(
    root.json('node_modules/app-builder-lib/scheme.json'),
  );
  expect([isValid(config), isValid({ ...config, mac: { tagret: 'dmg' } })]).toEqual([true, false]);
  const icon = readFileSync(root.path(config.icon));
  expect([icon.readUInt32BE(16), icon.readUInt32BE(20)]).toEqual([1024, 1024]);
});

test('the built main process imports only Node, Electron and files that are packaged', () => {
  expect(config.files).toContain('out/main/**');
  const main = new Folder(root.path('out/main'));
  const imports = Object.entries(main.snapshot()).flatMap(([file, text]) =>
    Array.from(text.matchAll(/^import (?:[^"\n]* from )?"([^"]+)";$/gm), ([, name]) => ({
      file,
      name: name!,
    })),
  );
  expect(imports.map(({ name }) => name)).toContain('electron');
  expect(
    imports.filter(
      ({ file, name }) => name !== 'electron' && !isBuiltin(name) && !main.has(join(dirname(file), name)),
    ),
  ).toEqual([]);
});

test('the installers are signed ad hoc on macOS, and pass no --no-sandbox on Linux', () => {
  expect(config).toMatchObject({
    mac: { identity: '-', hardenedRuntime: false },
    appImage: { executableArgs: [] },
  });
});

test("Electron's download gives up at its time limit, says why it failed, and is not repeated", () => {
  const withInstaller = (code: string) => new Folder().write('node_modules/electron/install.js', code);
  expect(downloadElectron(withInstaller('setInterval(() => {}, 1000)').root, 200)).toContain(
    'did not finish in 0.2 s',
  );
  const failing = withInstaller('process.exit(1)');
  expect(downloadElectron(failing.root)).toMatch(
    process.version.startsWith('v20.') ? 'needs Node 22.12' : 'shows why',
  );
  failing
    .write('node_modules/electron/path.txt', 'electron')
    .write('node_modules/electron/dist/electron', '');
  expect(downloadElectron(failing.root)).toBeUndefined();
});

const FAILING_ELECTRON =
  '#!/bin/sh\necho "as node: ${ELECTRON_RUN_AS_NODE:-no}, $2"\necho "FATAL: The SUID sandbox helper binary was found" >&2\nexit 133\n';

test.runIf(process.platform === 'linux').for([
  ['no display', { DISPLAY: '' }, /cannot start: there is no display\./],
  ['no binary', { DISPLAY: 'none' }, /cannot start: Electron's binary could not be downloaded/],
  [
    'a sandbox helper that aborts',
    { DISPLAY: 'none', script: FAILING_ELECTRON },
    /as node: no, --project=.*cannot start: .*chmod 4755/s,
  ],
] as const)(
  'with %s, open says why in one line and serves the editor',
  async ([, { DISPLAY, script }, reason]: any) => {
    // The override keeps the `electron` package from downloading, and an empty PATH keeps a browser from opening.
    const dist = new Folder();
    if (script) writeFileSync(dist.path('electron'), script, { mode: 0o755 });
    const env = {
      ...process.env,
      DISPLAY,
      WAYLAND_DISPLAY: '',
      PATH: '',
      ELECTRON_RUN_AS_NODE: '1',
      ELECTRON_OVERRIDE_DIST_PATH: dist.root,
    };
    const open = startProcess(process.execPath, [CLI, 'open'], { cwd: copyOf().root, env });
    try {
      expect((await fetch(await open.printed(ADDRESS))).status).toBe(200);
      expect(await open.printed(/^[^]*Serving the same editor/)).toMatch(reason);
    } finally {
      await open.kill();
    }
  },
);
