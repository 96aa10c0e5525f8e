import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { afterAll, describe, expect, test } from 'vitest';
import { Host } from '../../shared/node/host';
import { lorewright, startServer } from '../support/cli';
import { copyOf, Folder, SAMPLE } from '../support/projects';
import { problemsOf } from '../support/workspaces';

const onPosix = test.skipIf(process.platform === 'win32');
const content = { text: '{}', encoding: 'utf-8' };

async function connect(folder: Folder) {
  const window = new Host({
    dataFolder: new Folder().root,
    sampleFolder: SAMPLE,
    initialProject: null,
  }).connect('window-1', () => undefined);
  await window.call('openProject', { folder: folder.root });
  return window;
}

test('the host refuses unknown calls, wrong arguments, and paths that leave the project or are no record', async () => {
  const outer = new Folder()
    .write('secret.json', '"secret"')
    .write('game/project.json', { formatVersion: 1 })
    .write('game/.git/config.json', '"secret"');
  const before = outer.snapshot();
  const window = await connect(new Folder(outer.path('game')));
  for (const [name, args] of [
    ['constructor', {}],
    [7, {}],
    ['read', { paths: 'x' }],
    ['info', { more: 1 }],
    ['load', { folders: ['..'] }],
    ['backUp', { changes: { '../x': null } }],
  ]) {
    expect(await window.call(name, args)).toMatchObject({ ok: false });
  }
  for (const path of [
    '../secret.json',
    'items/../../secret.json',
    outer.path('secret.json'),
    '.git/config.json',
    'items/run.sh',
    'package.json',
  ]) {
    expect(JSON.stringify(await window.call('read', { paths: [path] }))).not.toContain('\\"secret');
    expect(await window.call('write', { writes: [{ path, expect: null, content }] })).toMatchObject({
      ok: false,
    });
    expect(await window.call('readImage', { path })).toMatchObject({ ok: false });
  }
  expect(outer.snapshot()).toEqual(before);
});

onPosix('links are reported and never followed, for reading or for writing', async () => {
  const outside = new Folder()
    .write('secret.json', { id: 'secret', name: 'Secret' })
    .write('secret.png', 'secret');
  const before = outside.snapshot();
  const folder = copyOf();
  symlinkSync(outside.path('secret.json'), folder.path('items/secret.json'));
  symlinkSync(outside.root, folder.path('items/more'));
  symlinkSync(outside.root, folder.remove('abilities').path('abilities'));
  execFileSync('mkfifo', [folder.path('items/pipe.json')]);
  expect((await problemsOf(folder)).map(({ code, file }) => `${code} ${file}`)).toEqual(
    ['abilities', 'items/more', 'items/pipe.json', 'items/secret.json'].map(
      (file) => `unreadable-file ${file}`,
    ),
  );

  const window = await connect(folder);
  expect(
    JSON.stringify(await window.call('read', { paths: ['items/secret.json', 'items/more/secret.json'] })),
  ).not.toContain('Secret');
  expect(await window.call('readImage', { path: 'items/more/secret.png' })).toMatchObject({ ok: false });
  for (const path of ['items/secret.json', 'items/more/new.json', 'abilities/deep/new.json']) {
    expect(await window.call('write', { writes: [{ path, expect: null, content }] })).toMatchObject({
      result: { done: [], failure: { path } },
    });
  }
  expect(outside.snapshot()).toEqual(before);
});

onPosix('an export follows no link, in its folder or as its folder, and trusts no path in a manifest', () => {
  const outside = new Folder().write('precious.json', 'mine');
  const folder = copyOf();
  symlinkSync(outside.root, folder.path('export'));
  expect(lorewright(folder, 'export', '--out', 'export').stderr).toContain('symbolic link');

  const hash = '3fd30542fe3f61b14bd4a4b2dc0b6fb30fa6f63ebce52dd1778aaa8c4dc02cff';
  outside.write('out/manifest.json', {
    formatVersion: 1,
    files: { '../precious.json': hash, 'items.json': hash },
  });
  symlinkSync(outside.path('precious.json'), outside.path('out/items.json'));
  expect(lorewright(folder, 'export', '--out', outside.path('out')).status).toBe(1);
  expect(lorewright(folder, 'export', '--out', outside.remove('out/items.json').path('out')).status).toBe(0);
  expect(outside.text('precious.json')).toBe('mine');
});

test("a project's text cannot send commands to the terminal", () => {
  const folder = copyOf()
    .change('monsters/fire_imp.json', (imp) => (imp.element = '\u001b]0;x\u0007'))
    .change('synergies/wolf_pack.json', (each) => (each.name = '\u001b[2J'));
  expect(lorewright(folder, 'validate').stdout).not.toContain('\u001b');
  expect(
    lorewright(
      folder.change('monsters/fire_imp.json', (imp) => (imp.element = 'Fire')),
      'preview',
      'build',
      'pit_two_demons',
    ).stdout,
  ).toContain('\ufffd[2J');
});

describe('the browser host', async () => {
  const [server, other] = [
    await startServer(copyOf(), new Folder().root),
    await startServer(copyOf(), new Folder().root),
  ];
  afterAll(() => Promise.all([server.kill(), other.kill()]));
  const { port, pathname: token } = new URL(server.url);
  const send = (path, headers = {}, method = 'GET') =>
    new Promise<any>((resolve, reject) =>
      request({ host: '127.0.0.1', port, path, headers, method }, (response) => resolve(response.resume()))
        .on('error', reject)
        .end(),
    );
  const statusOf = async (...args: Parameters<typeof send>) => (await send(...args)).statusCode;

  test('needs the token of this launch for everything', async () => {
    expect(await statusOf(token)).toBe(200);
    for (const path of ['/', '/index.html', '/events/12345678', new URL(other.url).pathname])
      expect(await statusOf(path)).toBe(403);
    expect(await statusOf('/x/call/12345678/info', {}, 'POST')).toBe(403);
  });

  test('refuses a foreign Host or Origin', async () => {
    expect(await statusOf(token, { Origin: `http://127.0.0.1:${port}` })).toBe(200);
    for (const headers of [
      { Host: `example.test:${port}` },
      { Origin: 'http://example.test' },
      { Origin: 'null' },
      { Origin: new URL(other.url).origin },
    ]) {
      expect(await statusOf(token, headers)).toBe(403);
    }
  });

  test('serves only the app, under a policy that allows no eval, inline script or other host', async () => {
    for (const path of ['../cli/lorewright.js', 'assets/../../cli/lorewright.js', '%2e%2e/cli/lorewright.js'])
      expect(await statusOf(token + path)).toBe(404);
    const policy = (await send(token)).headers['content-security-policy'];
    expect(policy).toMatch(/default-src 'none'; script-src 'self'( 'wasm-unsafe-eval')?;/);
    expect(policy).not.toMatch(/https?:|\*/);
  });

  test.runIf(process.platform === 'linux')('listens on loopback only', () => {
    const listening = ['tcp', 'tcp6'].flatMap((table) =>
      new Folder('/proc/net').has(table) ? new Folder('/proc/net').text(table).split('\n') : [],
    );
    const hexPort = Number(port).toString(16).toUpperCase().padStart(4, '0');
    const ours = listening
      .map((line) => line.trim().split(/\s+/))
      .filter(([, local, , state]) => state === '0A' && local!.endsWith(`:${hexPort}`));
    expect(ours.map(([, local]) => local)).toEqual([`0100007F:${hexPort}`]);
  });
});
