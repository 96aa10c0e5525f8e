import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Failure, messageOf } from '../shared/failure';
import { SECURITY_HEADERS } from '../shared/host/policy';
import { appFile } from '../shared/node/app-files';
import { Host, type HostOptions, type HostWindow } from '../shared/node/host';
import { codeOf } from '../shared/node/system-errors';

/** The same port each time lets the browser keep its pane sizes and theme, and lets an open tab reconnect. */
const USUAL_PORT = 47_310;
const MOST_BODY_BYTES = 256 * 1024 * 1024;

export interface ServerOptions extends HostOptions {
  port?: number;
  rendererFolder: string;
}

function refuse(response: ServerResponse, status: number, message: string): void {
  response
    .writeHead(status, { ...SECURITY_HEADERS, 'Content-Type': 'text/plain; charset=utf-8' })
    .end(message);
}

/** A foreign Host header is DNS rebinding, and a foreign Origin is another site's script. */
function isLocal({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const isOurHost = host === `127.0.0.1:${socket.localPort}` || host === `localhost:${socket.localPort}`;
  return isOurHost && (origin === undefined || origin === `http://${host}`);
}

function sameToken(given: string, token: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(token)];
  return a.length === b.length && timingSafeEqual(a, b);
}

async function readBody(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MOST_BODY_BYTES) throw new Error('The request is too large.');
    chunks.push(chunk);
  }
  return JSON.parse(Buffer.concat(chunks).toString());
}

async function listen(server: Server, port: number | undefined): Promise<number> {
  try {
    await once(server.listen(port ?? USUAL_PORT, '127.0.0.1'), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if (port === undefined) return listen(server, 0);
    throw new Failure(
      codeOf(error) === 'EADDRINUSE'
        ? `Port ${port} is in use. Choose another with --port.`
        : messageOf(error),
      'call',
    );
  }
}

/** Serves the editor on loopback, under a path that is a random token. Returns its address. */
export async function serve(options: ServerOptions): Promise<string> {
  const token = randomBytes(24).toString('hex');
  const host = new Host(options);
  const windows = new Map<string, HostWindow>();

  /** A window is open for as long as its event stream is. */
  function streamEvents(windowId: string, response: ServerResponse): void {
    if (windows.has(windowId)) return refuse(response, 409, 'That window is already connected.');
    const window = host.connect(windowId, (event) => response.write(`data: ${JSON.stringify(event)}\n\n`));
    windows.set(windowId, window);
    response.on('close', () => {
      windows.delete(windowId);
      void window.close();
    });
    response
      .writeHead(200, {
        ...SECURITY_HEADERS,
        'Content-Type': 'text/event-stream',
        'Cache-Control': 'no-store',
      })
      .write(': open\n\n');
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isLocal(request))
      return refuse(response, 403, 'Lorewright answers only its own pages on this computer.');
    const [, given = '', ...rest] = (request.url?.split('?')[0] ?? '').split('/');
    if (!sameToken(given, token))
      return refuse(response, 403, 'Open the address that Lorewright printed when it started.');
    if (rest.length === 0) return void response.writeHead(302, { Location: `/${token}/` }).end();
    const [route, windowId = '', name] = rest;
    if (request.method === 'GET' && route === 'events' && /^[\w-]{8,64}$/.test(windowId))
      return streamEvents(windowId, response);
    if (request.method === 'POST' && route === 'call') {
      const window = windows.get(windowId);
      if (!window) return refuse(response, 409, 'That window is not connected.');
      const reply = await window.call(name, await readBody(request));
      return void response
        .writeHead(200, { ...SECURITY_HEADERS, 'Content-Type': 'application/json' })
        .end(JSON.stringify(reply));
    }
    if (request.method !== 'GET') return refuse(response, 405, 'Not allowed');
    const { status, headers, body } = await appFile(options.rendererFolder, rest.join('/'));
    response.writeHead(status, headers).end(body);
  }

  const server = createServer((request, response) => {
    handle(request, response).catch((error: unknown) => refuse(response, 400, messageOf(error)));
  });
  return `http://127.0.0.1:${await listen(server, options.port)}/${token}/`;
}
