import type { Locator } from '@playwright/test';
import { seeded } from '../../shared/game/dungeons/solver/random';
import { copyOf, SAMPLE } from '../support/projects';
import { beCareless } from './careless';
import { expect, test } from './editor';

/** For a longer hunt: `CARELESS_SEED=7 CARELESS_LENGTH=30 npx playwright test careless`. */
const SEED = Number(process.env.CARELESS_SEED ?? 1);
/** The gestures in each view of each screen. */
const LENGTH = Number(process.env.CARELESS_LENGTH ?? 3);
/** Well under the number of steps that the history keeps. */
const GESTURES_BETWEEN_CHECKS = 300;

test('after careless input on every screen and view, undoing everything returns the first bytes', async ({
  launch,
  consoleErrors,
}) => {
  test.setTimeout(120_000 + LENGTH * 120_000);
  const editor = await launch({ project: copyOf(SAMPLE) });
  const { page, project } = editor;
  await page.setViewportSize({ width: 1280, height: 720 });
  const first = project.snapshot();
  const random = seeded(SEED);
  const log: string[] = [];
  const changedFiles = new Set<string>();
  const visited = new Set<string>();
  let unchecked = 0;

  const loaded = () => expect(page.locator('[aria-label="Loading"]')).toHaveCount(0);
  const closeLayers = () =>
    expect(async () => {
      await page.evaluate(
        () => document.querySelector('.MuiModal-root') ?? (document.activeElement as HTMLElement).blur(),
      );
      if ((await page.locator('.MuiModal-root').count()) === 0) return;
      await page.keyboard.press('Escape');
      throw new Error('Escape does not close a dialog or a menu.');
    }).toPass({ intervals: [0, 0, 50, 100], timeout: 20_000 });
  const saveAll = async () => {
    await page.keyboard.press('ControlOrMeta+Shift+s');
    await expect(editor.button('All saved')).toBeVisible();
  };
  const undoEverything = async () => {
    await closeLayers();
    await saveAll();
    for (const [file, bytes] of Object.entries(project.snapshot()))
      if (bytes !== first[file]) changedFiles.add(file);
    const undo = page.locator('header [aria-label="Undo"]');
    // From a page, an undo does not go to its record, which would take most of the time.
    await editor.command('Fields and kinds');
    for (let steps = 0; await undo.isEnabled(); steps++) {
      expect(steps, 'Undo is stuck').toBeLessThan(1000);
      await page.keyboard.press('ControlOrMeta+z');
    }
    await saveAll();
    expect(project.snapshot()).toEqual(first);
    unchecked = 0;
  };
  const abuse = async (where: string) => {
    await loaded();
    for (let count = 0; count < LENGTH; count++, unchecked++) {
      log.push(`${where}: ${await beCareless(page, random)}`);
      expect(consoleErrors).toEqual([]);
    }
    await closeLayers();
    if (unchecked >= GESTURES_BETWEEN_CHECKS) await undoEverything();
  };

  const sidebar = page.locator('nav[aria-label="Kinds and tools"]');
  const screens = await sidebar
    .locator('[role="button"]')
    .evaluateAll((items) => items.map((item) => item.getAttribute('title')!));
  expect(screens.length).toBeGreaterThan(20);
  const views = page.locator('main [aria-label="View"] button');
  const grid = page.locator('button', { hasText: 'Show as a grid' });
  const list = page.locator('[aria-label="Show as a list"]');
  /** A gesture may have led anywhere, or taken the last record away, so each view is reached afresh. */
  const press = (control: Locator) =>
    control.evaluateAll(([found]) => (found as HTMLElement | undefined)?.click());
  try {
    for (const screen of screens) {
      const enter = () => press(sidebar.locator(`[title="${screen}"]`));
      await enter();
      await press(views.first());
      await loaded();
      // Several kinds share one workbench.
      const tabs = (await page.locator('main [role="tab"]').allTextContents()).filter(
        (tab) => !visited.has(tab),
      );
      const names = await views.allTextContents();
      const ways = [
        ...tabs.map(
          (tab) => [tab, views.first(), page.locator('main [role="tab"]', { hasText: tab })] as const,
        ),
        ...((await grid.count()) > 0 ? [['Grid', grid] as const] : []),
        // JSON comes last, since a record that it breaks has no other view.
        ...names
          .toSorted((a, b) => Number(a === 'JSON') - Number(b === 'JSON'))
          .map((view) => [view, list, views.filter({ hasText: view })] as const),
      ];
      if (names.length === 0) await abuse(screen);
      for (const [view, ...controls] of ways) {
        await enter();
        for (const control of controls) await press(control);
        await abuse(`${screen}, ${view}`);
        visited.add(view);
      }
    }
    await undoEverything();
    expect([...visited]).toEqual(expect.arrayContaining(['Workbench', 'Form', 'JSON', 'Both', 'Grid']));
    expect(changedFiles.size).toBeGreaterThan(5);
  } finally {
    await test.info().attach('gestures', { body: log.toReversed().join('\n') });
  }
});
