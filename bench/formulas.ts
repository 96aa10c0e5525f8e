/** What ten formulas and a check cost at 10,000 records, against the same project without them. */
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { CLI, timeProcess } from './commands';
import { writeLargeProject } from './large-project';
import { median, percentile, rounded } from './statistics';
import { typeAndErase, withEditor } from './window';

const FORMULAS = {
  relative: "basePower / avg(all('monsters').basePower)",
  doubled: 'basePower * 2',
  grown: 'floor(basePower * pow(1.15, 19))',
  lootWeight: 'sum(lootTable.weight)',
  lootCount: 'count(lootTable)',
  bestChance: 'max(lootTable.dropChance)',
  tries: '1 / baseCaptureChance',
  step: 'basePower - previous.basePower',
  firstItem: 'lootTable[0].itemId.name',
  worth: 'clamp(relative * lootWeight, 0, 500)',
};

const ownFields = {
  monsters: Object.entries(FORMULAS).map(([key, formula]) => ({ key, type: 'formula', formula })),
};
const VARIANTS = {
  none: {},
  'ten formulas': { ownFields },
  'and a check over all()': {
    ownFields,
    ownChecks: { monsters: [{ code: 'outlier', holds: 'relative < 1000' }] },
  },
};
const ROUNDS = { validate: 7, typing: 2 };

async function timeTyping(page: Page): Promise<number[]> {
  // The first check of the expectations has the other core for a few seconds.
  await page.waitForTimeout(4000);
  await page.locator('[data-path="basePower"] input').press('End');
  return (await typeAndErase(page)).map(({ painted }) => painted);
}

const folder = mkdtempSync(join(tmpdir(), 'lorewright-bench-'));
try {
  writeLargeProject(join(folder, 'base'), 10_000);
  const settings = JSON.parse(readFileSync(join(folder, 'base/project.json'), 'utf8')) as object;
  const runs = Object.entries(VARIANTS).map(([name, declared], at) => {
    const root = join(folder, String(at));
    cpSync(join(folder, 'base'), root, { recursive: true });
    const written = { ...settings, ownFields: undefined, ownChecks: undefined, ...declared };
    writeFileSync(join(root, 'project.json'), JSON.stringify(written));
    return { name, root, validate: [] as number[], show: [] as number[], keys: [] as number[] };
  });
  // In turn, so that a slow spell of the machine falls on all alike.
  for (let round = 0; round < ROUNDS.validate; round++)
    for (const { root, validate, show } of runs) {
      validate.push(timeProcess(root, [CLI, 'validate']).ms);
      if (round < 3) show.push(timeProcess(root, [CLI, 'show', 'monsters', '--json']).ms);
    }
  for (let round = 0; round < ROUNDS.typing; round++)
    for (const { root, keys } of runs) {
      rmSync(join(root, '.data'), { recursive: true, force: true });
      keys.push(...(await withEditor(root, timeTyping)));
    }
  const rows = runs.map(({ validate, show, keys }) => ({
    'keystroke, median': median(keys),
    'keystroke, p95': percentile(keys, 0.95),
    validate: median(validate),
    'show every value': median(show),
  }));
  const shown = rows.map((row, at) => [
    runs[at]?.name,
    Object.fromEntries(
      Object.entries(row).map(([name, ms]) => [
        name,
        `${rounded(ms)} ms, ${rounded(ms / (rows[0]?.[name as keyof typeof row] ?? NaN), 2)}×`,
      ]),
    ),
  ]);
  console.table(Object.fromEntries(shown));
  console.log('With ten formulas, the aim is at most 1.3× for a keystroke and 1.5× for validate.');
} finally {
  rmSync(folder, { recursive: true, force: true });
}
