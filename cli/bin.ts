/**
 * Starts `main.js` from the code that the build compiled for it, which spares each command most of its start.
 * Node's own cache begins at version 22, and holds only the functions that run while a file loads.
 */
import { existsSync, readFileSync } from 'node:fs';
import Module, { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';

const filename = join(import.meta.dirname, 'main.js');

/** Compiled code suits one build of Node. Any other compiles the source. */
export const cacheFile = `${filename}.${process.version}-${process.platform}-${process.arch}.cache`;

export const script = new Script(Module.wrap(readFileSync(filename, 'utf8')), {
  // The compiled code keeps this name, and may be packed for another machine.
  filename: 'main.js',
  cachedData: existsSync(cacheFile) ? readFileSync(cacheFile) : undefined,
});

const [main, requireFromMain] = [new Module(filename), createRequire(filename)];
// The commands' chunks ask for `main.js` by name, and must get this copy.
requireFromMain.cache[filename] = main;
script.runInThisContext()(main.exports, requireFromMain, main, filename, dirname(filename));
main.loaded = true;
