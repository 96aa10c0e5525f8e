import { screen, type BrowserWindow, type Rectangle } from 'electron';
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from '../schemas/base/zod';
import { stagingPath } from '../shared/node/staging';
import { readJsonFile } from '../shared/node/user-data';

const FILE = 'window.json';
const placeSchema = z.object({
  x: z.int(),
  y: z.int(),
  width: z.int(),
  height: z.int(),
  maximized: z.boolean(),
});

export type WindowPlace = Partial<Rectangle> & { maximized?: boolean };

/** Where the window was last, without its position if that was on a screen that has since gone. */
export async function rememberedPlace(dataFolder: string): Promise<WindowPlace> {
  const place = await readJsonFile(join(dataFolder, FILE), placeSchema);
  if (!place) return { width: 1440, height: 900 };
  const { x, y, width, height, maximized } = place;
  const area = screen.getDisplayMatching({ x, y, width, height }).workArea;
  const isInSight =
    x + width > area.x + 100 &&
    x < area.x + area.width - 100 &&
    y >= area.y &&
    y < area.y + area.height - 100;
  return isInSight
    ? place
    : { width: Math.min(width, area.width), height: Math.min(height, area.height), maximized };
}

/** Synchronous, because the process may end straight after the window closes. */
export function rememberPlace(dataFolder: string, window: BrowserWindow): void {
  try {
    mkdirSync(dataFolder, { recursive: true });
    const path = join(dataFolder, FILE);
    const staged = stagingPath(path);
    writeFileSync(staged, JSON.stringify({ ...window.getNormalBounds(), maximized: window.isMaximized() }), {
      flush: true,
    });
    renameSync(staged, path);
  } catch {
    // A size that is not remembered must not keep the window from closing.
  }
}
