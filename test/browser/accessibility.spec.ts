import type { Page } from '@playwright/test';
import axe from 'axe-core';
import { copyOf, SAMPLE } from '../support/projects';
import { expect, test } from './editor';

const DIALOGS = [
  'Export',
  'New record',
  'Rename id',
  'Delete record',
  'Write a spreadsheet',
  'New synergy from',
  'New boss',
  'New chain',
  'New project',
  'Go to record',
  'Keyboard shortcuts',
  'Rename a vocabulary value',
  'Import files',
];
const OPENED_BY_BUTTON = [
  ['Builds', 'Compare'],
  ['Builds', 'Raw total: 43%'],
  ["Writer's desk", 'Find and replace'],
  ['Fields and kinds', 'New kind'],
] as const;
/** These show the workbench that the Djinn have. */
const SAME_TABS = ['Evolutions', 'Play profiles'];

/** What every screen shares is checked once. */
const WITHOUT_FRAME = { exclude: ['header', 'nav', '[aria-label="Problems"]'] };

async function seriousFindings(page: Page, within: object | string, runOnly?: string) {
  const violations: axe.Result[] = await page.evaluate(
    async ([context, only]) => {
      // Contrast is judged on where a colour ends up, not on the way there.
      for (const animation of document.getAnimations())
        if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
      return (await (window as any).axe.run(context, { runOnly: only, resultTypes: ['violations'] }))
        .violations;
    },
    [within, runOnly],
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id} ×${nodes.length} at ${nodes[0]!.html} ${nodes[0]!.failureSummary}`);
}

test('axe finds nothing serious on any screen of the sidebar, its tabs or the main dialogs, light or dark', async ({
  launch,
}) => {
  test.setTimeout(240_000);
  const editor = await launch({ project: copyOf(SAMPLE) });
  const { page } = editor;
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.evaluate(axe.source);
  const findings: string[] = [];
  let theme: 'light' | 'dark' = 'light';
  const scan = async (screen: string, within: object | string = WITHOUT_FRAME) => {
    const check = async (only?: string) => {
      for (const finding of await seriousFindings(page, within, only))
        findings.push(`${screen}, ${theme}: ${finding}`);
    };
    await expect(
      page.locator('[aria-label="Loading"], [aria-label="Solver progress"], .column[aria-busy="true"]'),
    ).toHaveCount(0, {
      timeout: 60_000,
    });
    await check();
    // Only colours differ in the other theme, which the next screen then starts in.
    theme = theme === 'light' ? 'dark' : 'light';
    await page.emulateMedia({ colorScheme: theme });
    await page.waitForFunction(
      (scheme) => getComputedStyle(document.documentElement).colorScheme === scheme,
      theme,
    );
    await check('color-contrast');
  };

  const items = await page.getByRole('navigation', { name: 'Kinds and tools' }).getByRole('button').all();
  expect(items.length).toBeGreaterThan(20);
  await expect(items.at(-1)!).toBeInViewport({ ratio: 1 });
  for (const item of items) {
    await item.click();
    await expect(item).toHaveAttribute('aria-current', 'true');
    const screen = (await item.getAttribute('title'))!;
    await scan(screen, item === items[0] ? 'html' : WITHOUT_FRAME);
    if (SAME_TABS.includes(screen)) continue;
    // Last first, since the tabs inside the first panel go when it does.
    const others = editor.main.getByRole('tab', { selected: false });
    for (const name of (await others.allTextContents()).toReversed()) {
      await editor.main.getByRole('tab', { name }).click();
      await scan(`${screen}, ${name}`);
    }
  }
  for (const [screen, button] of OPENED_BY_BUTTON) {
    await editor.command(screen);
    await editor.button(button).first().click();
    await expect(editor.dialog).toBeVisible();
    await scan(`${screen}, ${button}`, '[role="dialog"]');
    await page.keyboard.press('Escape');
    await expect(editor.dialog).toBeHidden();
  }

  // The sidebar is one stop for Tab, and a ring shows where the keyboard is, even on a tick box.
  await editor.command('Codex');
  await editor.button('Spelling').focus();
  await page.keyboard.press('ArrowUp');
  await expect(editor.button('Breadcrumbs')).toHaveCSS('outline-style', 'solid');
  await page.keyboard.press('Enter');
  await expect(page.locator('nav [tabindex="0"]')).toHaveText('Breadcrumbs');
  await editor.main.getByLabel('Find a synergy').press('Tab');
  await expect(editor.main.getByRole('checkbox').locator('..')).toHaveCSS('outline-style', 'solid');

  await editor.goTo('fire_imp');
  await editor.button('Show as a grid').click();
  await expect(page.getByRole('grid')).toBeVisible();
  await scan('Grid');
  await editor.altShortcut('3', 'Show form and JSON');
  await expect(editor.token('fire_imp')).toBeVisible();
  await scan('Form and JSON');
  await editor.show('Form');
  await editor.box('basePower').focus();
  for (const command of DIALOGS) {
    await page.keyboard.press('ControlOrMeta+Shift+p');
    await page.keyboard.insertText(command);
    await expect(page.getByRole('option', { selected: true, name: command })).toBeVisible();
    await page.keyboard.press('Enter');
    await expect(editor.dialog).toBeVisible();
    await scan(command, '[role="dialog"]');
    await page.keyboard.press('Escape');
    await expect(editor.box('basePower')).toBeFocused();
  }
  expect(findings).toEqual([]);
});
