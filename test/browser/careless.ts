import type { Page } from '@playwright/test';
import type { Random } from '../../shared/game/dungeons/solver/random';

const TEXTS = [
  'helhound',
  'Pent',
  'wolf ',
  'shadow',
  'the',
  'fire',
  'é',
  '-1',
  '0',
  '7',
  '0,5',
  '5,000',
  '1e999',
  '"',
  '{',
  ' ',
  '',
];
const KEYS = ['Enter', 'Enter', 'Enter', 'Escape', 'Escape', 'Tab', 'Backspace', 'ArrowDown'];

/** Runs in the page. Picks a control that the pointer could reach, in the topmost layer. */
function pickControl([sort, place]: readonly [number, number]) {
  const BOXES =
    'input:not([type="checkbox"], [type="radio"], [type="file"], [aria-hidden]), textarea, .view-line, [role="gridcell"]';
  const BUTTONS =
    'button, input[type="checkbox"], .MuiChip-deleteIcon, .react-flow__node, [role="button"], [role="option"], [role="menuitem"], div[role="combobox"]';
  // These read or write files outside the records, which no undo takes back.
  const OUTSIDE = /^(export|write|download|choose (a )?f|browse|copy)|spreadsheet/i;
  const nameOf = (element: Element) =>
    (
      element.getAttribute('aria-label') ??
      (element as HTMLInputElement).labels?.[0]?.textContent ??
      element.textContent
    ).slice(0, 50);
  const layer = [
    ...document.querySelectorAll('main, .MuiModal-root, .MuiAutocomplete-popper, .lw-picker-list'),
  ].at(-1)!;
  const isBox = sort < 0.55 && layer.querySelector(BOXES) !== null;
  const controls = [...layer.querySelectorAll(isBox ? BOXES : BUTTONS)].filter(
    (element) =>
      !element.matches(':disabled, [aria-label="View"] *, .MuiAutocomplete-popupIndicator, .lw-arrow') &&
      !OUTSIDE.test(nameOf(element)),
  );
  const first = Math.floor(place * controls.length);
  for (const element of [...controls.slice(first), ...controls.slice(0, first)]) {
    element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [left + Math.min(width / 2, 30), top + height / 2];
    if (element.contains(document.elementFromPoint(x, y))) return { x, y, isBox, name: nameOf(element) };
  }
  return undefined;
}

/** One hurried gesture on whatever is showing. Returns what it was, in words. */
export async function beCareless(page: Page, random: Random) {
  const [sort, place, manner] = [random.fraction(), random.fraction(), random.fraction()];
  const [text, key] = [random.pick(TEXTS)!, random.pick(KEYS)!];
  const control = await page.evaluate(pickControl, [sort, place] as const);
  if (!control) {
    await page.keyboard.press('Escape');
    return 'Escape';
  }
  const clicks = manner < 0.4 ? 2 : 1;
  await page.mouse.click(control.x, control.y, { clickCount: clicks });
  const done = [`${clicks === 2 ? 'double-click' : 'click'} “${control.name}”`];
  if (control.isBox) {
    // The first character is a real keystroke, which is what opens a cell of the grid.
    await page.keyboard.type(text.slice(0, 1));
    if (text.length > 1) await page.keyboard.insertText(text.slice(1));
    done.push(`type “${text}”`);
  }
  if (control.isBox || manner > 0.75) {
    await page.keyboard.press(key);
    done.push(key);
  }
  return done.join(', ');
}
