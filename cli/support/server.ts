import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once, type EventEmitter } from 'node:events';
import {
  createServer,
  STATUS_CODES,
  type IncomingMessage,
  type Server,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { Failure, messageOf } from '../../shared/base/failure';
import { SECURITY_HEADERS } from '../../shared/host/policy';
import { appFile } from '../../shared/node/app-files';
import { Host, type HostOptions, type HostWindow } from '../../shared/node/host';
import { codeOf } from '../../shared/node/system-errors';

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

function segmentsOf({ url }: IncomingMessage): string[] {
  return (url?.split('?')[0] ?? '').split('/').slice(1);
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

/** Why a request is not answered, if it is not. Plain requests and WebSockets pass the same checks. */
function refusalOf(request: IncomingMessage, token: string): string | undefined {
  if (!isLocal(request)) return 'Lorewright answers only its own pages on this computer.';
  const [given = ''] = segmentsOf(request);
  return sameToken(given, token) ? undefined : 'Open the address that Lorewright printed when it started.';
}

/** The window whose events a request asks for, if it asks for any. */
function listenerOf(request: IncomingMessage): string | undefined {
  const [, route, windowId = ''] = segmentsOf(request);
  return request.method === 'GET' && route === 'events' && /^[\w-]{8,64}$/.test(windowId)
    ? windowId
    : undefined;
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
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 1024 });

  /** A window is open for as long as the channel that carries its events is. */
  function connect(windowId: string, channel: EventEmitter, send: (json: string) => void): void {
    const window = host.connect(windowId, (event) => send(JSON.stringify(event)));
    windows.set(windowId, window);
    channel.on('close', () => {
      windows.delete(windowId);
      void window.close();
    });
  }

  /** The editor's events. A browser has six plain connections for all of its tabs, and a WebSocket takes none. */
  function upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const hangUp = (status: number): void => {
      socket.on('error', () => socket.destroy());
      socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () =>
        socket.destroy(),
      );
    };
    const windowId = listenerOf(request);
    if (refusalOf(request, token) !== undefined) return hangUp(403);
    if (windowId === undefined) return hangUp(404);
    if (windows.has(windowId)) return hangUp(409);
    sockets.handleUpgrade(request, socket, head, (channel) => {
      channel.on('error', () => channel.terminate());
      connect(windowId, channel, (json) => channel.send(json));
    });
  }

  /** The same events, for a program that asks for them without an upgrade. */
  function streamEvents(windowId: string, response: ServerResponse): void {
    if (windows.has(windowId)) return refuse(response, 409, 'That window is already connected.');
    connect(windowId, response, (json) => response.write(`data: ${json}\n\n`));
    response
      .writeHead(200, {
        ...SECURITY_HEADERS,
        'Content-Type': 'text/event-stream',
        'Cache-Control': 'no-store',
      })
      .write(': open\n\n');
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const refusal = refusalOf(request, token);
    if (refusal !== undefined) return refuse(response, 403, refusal);
    const rest = segmentsOf(request).slice(1);
    if (rest.length === 0) return void response.writeHead(302, { Location: `/${token}/` }).end();
    const [route, windowId = '', name] = rest;
    if (listenerOf(request) !== undefined) return streamEvents(windowId, response);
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
  }).on('upgrade', upgrade);
  return `http://127.0.0.1:${await listen(server, options.port)}/${token}/`;
}
