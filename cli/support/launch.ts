import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import open from 'open';
import { codeOf } from '../../shared/node/system-errors';
import { printLine } from './output';

/** A failure this soon after launch is a failure to start, and not a crash. */
const START_UP_MS = 15_000;
const DOWNLOAD_MS = 300_000;
const NO_BINARY = "Electron's binary could not be downloaded (`npx install-electron` shows why)";

function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Fetches Electron's binary, unless it is there already. Returns why not, if it fails. */
export function downloadElectron(appFolder: string, limitMs = DOWNLOAD_MS): string | undefined {
  const electron = join(appFolder, 'node_modules/electron');
  if (
    process.env.ELECTRON_OVERRIDE_DIST_PATH ||
    ['path.txt', 'dist'].every((name) => existsSync(join(electron, name)))
  )
    return undefined;
  printLine(
    'Downloading Electron, once. This can take a few minutes; to edit in a browser instead, add --browser.',
    process.stderr,
  );
  const { status, error } = spawnSync(process.execPath, [join(electron, 'install.js')], {
    stdio: 'ignore',
    timeout: limitMs,
  });
  if (status === 0) return undefined;
  if (codeOf(error) === 'ETIMEDOUT')
    return `Electron's download did not finish in ${limitMs / 1000} s (\`npx install-electron\` has no time limit)`;
  const isOld = process.versions.node.localeCompare('22.12', 'en', { numeric: true }) < 0;
  return isOld
    ? `Electron could not be downloaded; its downloader needs Node 22.12, and this is ${process.versions.node}`
    : NO_BINARY;
}

/** Asks the `electron` package, in a process whose noise can be dropped. */
function electronBinary(appFolder: string): string | undefined {
  const { status, stdout } = spawnSync(process.execPath, ['-p', "require('electron')"], {
    cwd: appFolder,
    encoding: 'utf8',
    timeout: START_UP_MS,
  });
  const path = stdout.trim().split('\n').at(-1);
  return status === 0 && path && existsSync(path) ? path : undefined;
}

function whyItFailed(errors: string, binary: string): string {
  if (/SUID sandbox|No usable sandbox/i.test(errors)) {
    const helper = join(binary, '..', 'chrome-sandbox');
    return `its sandbox helper is not set up (run: sudo chown root "${helper}" && sudo chmod 4755 "${helper}")`;
  }
  return errors.trim().split('\n').at(-1)?.replace(/\.$/, '') || 'Electron closed at once';
}

/** Runs the desktop app until it is closed. Returns why not, if it cannot start. */
export async function runDesktop(appFolder: string, project: string): Promise<string | undefined> {
  if (!existsSync(join(appFolder, 'out/main')) || !existsSync(join(appFolder, 'node_modules/electron')))
    return 'this install does not include Electron';
  if (!hasDisplay()) return 'there is no display';
  const failure = downloadElectron(appFolder);
  if (failure !== undefined) return failure;
  const binary = electronBinary(appFolder);
  if (binary === undefined) return NO_BINARY;
  // Editors' terminals set this, and it makes Electron start as plain Node.
  const { ELECTRON_RUN_AS_NODE: _asNode, ...env } = process.env;
  const startedAt = Date.now();
  const child = spawn(binary, [appFolder, `--project=${project}`], {
    env,
    stdio: ['ignore', 'inherit', 'pipe'],
  });
  let errors = '';
  child.stderr.on('data', (chunk: Buffer) => (errors = (errors + chunk.toString()).slice(-4000)));
  return new Promise((resolve) => {
    child.on('error', (error) => resolve(error.message));
    child.on('close', (code) => {
      const failedToStart = code !== 0 && Date.now() - startedAt < START_UP_MS;
      if (!failedToStart) process.exitCode = code ?? 1;
      resolve(failedToStart ? whyItFailed(errors, binary) : undefined);
    });
  });
}

/** The address is printed as well, so a browser that does not open is no error. */
export function openInBrowser(url: string): void {
  if (hasDisplay())
    void open(url).then(
      (child) => child.on('error', () => undefined),
      () => undefined,
    );
}
