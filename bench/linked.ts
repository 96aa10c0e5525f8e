/** Adopting, opening, saving and typing in a game's own files, at a game's usual size and at ten times that. */
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { CLI, timeProcess } from './commands';
import { median, rounded } from './statistics';
import { typeAndErase, withEditor } from './window';

const SIZES = {
  '700 records': { records: 700, dataFiles: 150, files: 1000 },
  '7,000 records': { records: 7000, dataFiles: 1500, files: 10_000 },
  '5,000 in one module': { records: 5000, dataFiles: 1, files: 10 },
};
const POWER = '[data-path="basePower"] input';

const lines = (count: number, line: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => line(at)).join('\n');

const monster = (at: number): string => `  {
    ...COMMON,
    id: '${at === 0 ? 'ember_wolf' : `wolf_${at}`}',
    baseName: 'Wolf ${at}',
    basePower: ${30 + (at % 50)}, // tuned by hand
    element: Element.FIRE,
    biome: 'Forest',
    rarity: ${1 + (at % 5)},
  },`;

const system = (at: number): string => `import { MONSTERS } from '../data';

const cache = new Map<string, number>();

${lines(20, (each) => `export function step${at}_${each}(id: string): number {\n  return cache.get(id) ?? MONSTERS.length * ${each};\n}`)}
`;

/** Region files that an index spreads, among files of code. */
function writeGame(root: string, { records, dataFiles, files }: (typeof SIZES)['700 records']): void {
  const write = (path: string, text: string): void => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  write(
    'src/data/common.ts',
    "export const Element = { FIRE: 'Fire' } as const;\nexport const COMMON = { type: 'Beast', family: 'Wolf', packType: 'trash', baseCaptureChance: 0.3 };\n",
  );
  const firstOf = (file: number): number => Math.floor((file * records) / dataFiles);
  for (let file = 0; file < dataFiles; file++) {
    const table = lines(firstOf(file + 1) - firstOf(file), (at) => monster(firstOf(file) + at));
    write(
      `src/data/regions/r${file}.ts`,
      `import { COMMON, Element } from '../common';\n\nexport const monsters = [\n${table}\n];\n`,
    );
  }
  const imports = lines(dataFiles, (at) => `import { monsters as r${at} } from './regions/r${at}';`);
  write(
    'src/data/index.ts',
    `${imports}\n\nexport const MONSTERS = [\n${lines(dataFiles, (at) => `  ...r${at},`)}\n];\n`,
  );
  for (let at = dataFiles; at < files; at++) write(`src/systems/s${at}.ts`, system(at));
}

async function timeTyping(page: Page): Promise<number> {
  await page.waitForTimeout(2000);
  await page.locator('[data-path="baseName"] input').press('End');
  return median((await typeAndErase(page, 'main h1')).map(({ painted }) => painted));
}

/** From Ctrl+S to the button's saying so. The first save, which asks for consent, is left out. */
async function timeSaving(page: Page): Promise<number> {
  const times: number[] = [];
  for (let at = 0; at < 6; at++) {
    await page.locator(POWER).fill(String(200 + at));
    await page.waitForTimeout(1500);
    const started = performance.now();
    await page.keyboard.press('ControlOrMeta+s');
    if (at === 0) await page.getByRole('button', { name: 'Allow and save' }).click();
    await page.waitForFunction(() => document.querySelector('header')?.textContent.includes('All saved'));
    times.push(performance.now() - started);
  }
  return median(times.slice(1));
}

const folder = mkdtempSync(join(tmpdir(), 'lorewright-bench-'));
try {
  const rows: Record<string, object> = {};
  for (const [name, size] of Object.entries(SIZES)) {
    const game = mkdtempSync(join(folder, 'game-'));
    const [linked, copied] = [join(game, 'lorewright'), join(game, 'copied')];
    writeGame(game, size);
    const adopt = timeProcess(game, [CLI, 'adopt', '.']).ms;
    cpSync(linked, copied, { recursive: true });
    timeProcess(copied, [CLI, 'unlink', 'monsters']);
    const inFile = await withEditor(copied, timeTyping);
    rows[name] = await withEditor(linked, async (page, launch) => {
      const key = await timeTyping(page);
      return {
        'adopt ms': rounded(adopt),
        'open ms': rounded(launch),
        'save ms': rounded(await timeSaving(page)),
        'keystroke ms': rounded(key),
        'against a record file': rounded(key / inFile, 2),
      };
    });
  }
  console.table(rows);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
