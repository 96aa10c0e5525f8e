import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { measureCommands } from './commands';
import { writeLargeProject } from './large-project';
import { rounded } from './statistics';
import { measureWindow } from './window';

const parts = process.argv.slice(2);
const wants = (part: string): boolean => parts.length === 0 || parts.includes(part);
const folder = mkdtempSync(join(tmpdir(), 'lorewright-bench-'));

function projectOf(size: number): string {
  const root = mkdtempSync(join(folder, 'project-'));
  writeLargeProject(root, size);
  return root;
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]}`);
try {
  if (wants('commands')) {
    console.table(
      Object.fromEntries(
        [1000, 10_000, 100_000].map((size) => [
          size,
          measureCommands(projectOf(size), size < 100_000 ? 7 : 3),
        ]),
      ),
    );
  }
  if (wants('window')) {
    cpSync('content', join(folder, 'sample'), { recursive: true });
    const sample = await measureWindow(join(folder, 'sample'), false);
    const large = await measureWindow(projectOf(10_000), true);
    const rows = Object.entries(large).map(([name, value]) => [
      name,
      {
        sample: sample[name],
        '10,000 records': value,
        ratio: sample[name] && rounded(value / sample[name], 2),
      },
    ]);
    console.table(Object.fromEntries(rows));
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
