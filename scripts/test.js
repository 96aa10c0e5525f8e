import { ensureBrowser } from './browser.js';
import { ensureInstalled, run } from './run.js';

ensureInstalled();
ensureBrowser();
for (const step of ['format:check', 'lint', 'typecheck', 'build', 'test:unit', 'test:browser']) {
  console.log(`\n== ${step}`);
  run(`npm run --silent ${step}`);
}
