import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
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
 * Installs the locked packages, unless this very lock file has been installed already.
 * @returns {void}
 */
export function ensureInstalled() {
  const stamp = join(root, 'node_modules', '.lorewright-installed');
  const lock = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;
  console.log('Installing packages…');
  // No package needs its install script, and ours would only build twice.
  run('npm ci --include=dev --ignore-scripts --loglevel=error');
  writeFileSync(stamp, lock);
}
