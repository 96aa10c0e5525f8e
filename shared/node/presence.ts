import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { codeOf } from './system-errors';

/**
 * Tells whether the job that left a file behind is still running. The job listens on a local socket named
 * after its token, which the system closes when the process dies. A process id would not do, since it is
 * reused, and neither would a heartbeat, which a slow process misses.
 */

/** The process id is there for people to read. */
export const TOKEN = String.raw`\d{1,10}-[0-9a-f]{16}`;

function addressOf(token: string): string {
  if (process.platform === 'win32') return `\\\\?\\pipe\\lorewright-${token}`;
  return process.platform === 'linux' ? `\0lorewright-${token}` : `/tmp/lorewright-${token}.sock`;
}

export async function withPresence<Result>(job: (token: string) => Promise<Result>): Promise<Result> {
  const token = `${process.pid}-${randomBytes(8).toString('hex')}`;
  const watchers: Socket[] = [];
  const server = createServer((socket) => watchers.push(socket.on('error', () => undefined).resume()));
  // A sandbox that forbids sockets must not stop a save, which still has its hash check.
  await once(server.listen(addressOf(token)), 'listening').catch(() => undefined);
  try {
    return await job(token);
  } finally {
    server.close();
    for (const socket of watchers) socket.destroy();
  }
}

/** Whether the job had ended when asked. If not, this first waits for it to end, for at most `waitMs`. */
export function hasEnded(token: string, waitMs = 0): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(addressOf(token)).resume();
    const answer = (ended: boolean): void => {
      clearTimeout(timer);
      socket.destroy();
      resolve(ended);
    };
    let timer: NodeJS.Timeout | undefined;
    const wait = (): void => void (timer = setTimeout(answer, waitMs, false));
    socket.on('connect', wait).on('end', () => answer(false));
    socket.on('error', (error) => {
      if (timer !== undefined) answer(false);
      else if (['ECONNREFUSED', 'ENOENT', 'EPERM'].includes(codeOf(error) ?? '')) answer(true);
      else wait();
    });
  });
}
