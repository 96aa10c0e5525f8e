import { formatPath, sameJson, valueAt, type JsonObject, type Path } from '../../../schemas/base/json-value';
import { differences } from '../../base/json/patch';
import { noun, quoted } from '../../base/wording';
import { CannotHold, type Identified, type UnsavedRecord } from '../../core/project/dialect';
import {
  convertRecord,
  type ConvertedRecord,
  type SourceDialect,
  type ReadingContext,
} from './dialect-reading';
import { keyOfRecord, type ExtractedRecord, type KindReading } from './forwards';
import { heldChanges, type HeldChange } from './held-changes';

/** An edit to a record of the kind. A new record has no `at`, and a deleted one no `now`. */
export interface RawEdit {
  /** Its position among the raw records. */
  at?: number;
  /** For a new record: the source that it goes to. */
  source?: string;
  now?: Identified;
}

/** An edit that the game's shape cannot hold. The id and the path are the editor's. */
export interface DialectRefusal {
  kind: string;
  id: string;
  path: Path;
  reason: string;
}

export type FindRecord = (kind: string, id: string) => JsonObject | undefined;

/** The first place where a record does not come back as it was meant. */
function mismatch(kind: string, { id, value }: Identified, back: JsonObject): DialectRefusal[] {
  if (sameJson(value, back)) return [];
  const path = differences(value, back)[0]?.path ?? [];
  const [name, read] = [quoted(formatPath(path)), valueAt(back, path)];
  const reason =
    read === undefined
      ? `The game's files have no place for ${name} as it is here.`
      : `The game's files cannot hold this: ${name} would be read back as ${quoted(JSON.stringify(read))}.`;
  return [{ kind, id, path, reason }];
}

/** One run backwards: the raw records as they will be, and the check of them. */
export class RawRewrite implements ReadingContext {
  readonly settings: ReadingContext['settings'];
  readonly changes: HeldChange[];
  /** The edits, and the unedited records that a change concerns. */
  readonly touched: (RawEdit & { raw?: JsonObject })[];
  readonly refusals: DialectRefusal[] = [];
  #batch: Map<string, Identified> | undefined;

  constructor(
    readonly reading: KindReading,
    edits: readonly RawEdit[],
    private readonly unsaved: readonly UnsavedRecord[],
    private readonly findElsewhere: FindRecord,
  ) {
    const { kind, records, positions } = reading;
    this.settings = reading.settings;
    this.changes = unsaved
      .filter((each) => each.kind !== kind.name)
      .flatMap((each) => heldChanges(reading, each));
    // What a deleted record said of an extracted one may be said in part by others, which are checked too.
    const orphans = edits
      .flatMap(({ at, now }) => (now ? [] : (records[at ?? -1]?.added ?? [])))
      .map((was): HeldChange => ({ kind: was.kind.name, was }));
    const concerned = new Set(
      [...this.changes, ...orphans].flatMap((change) => [
        ...(change.copy?.holders ?? []),
        ...(kind.dialect?.concernedBy?.(change, reading.batch()) ?? []).flatMap((id) => [
          ...positions.get(id),
        ]),
      ]),
    );
    for (const { at } of edits) concerned.delete(at ?? -1);
    this.touched = [
      ...edits.map((edit) => ({ ...edit })),
      ...[...concerned].map((at) => ({ at, now: records[at] })),
    ];
  }

