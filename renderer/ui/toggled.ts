/** A list with an item put in or taken out, as its tick box asks. */
export function toggled<Item>(items: Iterable<Item>, item: Item, isIn: boolean): Item[] {
  return isIn ? [...items, item] : [...items].filter((each) => each !== item);
}
