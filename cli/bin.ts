/**
 * Starts `main.js` from the code that the build compiled for it, which spares each command most of its start.
 * Node's own cache begins at version 22, and holds only the functions that run while a file loads.
 */
import { existsSync, readFileSync } from 'node:fs';
import Module, { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';

const folder = import.meta.dirname;
const requireBuiltIn = createRequire(import.meta.url);

/** The chunks of the bundle that have been loaded, by name. */
export const chunks = new Map<string, { script: Script; cacheFile: string; exports: unknown }>();

/** The bundle's `require`. */
function load(name: string): unknown {
  if (!name.startsWith('./')) return requireBuiltIn(name);
  const known = chunks.get(name);
  if (known) return known.exports;
  const file = join(folder, name);
  // Compiled code suits one build of Node. Any other compiles the source.
  const cacheFile = `${file}.${process.version}-${process.platform}-${process.arch}.cache`;
  const script = new Script(Module.wrap(readFileSync(file, 'utf8')), {
    // The compiled code keeps this name, and may be packed for another machine.
    filename: name,
    cachedData: existsSync(cacheFile) ? readFileSync(cacheFile) : undefined,
  });
  const chunk = { script, cacheFile, exports: {} };
  chunks.set(name, chunk);
  script.runInThisContext()(chunk.exports, load, chunk, file, folder);
  return chunk.exports;
}

load('./main.js');