  batch(): Map<string, Identified> {
    if (this.#batch) return this.#batch;
    const raws: (Identified | undefined)[] = [...this.reading.raws];
    for (const { at, now, raw } of this.touched)
      if (raw || !now) raws[at ?? raws.length] = now && raw && { id: now.id, value: raw };
    return (this.#batch = new Map(raws.filter((raw) => raw !== undefined).map((raw) => [raw.id, raw])));
  }

  readonly standalone = (kind: string): Identified[] => {
    const changes = this.unsaved.filter((change) => change.kind === kind);
    const kept = this.reading.standalone(kind).filter(({ id }) => !changes.some(({ was }) => was?.id === id));
    return this.reading.restatedFields.get(kind).size > 0
      ? [...kept, ...changes.flatMap(({ now }) => now ?? [])]
      : kept;
  };

  /** The changes that apply to a record. Of several copies with one id, that is the one which it holds. */
  changesFor(at: number | undefined): HeldChange[] {
    const holds = ({ holders }: ExtractedRecord): boolean => holders.includes(at ?? -1);
    return this.changes.filter(({ copy }) => {
      const namesakes = copy ? [...this.reading.held.get(keyOfRecord(copy.kind, copy.id))] : [];
      return !copy || namesakes.length === 1 || copy === (namesakes.find(holds) ?? namesakes[0]);
    });
  }

  /** The extracted record that now has an id, as a record sees it. */
  copyOf(kind: string, id: string, at: number | undefined): { copy?: ExtractedRecord; value?: JsonObject } {
    const changes = this.changesFor(at).filter((change) => change.kind === kind);
    const change = changes.find(({ now }) => now?.id === id);
    if (change) return { copy: change.copy, value: change.now?.value };
    if (changes.some(({ was }) => was?.id === id)) return {};
    const copies = [...this.reading.held.get(keyOfRecord(kind, id))];
    const copy = copies.find(({ holders }) => holders.includes(at ?? -1)) ?? copies[0];
    return { copy, value: copy?.value ?? this.findElsewhere(kind, id) };
  }

  write({ at, source, now }: RawEdit): JsonObject | undefined {
    const { reading } = this;
    const from = reading.raws[at ?? -1]?.source ?? source;
    const others: Parameters<SourceDialect['write']>[2] = {
      changes: this.changesFor(at),
      has: (id) =>
        this.touched.some((edit) => edit.now?.id === id) ||
        [...reading.positions.get(id)].some((position) => !this.touched.some((edit) => edit.at === position)),
      find: (kind, id) => this.copyOf(kind, id, at).value,
      isHeld: (kind, id) =>
        reading.held.get(keyOfRecord(kind, id)).size > 0 || this.copyOf(kind, id, at).copy !== undefined,
      isRestated: (kind) => reading.restatedFields.get(kind).size > 0,
      written: (name, record, raw) => {
        const kind = this.settings.registry.get(name);
        if (!kind) return record.value;
        const { copy } = this.copyOf(name, record.id, at);
        const was = raw
          ? convertRecord(kind, { id: record.id, value: raw }, reading)
          : reading.records[copy?.holders[0] ?? -1]?.added.find((each) => reading.extractedAs(each) === copy);
        try {
          return reading.dialectOf(from, kind).write(record, was, others);
        } catch (error) {
          if (!(error instanceof CannotHold)) throw error;
          throw new CannotHold(error.path, error.message, { kind: name, id: record.id });
        }
      },
    };
    try {
      return now && reading.dialectOf(from, reading.kind).write(now, reading.records[at ?? -1], others);
    } catch (error) {
      if (!(error instanceof CannotHold)) throw error;
      const record = error.record ?? { kind: reading.kind.name, id: now?.id ?? '' };
      this.refusals.push({ ...record, path: error.path, reason: error.message });
      return undefined;
    }
  }

  /** Converts a written record forwards again, and gives the records that come out of it. */
  check(at: number | undefined, now: Identified, raw: JsonObject): ConvertedRecord[] {
    const back = convertRecord(this.reading.kind, { id: now.id, value: raw }, this);
    this.refusals.push(...mismatch(back.kind.name, now, back.value));
    for (const { kind, id, value } of back.added) {
      const meant = this.copyOf(kind.name, id, at);
      const isAsBefore =
        !this.changes.some((change) => change.kind === kind.name && change.was?.id === id) &&
        this.reading.records[at ?? -1]?.added.some((old) => old.id === id && sameJson(old.value, value));
      if (isAsBefore) continue;
      if (meant.value) this.refusals.push(...mismatch(kind.name, { id, value: meant.value }, value));
      else {
        const reason = `In the game's files this would also make the ${noun(kind.singular)} ${quoted(id)}, which the project does not have.`;
        this.refusals.push({ kind: back.kind.name, id: now.id, path: [], reason });
      }
    }
    return back.added;
  }
}
