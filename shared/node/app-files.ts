import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { getOwn } from '../../schemas/base/json-value';
import { SECURITY_HEADERS } from '../host/policy';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.ttf': 'font/ttf',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
};

export interface AppFile {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer> | string;
}

/** Serves the built renderer, and nothing else, for either host. */
export async function appFile(rendererFolder: string, requested: string): Promise<AppFile> {
  const path = requested === '' ? 'index.html' : requested;
  const type = getOwn(TYPES, extname(path));
  const isOurs = type !== undefined && /^(assets\/)?\w[\w.-]*$/.test(path);
  const body = isOurs ? await readFile(join(rendererFolder, path)).catch(() => undefined) : undefined;
  if (!type || !body)
    return { status: 404, headers: { ...SECURITY_HEADERS, 'Content-Type': 'text/plain' }, body: 'Not found' };
  const cache = path.startsWith('assets/') ? 'private, max-age=31536000, immutable' : 'no-store';
  return {
    status: 200,
    headers: { ...SECURITY_HEADERS, 'Content-Type': type, 'Cache-Control': cache },
    body,
  };
}
