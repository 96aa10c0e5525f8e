/** Tuning on the sample as whole commands, and the map of fights in the window. */
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { CLI, timeProcess } from './commands';
import { median, rounded } from './statistics';
import { withEditor } from './window';

const stat = (name: string, level: number): object => ({ of: 'bossStat', bossId: 'valinar', name, level });
const fight = (figure: string): object => ({
  of: 'fight',
  bossId: 'valinar',
  level: 12,
  partyId: 'lake_company',
  figure,
});
const VARY = ['baseStats.hp=2000..9000', 'statScaling.hp=1.05..1.25', 'baseStats.atk=75..300'];

/** Each needs all three numbers, or tries them all. */
const CASES: Record<string, { status: number; goals: object[] }> = {
  'three stats': {
    status: 0,
    goals: [
      { subject: stat('hp', 1), min: 6000, max: 6500 },
      { subject: stat('hp', 20), min: 50_000, max: 52_000 },
      { subject: stat('atk', 5), min: 250, max: 255 },
    ],
  },
  'a fight and a stat': {
    status: 0,
    goals: [
      { subject: fight('winRate'), min: 0.45, max: 0.55 },
      { subject: fight('rounds'), min: 7, max: 8 },
      { subject: stat('hp', 1), min: 5500, max: 6000 },
    ],
  },
  'a fight that nothing mends': { status: 1, goals: [{ subject: fight('rounds'), min: 150 }] },
};

/** To the last cell: from opening the tab, which starts the threads, and from a change to it. */
async function timeMap(page: Page): Promise<number[]> {
  const timed = async (act: () => Promise<void>): Promise<number> => {
    const started = performance.now();
    await act();
    for (const state of ['true', 'false'])
      await page.waitForFunction(
        (busy) => document.querySelectorAll(`.column[aria-busy="${busy}"]`).length === 20,
        state,
      );
    return performance.now() - started;
  };
  await page.evaluate(() => (location.hash = '#/genus-loci/valinar'));
  await page.waitForTimeout(4000);
  const first = await timed(() => page.getByRole('tab', { name: 'Fight' }).click());
  await page.waitForTimeout(2000);
  return [first, await timed(() => page.getByLabel('Party levels to').fill('31'))];
}

const folder = mkdtempSync(join(tmpdir(), 'lorewright-bench-'));
try {
  const root = join(folder, 'sample');
  cpSync('content', root, { recursive: true });
  const maps: number[][] = [];
  while (maps.length < 3) maps.push(await withEditor(root, timeMap));
  const rows: Record<string, number> = {
    'map of 20 × 10, at first': rounded(median(maps.map(([first = NaN]) => first))),
    'after a change': rounded(median(maps.map(([, again = NaN]) => again))),
  };
  for (const id of ['valinar_fair_at_ten', 'valinar_top_hp']) rmSync(join(root, `expectations/${id}.json`));
  for (const [name, { status, goals }] of Object.entries(CASES)) {
    const ids = goals.map((goal, at) => {
      writeFileSync(
        join(root, `expectations/goal_${at}.json`),
        JSON.stringify({ id: `goal_${at}`, name, ...goal }),
      );
      return `goal_${at}`;
    });
    const args = [
      CLI,
      'tune',
      '--vary',
      ...VARY.map((each) => `genus-loci/valinar:${each}`),
      '--expect',
      ...ids,
    ];
    rows[`tune: ${name}`] = rounded(median([1, 2, 3].map(() => timeProcess(root, args, status).ms)));
    for (const id of ids) rmSync(join(root, `expectations/${id}.json`));
  }
  console.table(rows);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
