/**
 * Import's conversions in both directions, as pure JSON, for a game's files that are edited in place.
 *
 *     const read = new TwoWay(kind, raws, settings);   // all raw records of a kind, each naming its `source`
 *     read.records[at]                                 // raws[at] as the editor holds it
 *     read.extracted                                   // records of other kinds that were written inside them
 *     read.rawPath(at, path)                           // the nearest path in raws[at], for a problem's line
 *     read.extracted[n].rawPlace(path)                 // the same for an extracted record: `{ at, path }`
 *     read.backwards(edits, unsaved, find)             // the new raw records, or why there can be none
 *
 * A raw record holds its id in its id field, as it would on import, and no `$editor`; nor does an edited one.
 * Forwards never reads the project's records, so it can run before there is a project.
 *
 * `backwards` takes all that is unsaved at once, because one fact can stand in several raw records: `edits` to this
 * kind, and the `unsaved` records of any others (those that do not concern it are passed over). It returns every raw
 * record that changes, also those that only hold a changed record. It converts its result forwards again, and
 * refuses what does not come out as the edit. Only the records concerned are converted.
 */
import { sameJson, type JsonObject, type Path } from '../../../schemas/base/json-value';
import type { Identified, UnsavedRecord } from '../../core/project/dialect';
import type { Kind } from '../../core/project/kind';
import type { Settings } from '../../core/project/settings';
import { nearestRawPath } from './dialect-reading';
import { KindReading, type ExtractedRecord, type RawRecord } from './forwards';
import { distinct } from './repeats';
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

export class TwoWay {
  /** The raw records as the editor holds them, in the same order. */
  readonly records: readonly JsonObject[];
  /** Equal copies are one record. Copies that differ are several with one id. */
  readonly extracted: readonly ExtractedRecord[];
  readonly #reading: KindReading;

  /** `standalone` gives another kind's records that have a table or file of their own, which these may restate. */
  constructor(
    kind: Kind,
    raws: readonly RawRecord[],
    settings: Settings,
    standalone: (kind: string) => readonly Identified[] = () => [],
  ) {
    this.#reading = new KindReading(kind, raws, settings, standalone);
    this.records = this.#reading.records.map(({ value }) => value);
    this.extracted = this.#reading.extracted;
  }

  rawPath(at: number, path: Path): Path {
    const record = this.#reading.records[at];
    return record ? nearestRawPath(record, path) : [];
  }

  /** `find` gives a record of another kind that is neither extracted nor among the `unsaved`. */
  backwards(
    edits: readonly RawEdit[],
    unsaved: readonly UnsavedRecord[] = [],
    find: FindRecord = () => undefined,
  ): WrittenBack {
    const reading = this.#reading;
    const real = unsaved.filter(({ was, now }) => was?.id !== now?.id || !sameJson(was?.value, now?.value));
    const rewrite = new RawRewrite(reading, edits, real, find);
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
}
