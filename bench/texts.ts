/** What five languages cost at 10,000 records, and what the merge driver costs beside starting the command line. */
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { writeTranslation } from '../shared/core/editing/translate';
import { Transaction } from '../shared/core/store/transaction';
import { Workspace } from '../shared/core/workspace/workspace';
import { builtInKinds } from '../shared/game';
import { diskPort } from '../shared/node/disk-port';
import { translatableTexts } from '../shared/tools/texts/translator-file';
import { CLI, timeProcess } from './commands';
import { repeat, timeKey } from './keys';
import { writeLargeProject } from './large-project';
import { median, percentile, rounded } from './statistics';
import { typeAndErase, withEditor } from './window';

const TARGETS = ['fr', 'de', 'es', 'ja', 'pt-BR'];

/** Translates every text, and gives the number of files that this makes. */
async function translateAll(root: string): Promise<number> {
  const file = join(root, 'project.json');
  const settings = JSON.parse(readFileSync(file, 'utf8')) as object;
  writeFileSync(file, JSON.stringify({ ...settings, languages: { source: 'en', targets: TARGETS } }));
  const { project, documents } = await Workspace.open(diskPort(root), builtInKinds);
  const transaction = new Transaction(documents);
  for (const text of translatableTexts(project))
    for (const tag of TARGETS)
      writeTranslation(transaction, project, text, tag, { text: `${tag} ${text.text}` });
  for (const { after } of transaction.diff.values()) {
    if (!after) continue;
    mkdirSync(dirname(join(root, after.path)), { recursive: true });
    writeFileSync(join(root, after.path), after.text);
  }
  return transaction.diff.size;
}

async function measure(page: Page, launch: number, desk: string): Promise<Record<string, number>> {
  await page.waitForTimeout(5000);
  await page.locator('[data-path="basePower"] input').press('End');
  const number = await typeAndErase(page);
  await page.locator('[data-path="baseName"] input').press('End');
  const name = await typeAndErase(page, 'main h1');
  await page.evaluate((hash) => (location.hash = hash), desk);
  await page.getByLabel('Search texts').focus();
  const filtering = await repeat(30, (at) => timeKey(page, at % 2 ? 'Backspace' : 'w', 'main [role="list"]'));
  const [keys = [], names = [], filters = []] = [number, name, filtering].map((each) =>
    each.map(({ painted }) => painted),
  );
  return {
    'open ms': rounded(launch),
    'key in a number': rounded(median(keys)),
    'key in a name': rounded(median(names)),
    'filter the desk, p95': rounded(percentile(filters, 0.95)),
  };
}

const folder = mkdtempSync(join(tmpdir(), 'lorewright-bench-'));
try {
  const [plain, translated] = [join(folder, 'plain'), join(folder, 'translated')];
  writeLargeProject(plain, 10_000);
  cpSync(plain, translated, { recursive: true });
  const files = await translateAll(translated);
  const row = async (root: string, desk: string): Promise<object> => ({
    'validate ms': rounded(timeProcess(root, [CLI, 'validate']).ms),
    ...(await withEditor(root, (page, launch) => measure(page, launch, desk))),
  });
  console.table({
    'no languages': await row(plain, '#/-/desk'),
    [`${files} translations`]: await row(translated, '#/-/desk/fr'),
  });

  const boss = readFileSync('content/genus-loci/valinar.json', 'utf8');
  const rounds = Array.from({ length: 15 }, () => {
    const versions = { base: boss, ours: boss.replace('5000', '6000'), theirs: boss.replace('1.15', '1.14') };
    for (const [name, text] of Object.entries(versions)) writeFileSync(join(folder, name), text);
    return [['--version'], ['merge-driver', ...Object.keys(versions)]].map(
      (args) => timeProcess(folder, [CLI, ...args]).ms,
    );
  });
  const [start, driver] = [0, 1].map((at) => rounded(median(rounds.map((round) => round[at] ?? NaN))));
  console.log(`The merge driver takes ${driver} ms, and --version ${start} ms.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
