import { getOwn, type Path } from '../../../schemas/base/json-value';
import { limits } from '../../../schemas/base/limits';
import { Failure } from '../../base/failure';
import { idFaultFor, spareKeyField } from '../../core/project/identity';
import type { FoundRecord } from './find-records';
import type { TableIdentity } from './find-table';
import type { Kind } from '../../core/project/kind';
import type { Project } from '../../core/project/project';
import { fieldNamed, Judge } from './likeness';
import { emptyPlan, type ImportOptions, type Incoming, type Skip } from './plan';
import { JsonMaker } from '../sources/source-value';

export function refuseTooMany(count: number): void {
  if (count > limits.records)
    throw new Failure('This would come to more than 200,000 records, the most that a project can hold.');
}

/** Gathers what the files hold for one kind, before any of it is compared with the project. */
export class ImportCollector {
  readonly plan = emptyPlan();
  readonly records: Incoming[] = [];
  readonly maker = new JsonMaker();
  readonly judge: Judge;
  /** The records as the files have them, counted across files for a kind that is known by position. */
  readonly found: FoundRecord[] = [];
  /** The files of a folder that hold a table, and not one record. */
  readonly tableFiles = new Set<string>();
  /** Where a list export of this kind holds its keys, if it is known by them. */
  readonly keyField: string | undefined;
  #hasPassedOver = false;

  constructor(
    readonly project: Project,
    readonly kind: Kind,
    readonly options: ImportOptions,
    /** A kind that is yet to be declared is first `surveyed`, to see what its records are known by. */
    readonly novelty?: 'surveyed' | 'new',
  ) {
    this.judge = new Judge(project, kind);
    this.keyField = spareKeyField(
      kind,
      project.catalog.all(kind.name).map(({ value }) => value),
    );
  }

  /** The field of the file that holds the ids, if the kind's records have any. */
  get idField(): string | undefined {
    return this.kind.knownBy ? undefined : (this.options.idField ?? this.kind.idField ?? 'id');
  }

  get identity(): TableIdentity {
    const { knownBy } = this.kind;
    return knownBy ? { knownBy } : { idField: this.idField ?? 'id' };
  }

  /** A gap would move every later record onto its neighbour in the project. */
  refuseShiftedPositions(place: string, reason: string): void {
    if (this.kind.knownBy === 'position' && this.project.catalog.handlesOf(this.kind.name).length > 0)
      throw new Failure(
        `${place} ${reason} These records are known by position, so the others cannot be placed without it.`,
      );
  }

  take(record: Incoming, conversions: readonly [Path, string][]): void {
    const { id, at } = record;
    const reason = idFaultFor(this.kind, id);
    if (reason) return this.skip({ ...at, id, reason });
    refuseTooMany(this.records.push(record));
    for (const [path, message] of conversions)
      this.plan.conversions.push({ kind: this.kind.name, id, path, message });
  }

  skip(skip: Skip): void {
    refuseTooMany(this.plan.skipped.push(skip));
  }

  /** Notes a part that is not taken, though it may hold records of the kind. */
  passOver(note: string): void {
    this.#hasPassedOver = true;
    this.plan.notes.push(note);
  }

  /** Whether a record that has not come in can be taken to be missing from the files. */
  get hasReadAll(): boolean {
    return this.plan.skipped.length === 0 && !this.#hasPassedOver;
  }

  /** Whether a key is a field's name in another spelling, such as `base_power`. */
  isMisspelt(key: string): boolean {
    const isRead = getOwn(this.kind.field.fields, key) ?? getOwn(this.kind.dialect?.standsFor, key);
    return !isRead && fieldNamed(this.kind, key) !== undefined;
  }
}
