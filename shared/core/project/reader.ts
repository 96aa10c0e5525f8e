import type { KindShape } from '../../../schemas/fields/kind';
import { validFields, touches, type Entry, type Fielded, type FieldPattern } from './entry';
import type { Project } from './project';
import { isExternal } from './settings';
import type { Rules } from '../../rules';
import type { Code } from '../problems/codes';
import type { Problem } from '../problems/problem';
import { noun, quoted } from '../../base/wording';

export type Preview<Value> =
  /** `held` lists the errors that were stepped around by using a record's last good value. */
  { ok: true; value: Value; held: Problem[] } | { ok: false; reason: string; problems: Problem[] };

class Blocked extends Error {
  constructor(
    reason: string,
    readonly problems: Problem[] = [],
  ) {
    super(reason);
  }
}

/** Hands the engine its inputs, and stops only for an error in a field that is asked for. */
export class Reader {
  readonly held = new Set<Problem>();
  /** An error of each record that `all` went without. */
  readonly leftOut = new Set<Problem>();
  #isLenient = false;

  constructor(readonly project: Project) {}

  /**
   * From here on, `all` goes without a record that cannot be read, so that one half-typed record stops nothing else.
   * It is for screens that say what is left out. Commands, proofs and exports need every record.
   */
  lenient(): this {
    this.#isLenient = true;
    return this;
  }

  read<Value, const Pattern extends FieldPattern<Value>>(
    entry: Entry,
    kind: KindShape<Value>,
    patterns: readonly Pattern[],
    tolerated?: Code,
  ): Fielded<Value, Pattern> {
    if (entry.kind.own !== kind.own)
      throw new Blocked(
        `This needs the built-in ${noun(kind.plural)}, which the project has replaced with its own kind.`,
      );
    const errors = this.errorsIn(entry, patterns).filter(({ code }) => code !== tolerated);
    const current = validFields(entry, kind, ...patterns);
    if (current && errors.length === 0) return current;
    const lastGood = current
      ? undefined
      : validFields(this.project.lastGood(entry.handle), kind, ...patterns);
    if (!lastGood) throw this.#blocked(entry, errors);
    for (const error of errors) this.held.add(error);
    return lastGood;
  }

  /** Takes over what another reader read, so that many previews can share one read. */
  use<Value>(result: Preview<Value>): Value {
    if (!result.ok) throw new Blocked(result.reason, result.problems);
    for (const problem of result.held) this.held.add(problem);
    return result.value;
  }

  /** Ends the preview, for a reason that is no error in a field. */
  stop(reason: string, problems: Problem[] = []): never {
    throw new Blocked(reason, problems);
  }

  /** The one record with an id. */
  entry(kind: KindShape, id: string): Entry {
    const { catalog, settings } = this.project;
    const [entry, twin] = catalog.recordsWithId(kind.name, id).filter(({ names }) => names.includes(id));
    if (twin?.hasId) throw this.#blocked(twin, this.errorsIn(twin, ['id']));
    if (entry) return entry;
    const what = `${noun(kind.singular)} ${quoted(id)}`;
    const paths = catalog
      .usesOf(kind.name, id)
      .flatMap((use) => this.errorsIn(use.entry, [String(use.path[0])]));
    const problems = [...new Set(paths)].filter(({ code }) => code === 'dangling-reference');
    throw new Blocked(
      isExternal(settings, kind.name, id)
        ? `The ${what} is external, so its numbers are not known here.`
        : `There is no ${what}.`,
      problems,
    );
  }

  find<Value, const Pattern extends FieldPattern<Value>>(
    kind: KindShape<Value>,
    id: string,
    patterns: readonly Pattern[],
  ): Fielded<Value, Pattern> {
    return this.read(this.entry(kind, id), kind, patterns);
  }

  all<Value, const Pattern extends FieldPattern<Value>>(
    kind: KindShape<Value>,
    patterns: readonly Pattern[],
  ): Fielded<Value, Pattern>[] {
    const values: Fielded<Value, Pattern>[] = [];
    for (const entry of this.project.catalog.all(kind.name)) {
      try {
        values.push(this.read(entry, kind, patterns));
      } catch (error) {
        const [problem] = this.#isLenient && error instanceof Blocked ? error.problems : [];
        if (!problem) throw error;
        this.leftOut.add(problem);
      }
    }
    return values;
  }

  rules(...names: (keyof Rules)[]): Rules {
    const entry = this.project.settingsEntry;
    const fields = names.map((name) => `rules.${name}`);
    const errors = this.errorsIn(entry, fields);
    if (entry && errors.length > 0) throw this.#blocked(entry, errors);
    return this.project.settings.rules;
  }

  /** A record's errors in some fields, less those of the project's own checks. */
  errorsIn(entry: Entry | undefined, patterns: readonly string[]): Problem[] {
    return this.project
      .problemsOf(entry?.handle ?? '')
      .filter(({ severity, path, declared }) => severity === 'error' && !declared && touches(path, patterns));
  }

  #blocked(entry: Entry, errors: Problem[]): Blocked {
    return new Blocked(`${entry.draft.path} has an error in what this is computed from.`, errors);
  }
}

export function preview<Value>(project: Project, compute: (reader: Reader) => Value): Preview<Value> {
  const reader = new Reader(project);
  try {
    return { ok: true, value: compute(reader), held: [...reader.held] };
  } catch (error) {
    if (error instanceof Blocked) return { ok: false, reason: error.message, problems: error.problems };
    throw error;
  }
}
