import { groupedBy } from '../../rules/grouping';

/** One cause in a thousand records is one thing to read. */
const EXAMPLES = 3;

/** A message without what differs from case to case: quoted values, file names and numbers. */
export const gistOf = (message: string): string =>
  message.replace(/`[^`]*`/g, '`').replace(/\S*[./]\S+|\d+/g, '#');

export interface Repeats<Item> {
  examples: Item[];
  /** The others of the same sort. */
  rest: Item[];
}

export function groupRepeats<Item>(items: readonly Item[], sortOf: (item: Item) => string): Repeats<Item>[] {
  return groupedBy(items, sortOf).map((all) => {
    const shown = all.length > EXAMPLES + 2 ? EXAMPLES : all.length;
    return { examples: all.slice(0, shown), rest: all.slice(shown) };
  });
}

export const moreLike = ({ examples, rest }: Repeats<unknown>): string =>
  `… and ${rest.length} more like that, ${examples.length + rest.length} in all`;

export function groupedNotes(notes: readonly string[]): string[] {
  return groupRepeats([...new Set(notes)], gistOf).flatMap((group) =>
    group.rest.length > 0 ? [...group.examples, `${moreLike(group)}.`] : group.examples,
  );
}

/** Of items with the same content, one. */
export const distinct = <Item>(items: readonly Item[]): Item[] =>
  groupedBy(items, (item) => JSON.stringify(item)).map(([first]) => first);
