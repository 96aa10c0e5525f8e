import { chromium, type Page } from '@playwright/test';
import { distance } from 'fastest-levenshtein';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { installedBrowser } from '../scripts/browser.js';
import { repeat, timeKey, type Timing } from './keys';
import { median, percentile, rounded } from './statistics';

const PREVIEW = 'aside[aria-label="Preview"]';
const p95 = (samples: readonly Timing[], of: keyof Timing = 'painted'): number =>
  rounded(
    percentile(
      samples.map((sample) => sample[of]),
      0.95,
    ),
  );

/** The record stays unsaved throughout, as it does from a person's second keystroke on. */
export async function typeAndErase(page: Page, watched = PREVIEW): Promise<Timing[]> {
  await page.keyboard.press('1');
  await page.waitForTimeout(500);
  const samples = await repeat(60, (at) => timeKey(page, at % 2 ? 'Backspace' : '7', watched));
  await page.keyboard.press('Backspace');
  return samples;
}

async function show(page: Page, view: string): Promise<void> {
  await page.getByRole('group', { name: 'View' }).getByRole('button', { name: view }).click();
}

async function measureTyping(page: Page): Promise<Record<string, number>> {
  await page.locator('[data-path="basePower"] input').press('End');
  const form = await typeAndErase(page);
  await show(page, 'JSON');
  await page.locator('.view-line span span', { hasText: /^35$/ }).dblclick();
  await page.keyboard.press('ArrowRight');
  const json = await typeAndErase(page);
  await show(page, 'Form');
  return { 'keystroke in a form, p95': p95(form), 'keystroke in JSON, p95': p95(json) };
}

/** Types with no pause at all, and counts what is missing from the record's title afterwards. */
async function measureLosses(page: Page): Promise<Record<string, number>> {
  const burst = 'the quick brown fox jumps over the lazy dog '.repeat(5).trim();
  const box = page.locator('[data-path="baseName"] input');
  const name = await box.inputValue();
  await box.selectText();
  await page.keyboard.type(burst);
  const kept = (await page.locator('main h1').textContent()) ?? '';
  await box.fill(name);
  return { [`characters lost of ${burst.length}`]: distance(burst, kept) };
}

const WORKBENCHES = [
  { name: 'synergy', address: 'synergies/pack_tactics', path: 'effects[0].value' },
  { name: 'boss', address: 'genus-loci/valinar', path: 'baseStats.hp' },
  { name: 'Djinn', address: 'evolutions/flint-to-granite', path: 'bondRequired' },
  // The row above types a bond that is over the limit, so its chart holds still. This one moves it.
  { name: 'Djinn (valid bond)', address: 'evolutions/flint-to-granite', path: 'bondRequired', from: '1' },
];

async function measureWorkbenches(page: Page): Promise<Record<string, number>> {
  const figures: Record<string, number> = {};
  for (const { name, address, path, from } of WORKBENCHES) {
    await page.evaluate((hash) => (location.hash = hash), `#/${address}`);
    const box = page.locator(`[data-path="${path}"] input`);
    const saved = await box.inputValue();
    if (from) await box.fill(from);
    await box.press('End');
    figures[`keystroke in the ${name} workbench, p95`] = p95(await typeAndErase(page));
    if (from) await box.fill(saved);
    await page.goBack();
  }
  return figures;
}

async function measureFinding(page: Page): Promise<Record<string, number>> {
  const list = '[role="listbox"][aria-label="Monsters"]';
  await page.locator(list).focus();
  const switching = await repeat(60, (at) => timeKey(page, at % 10 < 5 ? 'ArrowDown' : 'ArrowUp', 'main h1'));
  await page.locator('input[type="search"]').focus();
  const filtering = await repeat(30, (at) => timeKey(page, at % 2 ? 'Backspace' : 'w', list));
  await page.keyboard.press('ControlOrMeta+p');
  const quickOpen = await repeat(30, (at) => timeKey(page, at % 2 ? 'Backspace' : 'w', '#palette'));
  await page.keyboard.press('Escape');
  return {
    'switch record, p95': p95(switching),
    'filter the list, p95': p95(filtering),
    'quick open, p95': p95(quickOpen),
  };
}

