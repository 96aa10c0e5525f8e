/** A table that could become a source, and what its names and fields say about it. */
import { countsOf } from '../../base/maps';
import { memoizeWeak } from '../../base/memoize-weak';
import { wordsOfKey } from '../../core/project/infer-references';
import type { LinkedTable } from '../links/tables';
import type { SourceObject } from '../sources/source-value';
import { placeInGame, type PassedOver } from './adoption';

/** Its `source.kind` is not settled yet. */
export interface FoundSource extends LinkedTable {
  /** From the game's folder. A folder's ends in `/`. */
  path: string;
  isExported: boolean;
}

export function passedOver({ source }: LinkedTable, reason: string): PassedOver {
  return { file: source.file, name: source.from ?? null, reason };
}

export const labelOf = ({ source }: LinkedTable): string => placeInGame(source.file, source.from ?? null);

/** One record that no list or object holds, such as `const SLIME = { id: 'slime' }`. */
export function isLoose({ records, isFolder }: LinkedTable): boolean {
  return !isFolder && records.length === 1 && !records[0]?.parent;
}

export const isCounted = ({ identity }: LinkedTable): boolean => identity.knownBy === 'position';

export const idsOf = (table: LinkedTable): string[] =>
  isCounted(table) ? [] : table.records.flatMap(({ id }) => id ?? []);

export const objectsOf = ({ records }: LinkedTable): SourceObject[] => records.map(({ object }) => object);

/** How many records have each field. */
export const fieldCounts = memoizeWeak((table: LinkedTable): Map<string, number> =>
  countsOf(objectsOf(table).flatMap(({ fields }) => [...fields.keys()])),
);

/** The fields that at least half of the records have. */
export const commonFields = memoizeWeak((table: LinkedTable): string[] =>
  [...fieldCounts(table)].flatMap(([key, count]) => (count * 2 >= table.records.length ? key : [])),
);

/** From 0 to 1: the share of two tables' common fields that both have in some record. */
export function similarity(a: LinkedTable, b: LinkedTable): number {
  const all = [...new Set([...commonFields(a), ...commonFields(b)])];
  return all.filter((key) => fieldCounts(a).has(key) && fieldCounts(b).has(key)).length / (all.length || 1);
}

const FILLER = new Set(
  `all data table tables list defs definitions map registry db database default index src js ts json content game
  gamedata config the exports constants consts assets public lib app main catalog raw`.split(/\s+/),
);

/** `ALL_QUESTS_BY_ID` and `questsData` both give `quests`. */
function meaningfulWords(name: string): string[] {
  const words = wordsOfKey(name);
  const end = words.includes('by') ? words.indexOf('by') : undefined;
  return words.slice(0, end).filter((word) => !FILLER.has(word));
}

export const folderOf = ({ path }: FoundSource): string => path.replace(/[^/]*\/?$/, '');

/** The words of its export, its file and its folder. A loose record's own name says nothing of its sort. */
export const wordsOf = memoizeWeak((table: FoundSource): Record<'own' | 'file' | 'folder', string[]> => {
  const [file = '', folder = ''] = table.path
    .replace(/\.\w+$/, '')
    .split('/')
    .filter(Boolean)
    .toReversed();
  const own = isLoose(table) ? '' : (table.source.from?.split('.').at(-1) ?? '');
  return { own: meaningfulWords(own), file: meaningfulWords(file), folder: meaningfulWords(folder) };
});

/** What a table might be called, best first. */
export function namesOf(table: FoundSource): string[][] {
  const { own, file, folder } = wordsOf(table);
  return [own, file, folder].filter((words) => words.length > 0);
}
