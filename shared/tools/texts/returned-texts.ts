/** T1 for a file that comes back: its keys are as old as the file, so each row's text is looked for as after a hand edit. */
import { MultiMap } from '../../base/multi-map';
import type { Project } from '../../core/project/project';
import { fewMarks, listAround } from '../../core/project/text-marks';
import { hashOf, likeness, loosely, patternOf, textMark, type ItemMark } from '../../core/texts/marks';
import { playerTexts, type PlayerText } from './texts';
import { keyOf, type ReturnedRow } from './translator-file';

interface Keyed {
  row: ReturnedRow;
  kind: string;
  record: string;
  field: string;
}

const itemOf = (source: string): ItemMark => ({ text: hashOf(loosely(source)), rest: '' });
const byPosition = (a: string, b: string): number => a.localeCompare(b, 'en', { numeric: true });

/** A list as the file has it. A file may hold only some of the texts, and the others are taken to be as they are now. */
function listInFile(
  { catalog }: Project,
  { kind, record, field }: Keyed,
  siblings: Keyed[],
): [ItemMark[], number] {
  if (patternOf(field) === field) return [[], 0];
  const listed = siblings.filter((each) => patternOf(each.field) === patternOf(field));
  const items = new Map(listed.map((each) => [each.field, itemOf(each.row.source)]));
  const known = new Set(Array.from(items.values(), ({ text }) => text));
  const entry = catalog.find(kind, record);
  for (const { source, text } of entry ? listAround(entry, field) : [])
    if (!items.has(source.field) && !known.has(text)) items.set(source.field, { text, rest: '' });
  const fields = [...items.keys()].toSorted(byPosition);
  return [fields.map((each) => items.get(each) as ItemMark), fields.indexOf(field)];
}

/** Gives the text that each row was made for, where that is beyond doubt. */
export function returnedTexts(project: Project, rows: readonly ReturnedRow[]): Map<ReturnedRow, PlayerText> {
  const { catalog, settings } = project;
  const { finder } = catalog.translations;
  const byKey = new Map(
    playerTexts(project)
      .toReversed()
      .map((text) => [keyOf(text), text]),
  );
  const byRecord = new MultiMap<string, Keyed>();
  for (const row of rows) {
    // An id may hold a slash, and so may a map's key, so a key that the project has is split as it was made.
    const known = byKey.get(row.key);
    const [, kind = '', record = '', field = ''] = known
      ? ['', known.entry.kind.name, known.entry.id, known.field]
      : (/^([^/]+)\/(.+)\/([^/]+)$/s.exec(row.key) ?? []);
    if (settings.registry.has(kind)) byRecord.add(`${kind}/${record}`, { row, kind, record, field });
  }
  const marksIn = (name: string): string[] =>
    Array.from(byRecord.get(name), ({ field, row }) => textMark(field, row.source));
  const found = new Map<ReturnedRow, PlayerText>();
  for (const name of byRecord.keys()) {
    const siblings = [...byRecord.get(name)];
    const holdsSource = ({ row }: Keyed): boolean =>
      loosely(byKey.get(row.key)?.text ?? '') === loosely(row.source);
    const isUnchanged = siblings.every(holdsSource);
    const marks = fewMarks(marksIn(name));
    for (const keyed of siblings) {
      const { row, kind, record, field } = keyed;
      let text = byKey.get(row.key);
      if (!isUnchanged) {
        const rivals = [...finder.lookalikes(kind, marks)].filter(({ id }) => id !== record);
        const scores = rivals.map(({ id }) => likeness(marks, new Set(marksIn(`${kind}/${id}`))).score);
        // Where records are known by position, the one in this place may be a neighbour that has moved up.
        const rival = settings.registry.get(kind)?.knownBy === 'position' ? 0 : Math.max(0, ...scores);
        const [items, at] = listInFile(project, keyed, siblings);
        text = finder.find({
          kind,
          record,
          field,
          source: row.source,
          marks: { record: marks, rival, items, at },
        }).text;
      }
      if (text) found.set(row, text);
    }
  }
  return found;
}