async function measureGrid(page: Page): Promise<Record<string, number>> {
  await page.getByText('Show as a grid').click();
  const grid = page.locator('[role="grid"]');
  await grid.locator('[aria-selected="true"]').first().click();
  const headers = await grid
    .locator('[role="columnheader"]')
    .evaluateAll((cells) => cells.map((cell) => cell.getAttribute('aria-label')));
  await page.keyboard.press('Home');
  for (let column = headers.indexOf('Base power'); column > 0; column--)
    await page.keyboard.press('ArrowRight');
  // A cell reaches its record when it is left, as in a spreadsheet, so that is the keystroke that is timed.
  const typing = await repeat(60, async (at) => {
    await page.keyboard.type(String(40 + at));
    return timeKey(page, 'Tab', PREVIEW).finally(() => page.keyboard.press('ArrowLeft'));
  });
  const frames = await grid.evaluate(async (scroller) => {
    const times: number[] = [];
    for (let frame = 0; frame < 120; frame++) {
      times.push(await new Promise(requestAnimationFrame));
      scroller.scrollTop += frame % 60 < 40 ? 60 : -60;
    }
    return times.slice(1).map((time, at) => time - (times[at] ?? 0));
  });
  await page.getByLabel('Show as a list').click();
  return {
    'leaving an edited cell, p95': p95(typing),
    'scroll the grid, median frame': rounded(median(frames), 1),
  };
}

/** Moving to another slot of the build lab works out what every monster would change there. */
async function measureWhatIf(page: Page): Promise<Record<string, number>> {
  await page.evaluate(() => (location.hash = '#/builds/pit_two_demons'));
  await page.locator('[data-path="placements.slot_1"]').click();
  await page.keyboard.press('Escape');
  const ranking = await repeat(20, (at) =>
    timeKey(page, at % 2 ? 'ArrowLeft' : 'ArrowRight', '[aria-label="Roster"][aria-busy="false"]'),
  );
  await page.goBack();
  return { 'what-if for the roster, p95': p95(ranking), 'its longest stall, p95': p95(ranking, 'stall') };
}

async function measureMemory(page: Page): Promise<Record<string, number>> {
  const session = await page.context().newCDPSession(page);
  const heapAfter = async (edits: number): Promise<number> => {
    for (let at = 0; at < edits; at++) {
      await page
        .locator('[role="listbox"][aria-label="Monsters"]')
        .press(at % 20 < 10 ? 'ArrowDown' : 'ArrowUp');
      await page.locator('[data-path="basePower"] input').fill(String(100 + at));
    }
    await session.send('HeapProfiler.collectGarbage');
    return rounded((await session.send('Runtime.getHeapUsage')).usedSize / 1024 / 1024, 1);
  };
  return {
    'heap MB after 100 edits and switches': await heapAfter(100),
    'heap MB after 500 more': await heapAfter(500),
  };
}

/** Starts the server and a page on a record, in a browser that is already running. */
export async function withEditor<Result>(
  root: string,
  work: (page: Page, launch: number) => Promise<Result>,
): Promise<Result> {
  const browser = await chromium.launch({ executablePath: installedBrowser(), args: ['--disable-gpu'] });
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  // The browser goes on starting for a while, and that is not the editor's time.
  await page.waitForTimeout(1500);
  const started = performance.now();
  const env = { ...process.env, LOREWRIGHT_DATA_DIR: join(root, '.data') };
  const server = spawn(
    process.execPath,
    ['out/cli/lorewright.js', 'open', '--no-launch', '--port', '0', '--json', '--project', root],
    { env },
  );
  try {
    const { url } = JSON.parse(String((await once(server.stdout, 'data'))[0])) as { url: string };
    await page.goto(`${url}#/monsters/ember_wolf`);
    await page.waitForFunction(() => document.querySelector('[data-path="basePower"] input'));
    return await work(page, performance.now() - started);
  } finally {
    await browser.close();
    server.kill();
    await once(server, 'close');
  }
}

/** Drives the browser editor on a project. Times are in milliseconds. */
export async function measureWindow(root: string, withMemory: boolean): Promise<Record<string, number>> {
  const launches: number[] = [];
  while (launches.length < 5) launches.push(await withEditor(root, async (_page, launch) => launch));
  return withEditor(root, async (page) => {
    // The first check of the expectations has the other core for a few seconds.
    await page.waitForTimeout(4000);
    return {
      'launch to an editable record, median': rounded(median(launches)),
      ...(await measureTyping(page)),
      ...(await measureLosses(page)),
      ...(await measureWorkbenches(page)),
      ...(await measureGrid(page)),
      ...(await measureFinding(page)),
      ...(await measureWhatIf(page)),
      ...(withMemory && (await measureMemory(page))),
    };
  });
}
