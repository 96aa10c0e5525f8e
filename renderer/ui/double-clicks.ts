const ACTS = [
  'button',
  'a',
  '.MuiButtonBase-root:not(:has(> input))',
  '.MuiChip-root',
  '[role="button"]',
  '[role="option"]',
  '[role="combobox"]:not(input)',
].join();

/** Controls that are meant to be pressed many times in a row, such as Undo or the next page. */
const REPEATS = '[data-repeats], .react-flow__controls';

/**
 * Makes a double click on any control act once. The rest of it is dropped wherever it lands,
 * since by then the next row, a dialog's backdrop or the page behind may be under the pointer.
 */
export function dropRepeatedClicks(): void {
  let hasActed = false;
  const screen = (event: MouseEvent): void => {
    const { type, detail, target } = event;
    if (detail > 1 && hasActed) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (type === 'mousedown') {
      hasActed = target instanceof Element && target.closest(ACTS) !== null && !target.closest(REPEATS);
    }
  };
  for (const type of ['mousedown', 'click', 'dblclick'] as const)
    addEventListener(type, screen, { capture: true });
}
