/** Keeps the items that hold every word of the query, those that start with it first. */
export function search<Item>(
  items: readonly Item[],
  query: string,
  textsOf: (item: Item) => readonly string[],
): readonly Item[] {
  const wanted = query.trim().toLowerCase();
  if (wanted === '') return items;
  const words = wanted.split(/\s+/);
  const ranks: Item[][] = [[], [], []];
  for (const item of items) {
    const texts = textsOf(item).map((text) => text.toLowerCase());
    if (!words.every((word) => texts.some((text) => text.includes(word)))) continue;
    ranks[texts.includes(wanted) ? 0 : texts.some((text) => text.startsWith(wanted)) ? 1 : 2]?.push(item);
  }
  return ranks.flat();
}
