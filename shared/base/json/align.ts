import { isObject, getOwn } from '../../../schemas/base/json-value';
import { meaningOf, sameMeaning, type Spelled } from './spelled';

/** The origin of an item that the base list does not have. */
export const NEW = -1;

/** What an item is about: its `id`, or else its `itemId` and the like. Empty when it names nothing. */
export function identityOf(item: Spelled | undefined): string {
  if (!isObject(item)) return '';
  const keys = Object.hasOwn(item, 'id') ? ['id'] : Object.keys(item).filter((key) => key.endsWith('Id'));
  return keys
    .toSorted()
    .map((key) => `${key}:${meaningOf(item[key])}`)
    .join();
}

/** How many fields two objects have in common. */
export function likeness(a: Spelled | undefined, b: Spelled | undefined): number {
  if (!isObject(a) || !isObject(b)) return 0;
  return Object.keys(a).filter((key) => sameMeaning(a[key], getOwn(b, key))).length;
}

/** For each item of a changed list, its position in the base list, or `NEW`. */
export function align(base: readonly Spelled[], changed: readonly Spelled[]): number[] {
  const origins = changed.map(() => NEW);
  const free = new Set(base.keys());
  const unpaired = (): number[] => [...changed.keys()].filter((at) => origins[at] === NEW);
  const pair = (at: number, from: number | undefined): void => {
    if (from !== undefined && origins[at] === NEW && free.delete(from)) origins[at] = from;
  };
  const isSame = (at: number, from: number): boolean =>
    origins[at] === NEW && free.has(from) && sameMeaning(changed[at], base[from]);

  // Equal items pair by position first, which tells repeated ones apart.
  const growth = changed.length - base.length;
  for (let at = 0; isSame(at, at); at++) pair(at, at);
  for (let at = changed.length - 1; isSame(at, at - growth); at--) pair(at, at - growth);
  if (growth === 0) for (const at of unpaired()) if (isSame(at, at)) pair(at, at);
  for (const at of unpaired())
    pair(
      at,
      [...free].find((from) => isSame(at, from)),
    );

  // An edited item is known by what it names, unless several name the same thing.
  const [oldNames, newNames] = [base.map(identityOf), changed.map(identityOf)];
  for (const at of unpaired()) {
    const namesakes = [...free].filter((from) => oldNames[from] === newNames[at]);
    const isOnlyOne = unpaired().filter((other) => newNames[other] === newNames[at]).length === 1;
    if (newNames[at] !== '' && namesakes.length === 1 && isOnlyOne) pair(at, namesakes[0]);
  }

  // What is left was edited where it stands, provided that nothing else came, went or moved.
  if (growth !== 0 || origins.some((from, at) => from !== NEW && from !== at)) return origins;
  const left = unpaired();
  for (const at of left) {
    const shared = likeness(changed[at], base[at]);
    const isEdit =
      oldNames[at] === newNames[at] &&
      (shared > 0 || !isObject(changed[at])) &&
      left.every(
        (other) =>
          likeness(changed[at], base[other]) <= shared && likeness(changed[other], base[at]) <= shared,
      );
    if (isEdit) pair(at, at);
  }
  return origins;
}
