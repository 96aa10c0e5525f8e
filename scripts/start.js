import { pathToFileURL } from 'node:url';
import { join } from 'node:path';
import { ensureInstalled, root, run } from './run.js';

ensureInstalled();
console.log('Building…');
run('npm run --silent build');

// The command runs in this process, so that stopping `npm start` stops the editor.
process.argv.splice(2, 0, 'open', '--last');
await import(pathToFileURL(join(root, 'out/cli/lorewright.js')).href);
