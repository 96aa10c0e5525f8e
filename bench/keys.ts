import type { Page } from '@playwright/test';

export interface Timing {
  /** From the key going down to the end of the frame that paints the result. */
  painted: number;
  /** The longest that the page went without being able to hear another key. */
  stall: number;
}

/** Fast typing: about eight keys a second, with the time that each takes. */
const PAUSE_MS = 100;

/** Presses a key, and waits for the text in `selector` to become another. */
export async function timeKey(page: Page, key: string, selector: string): Promise<Timing> {
  const timing = await page.evaluateHandle((watched) => {
    const result = new Promise<Timing>((resolve, reject) => {
      setTimeout(() => reject(new Error(`The key changed nothing in ${watched}.`)), 10_000);
      const textNow = (): string | undefined => document.querySelector(watched)?.textContent;
      const before = textNow();
      addEventListener(
        'keydown',
        ({ timeStamp }) => {
          let [beat, stall] = [timeStamp, 0];
          const feelPulse = (): void => {
            stall = Math.max(stall, performance.now() - beat);
            beat = performance.now();
          };
          const pulse = setInterval(feelPulse, 4);
          const finish = (): void => {
            clearInterval(pulse);
            feelPulse();
            resolve({ painted: beat - timeStamp, stall });
          };
          const observer = new MutationObserver(() => {
            if ((textNow() ?? before) === before) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(finish));
          });
          observer.observe(document.body, { subtree: true, childList: true, characterData: true });
        },
        { capture: true, once: true },
      );
    });
    return { result };
  }, selector);
  await page.keyboard.press(key);
  const measured = await timing.evaluate(({ result }) => result);
  await timing.dispose();
  await page.waitForTimeout(PAUSE_MS);
  return measured;
}

/** The first few warm the code up, and are left out. */
export async function repeat(times: number, measure: (at: number) => Promise<Timing>): Promise<Timing[]> {
  const samples: Timing[] = [];
  for (let at = 0; at < times + 6; at++) samples.push(await measure(at));
  return samples.slice(6);
}
