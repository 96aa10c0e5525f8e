import { sameJson, type JsonObject } from '../../../schemas/base/json-value';
import type { UnsavedRecord } from '../../core/project/dialect';
import type { ExtractedRecord, KindReading } from './forwards';
import { RawRewrite, type DialectRefusal, type FindRecord, type RawEdit } from './rewrite';

export interface WrittenBack {
  /** The raw records that are new or differ. They are right only together, and only where nothing is refused. */
  written: { at?: number; id: string; raw: JsonObject }[];
  refusals: DialectRefusal[];
  /** Records of other kinds that raw records now hold and did not before. They need no file of their own. */
  absorbed: { kind: string; id: string }[];
  /** Extracted records that were not deleted, but that no raw record holds any more. */
  released: ExtractedRecord[];
  /** Extracted records whose id is made up from their fields, and will be another when the files are read again. */
  renamed: { kind: string; from: string; to: string }[];
}

export function writeBack(
  reading: KindReading,
  edits: readonly RawEdit[],
  unsaved: readonly UnsavedRecord[],
  find: FindRecord,
): WrittenBack {
  const rewrite = new RawRewrite(reading, edits, unsaved, find);
  const { touched, changes, refusals } = rewrite;
  for (const edit of touched) edit.raw = rewrite.write(edit);
  // A refused record stays as it was, so the check of those around it would only repeat the refusal.
  const checked = refusals.length > 0 ? [] : touched;
  const copies = checked.flatMap(({ at, now, raw }) =>
    now && raw
      ? rewrite
          .check(at, now, raw)
          .map(({ kind, id }) => ({ kind: kind.name, id, copy: rewrite.copyOf(kind.name, id, at).copy }))
      : [],
  );
  const positions = new Set(checked.map(({ at }) => at));
  const before = new Set(
    checked
      .flatMap(({ at }) => reading.records[at ?? -1]?.added ?? [])
      .flatMap((each) => reading.extractedAs(each) ?? []),
  );
  const stillHeld = new Set(copies.map(({ copy }) => copy));
  const editorId = (kind: string, id: string): string =>
    changes.find((change) => change.kind === kind && change.now?.id === id)?.editorId ?? id;
  return {
    written: touched.flatMap(({ at, now, raw }) =>
      now && raw && !sameJson(raw, reading.raws[at ?? -1]?.value) ? [{ at, id: now.id, raw }] : [],
    ),
    refusals: distinct(refusals.map((each) => ({ ...each, id: editorId(each.kind, each.id) }))),
    absorbed: distinct(
      copies
        .filter(({ kind, copy }) => !copy && reading.restatedFields.get(kind).size === 0)
        .map(({ kind, id }) => ({ kind, id })),
    ),
    released: [...before].filter(
      (copy) =>
        !copy.isRestated &&
        !stillHeld.has(copy) &&
        copy.holders.every((at) => positions.has(at)) &&
        !changes.some((change) => change.copy === copy && !change.now),
    ),
    renamed: changes.flatMap(({ kind, editorId: from, now }) =>
      now && from !== undefined && from !== now.id ? [{ kind, from, to: now.id }] : [],
    ),
  };
}

const distinct = <Item>(items: readonly Item[]): Item[] => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
];
