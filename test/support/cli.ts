import { spawn, spawnSync, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { checkout, type Folder } from './projects';

export const CLI = join(checkout, 'out/cli/lorewright.js');

/** Runs the built command line in a folder. */
export function lorewright(folder: Folder, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    cwd: folder.root,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  return { status, stdout, stderr, json: args.includes('--json') ? JSON.parse(stdout) : undefined };
}

/** Starts a process that keeps running, and gathers what it prints. */
export function startProcess(command: string, args: string[], options: SpawnOptions = {}) {
  const child = spawn(command, args, options);
  const closed = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream!.on('data', (chunk) => (output += chunk));
  return {
    child,
    output: () => output,
    async printed(pattern: RegExp) {
      while (!pattern.test(output)) {
        if (child.exitCode !== null) throw new Error(`It ended without printing ${pattern}:\n${output}`);
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
      return pattern.exec(output)![0];
    },
    async kill() {
      child.kill('SIGKILL');
      await closed;
    },
  };
}

export const ADDRESS = /http:\/\/127\.0\.0\.1:\d+\/\w+\//;

export async function startServer(project: Folder, dataFolder: string, port = 0) {
  const args = [CLI, 'open', '--browser', '--no-launch', '--port', String(port), '--project', project.root];
  const server = startProcess(process.execPath, args, {
    env: { ...process.env, LOREWRIGHT_DATA_DIR: dataFolder },
  });
  return { ...server, url: await server.printed(ADDRESS) };
}
