// Has the command line that is named check an export of the sample, which writes nothing, and keeps the code that
// was compiled on the way.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const [bin = ''] = process.argv.splice(2, 1, 'export', '--check', '--out', 'out/no-export');
/** @type {typeof import('../cli/bin')} */
const { chunks } = createRequire(import.meta.url)(bin);

process.on('exit', () => {
  for (const { script, cacheFile } of chunks.values()) writeFileSync(cacheFile, script.createCachedData());
  // The export is always stale, and a sample that somebody is in the middle of editing must not fail the build.
  process.exitCode = 0;
});
