import { sameJson, type Path } from '../../../schemas/base/json-value';
import { getOrCreate } from '../../base/maps';
import { MultiMap } from '../../base/multi-map';
import type { Identified } from '../../core/project/dialect';
import type { Kind } from '../../core/project/kind';
import type { Settings } from '../../core/project/settings';
import {
  convertRecord,
  nearestRawPath,
  SourceDialect,
  type ConvertedRecord,
  type ReadingContext,
} from './dialect-reading';

export interface RawRecord extends Identified {
  /** Any name for its source. Records are written as the others of their source are. */
  source?: string;
}

/** A record of another kind that the game writes inside records of this one. */
export interface ExtractedRecord extends Identified {
  kind: string;
  /** The positions of the raw records that it came out of. */
  holders: number[];
  /** It repeats a standalone record, or part of one. That one is the record, and this follows its changes. */
  isRestated: boolean;
  /** The nearest place to a path of it, in its first holder. */
  rawPlace: (path: Path) => { at: number; path: Path };
}

export const keyOfRecord = (kind: string, id: string): string => `${kind}/${id}`;

/** A kind's raw records converted forwards, and indexed for the way back. */
export class KindReading implements ReadingContext {
  readonly records: readonly ConvertedRecord[];
  readonly extracted: ExtractedRecord[] = [];
  readonly positions = new MultiMap<string, number>();
  /** By `keyOfRecord`. */
  readonly held = new MultiMap<string, ExtractedRecord>();
  /** By kind: the fields that its extracted records have, for kinds that the game also keeps standalone. */
  readonly restatedFields = new MultiMap<string, string>();
  readonly #batch: ReadonlyMap<string, Identified>;
  readonly #dialects = new Map<string, SourceDialect>();

  constructor(
    readonly kind: Kind,
    readonly raws: readonly RawRecord[],
    readonly settings: Settings,
    readonly standalone: ReadingContext['standalone'],
  ) {
    this.#batch = new Map(raws.map((raw) => [raw.id, raw]));
    this.records = raws.map((raw) => convertRecord(kind, raw, this));
    const standaloneIds = new Map<string, Set<string>>();
    for (const [at, { id, raw, added }] of this.records.entries()) {
      this.positions.add(id, at);
      for (const copy of added) {
        const { name } = copy.kind;
        const known = this.extractedAs(copy);
        if (known && known.holders.at(-1) !== at) known.holders.push(at);
        if (known) continue;
        const ids = getOrCreate(standaloneIds, name, () => new Set(standalone(name).map((each) => each.id)));
        const record: ExtractedRecord = {
          kind: name,
          id: copy.id,
          value: copy.value,
          holders: [at],
          isRestated: ids.has(copy.id),
          rawPlace: (path) => ({ at, path: nearestRawPath(copy, path, { raw, place: copy.place }) }),
        };
        this.extracted.push(record);
        this.held.add(keyOfRecord(name, copy.id), record);
        if (record.isRestated)
          for (const field of Object.keys(copy.value)) this.restatedFields.add(name, field);
      }
    }
  }

  batch(): ReadonlyMap<string, Identified> {
    return this.#batch;
  }

  extractedAs({ kind, id, value }: ConvertedRecord): ExtractedRecord | undefined {
    return [...this.held.get(keyOfRecord(kind.name, id))].find((each) => sameJson(each.value, value));
  }

  /** How a source writes this kind, or one that is extracted from it. */
  dialectOf(source: string | undefined, kind: Kind): SourceDialect {
    return getOrCreate(this.#dialects, keyOfRecord(kind.name, source ?? ''), () => {
      const own = this.records.filter((_, at) => this.raws[at]?.source === source);
      const records = own
        .flatMap((record) => [record, ...record.added])
        .filter((each) => each.kind.name === kind.name);
      return new SourceDialect(kind, this.settings, records);
    });
  }
}
