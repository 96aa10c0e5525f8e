/**
 * Import's conversions in both directions, as pure JSON, for a game's files that are edited in place.
 *
 *     const read = new TwoWay(kind, raws, settings);   // all raw records of a kind, each naming its `source`
 *     read.records[at]                                 // raws[at] as the editor holds it
 *     read.extracted                                   // records of other kinds that were written inside them
 *     read.rawPath(at, path)                           // the nearest path in raws[at], for a problem's line
 *     read.extracted[n].rawPlace(path)                 // the same for an extracted record: `{ at, path }`
 *     read.backwards(edits, changes, find)             // the new raw records, or why there can be none
 *
 * A raw record holds its id in its id field, as it would on import, and no `$editor`; nor does an edited one.
 * Forwards never reads the project's records, so it can run before there is a project.
 *
 * `backwards` takes all that is unsaved at once, because one fact can stand in several raw records: `edits` to this
 * kind, and `changes` to any other kinds (those that do not concern it are passed over). It returns every raw
 * record that changes, also those that only hold a changed record. It converts its result forwards again, and
 * refuses what does not come out as the edit. Only the records concerned are converted.
 */
import { sameJson, type JsonObject, type Path } from '../../../schemas/base/json-value';
import type { Identified, UnsavedRecord } from '../../core/project/dialect';
import type { Kind } from '../../core/project/kind';
import type { Settings } from '../../core/project/settings';
import { writeBack, type WrittenBack } from './backwards';
import { nearestRawPath } from './dialect-reading';
import { KindReading, type ExtractedRecord, type RawRecord } from './forwards';
import type { RawEdit } from './rewrite';

export type { WrittenBack } from './backwards';
export type { DialectRefusal, RawEdit } from './rewrite';
export type { ExtractedRecord, RawRecord } from './forwards';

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

  /** `find` gives a record of another kind that is neither extracted nor among the `changes`. */
  backwards(
    edits: readonly RawEdit[],
    changes: readonly UnsavedRecord[] = [],
    find: (kind: string, id: string) => JsonObject | undefined = () => undefined,
  ): WrittenBack {
    const real = changes.filter(({ was, now }) => was?.id !== now?.id || !sameJson(was?.value, now?.value));
    return writeBack(this.#reading, edits, real, find);
  }
}
