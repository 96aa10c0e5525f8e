import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { ADDRESS, CLI, startProcess } from '../support/cli';
import { copyOf, emptyProject, Folder } from '../support/projects';

async function serve(folder: Folder, data: Folder, ...args: string[]) {
  const server = startProcess(process.execPath, [CLI, 'open', '--no-launch', '--port', '0', ...args], {
    cwd: folder.root,
    env: { ...process.env, LOREWRIGHT_DATA_DIR: data.root },
  });
  onTestFinished(() => server.kill());
  const url = await server.printed(ADDRESS);
  const call = async (window: string, name: string, body = {}) => {
    const response = await fetch(`${url}call/${window}/${name}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    return ((await response.json()) as any).result;
  };
  return { ...server, url, call };
}

/** The status with which the server answers a WebSocket. One that is accepted stays open. */
function statusOf(url: string, headers = {}) {
  return new Promise((resolve, reject) => {
    new WebSocket(url, { headers })
      .on('open', () => resolve(101))
      .on('unexpected-response', (_request, response) => resolve(response.resume().statusCode))
      .on('error', reject);
  });
}

test('a WebSocket needs the token, our own Host and Origin, and a window that is not yet connected', async () => {
  const { url } = await serve(emptyProject(), new Folder());
  const { origin, port } = new URL(url);
  const events = `${url}events/window-1`;
  for (const path of ['/events/window-1', `/${'0'.repeat(48)}/events/window-1`])
    expect(await statusOf(origin + path)).toBe(403);
  for (const headers of [
    { Origin: 'http://example.test' },
    { Origin: 'null' },
    { Host: `example.test:${port}` },
  ])
    expect(await statusOf(events, headers)).toBe(403);
  expect(await statusOf(`${url}events/x`)).toBe(404);
  expect(await statusOf(events, { Origin: origin })).toBe(101);
  expect(await statusOf(events)).toBe(409);
});

test('a message that is too large closes its own WebSocket and nothing else', async () => {
  const { url } = await serve(emptyProject(), new Folder());
  const socket = new WebSocket(`${url}events/window-1`);
  await once(socket, 'open');
  socket.send('x'.repeat(100));
  socket.send('x'.repeat(2000));
  expect((await once(socket, 'close'))[0]).toBe(1009);
  expect(await statusOf(`${url}events/window-2`)).toBe(101);
});

test('a program that asks without an upgrade gets the events as a stream', async () => {
  const project = copyOf();
  const { url, call } = await serve(project, new Folder());
  const stream = (await fetch(`${url}events/window-1`)).body!.pipeThrough(new TextDecoderStream());
  await call('window-1', 'openProject', { folder: project.root });
  await call('window-1', 'scan', { folders: ['items'] });
  let heard = '';
  for await (const text of stream) if ((heard += text).endsWith('}\n\n')) break;
  expect(heard).toContain('data: {"type":"files-changed"');
});

test('--last reopens the project opened last, unless another is named or it has gone', async () => {
  const [here, mine, data] = [emptyProject(), emptyProject(), new Folder()];
  const start = async (...args: string[]) => {
    const server = await serve(here, data, ...args);
    await statusOf(`${server.url}events/window-1`);
    return { ...server, root: (await server.call('window-1', 'info')).initialProject };
  };
  const [hereRoot, mineRoot] = [here, mine].map(({ root }) => realpathSync.native(root));
  const first = await start('--last');
  expect(first.root).toBe(hereRoot);
  await first.call('window-1', 'openProject', { folder: mine.root });

  expect((await start('--last')).root).toBe(mineRoot);
  expect((await start()).root).toBe(hereRoot);
  expect((await start('--last', '--project', here.root)).root).toBe(hereRoot);
  mine.remove('project.json');
  const orphaned = await start('--last');
  expect(orphaned.root).toBe(hereRoot);
  expect(orphaned.output()).toContain('The last project cannot be reopened');
});
