import type { Locator } from '@playwright/test';

/** Drags from the middle of an element to the middle of another, or by an offset. */
export async function drag(from: Locator, to: Locator | { x: number; y: number }) {
  const { mouse } = from.page();
  const middleOf = async (element: Locator) => {
    const { x, y, width, height } = (await element.boundingBox())!;
    return { x: x + width / 2, y: y + height / 2 };
  };
  await from.hover();
  const start = await middleOf(from);
  const end = 'x' in to ? { x: start.x + to.x, y: start.y + to.y } : await middleOf(to);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 6 });
  await mouse.up();
}

/** The dot from which a graph's node is linked to another. */
export const dotOf = (node: Locator) => node.getByTitle('Drag to another node to link them');
