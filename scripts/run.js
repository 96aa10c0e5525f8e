import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a command in the checkout, and ends this process if it fails.
 * @param {string} command
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {void}
 */
export function run(command, env = {}) {
  const { status } = spawnSync(command, {
    cwd: root,
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  const path = join(root, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/**
 * Installs the locked packages unless npm's own record says that they are there, since installing
 * again would also throw away a downloaded Electron.
 * @returns {void}
 */
export function ensureInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  const wanted = Object.entries(packagesIn('package-lock.json')).filter(
    ([path, { optional }]) => path !== '' && !optional,
  );
  if (wanted.every(([path, { version }]) => installed[path]?.version === version)) return;
  console.log('Installing packages…');
  // No package needs its install script, and ours would only build twice.
  run('npm ci --include=dev --ignore-scripts --loglevel=error');
}
