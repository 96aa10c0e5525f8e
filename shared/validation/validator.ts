import { valueAt } from '../../schemas/json-value';
import { Locator } from '../json/locate';
import { MultiMap } from '../multi-map';
import type { Catalog } from '../project/catalog';
import type { Entry } from '../project/entry';
import type { Kind } from '../project/kind';
import type { Settings } from '../project/settings';
import { byCodeUnit } from '../rules';
import type { Handle } from '../store/draft';
import { boundTo, CheckContext } from './check-context';
import { checkRecord } from './check-record';
import { severityOf } from './codes';
import type { Finding, Problem } from './problem';

/** A record, checked by itself, or a kind, checked together. */
type Subject = Handle | Kind;

const NONE: readonly Problem[] = [];
const MOST_PROBLEMS_A_FILE = 1000;

function byPlace(a: Problem, b: Problem): number {
  return (
    byCodeUnit(a.file, b.file) || a.line - b.line || a.column - b.column || byCodeUnit(a.message, b.message)
  );
}

function locate(entry: Entry, findings: Finding[]): Problem[] {
  const ignore = valueAt(entry.value, ['$editor', 'ignore']);
  const isError = ({ code }: Finding): boolean => severityOf(code) === 'error';
  const others = findings.filter(
    (finding) => !isError(finding) && !(Array.isArray(ignore) && ignore.includes(finding.code)),
  );
  const locator = new Locator(entry.draft.text);
  return [...findings.filter(isError), ...others]
    .slice(0, MOST_PROBLEMS_A_FILE)
    .map((finding): Problem => ({
      ...finding,
      ...(finding.offset === undefined
        ? locator.atPath(finding.path, finding.atKey)
        : locator.atOffset(finding.offset)),
      severity: severityOf(finding.code),
      handle: entry.handle,
      file: entry.draft.path,
    }))
    .toSorted(byPlace);
}

/** Keeps every record's problems current, running only the checks that a change can affect. */
export class Validator {
  readonly #runs = new Map<Subject, CheckContext>();
  readonly #askers = new MultiMap<string, Subject>();
  readonly #problems = new Map<Handle, readonly Problem[]>();
  #all: readonly Problem[] | undefined;
  /** A context that the last check left blank, for the next. */
  #unused: CheckContext | undefined;

  constructor(
    private readonly catalog: Catalog,
    private readonly settings: Settings,
  ) {
    this.#run([...Array.from(catalog.entries(), (entry) => entry.handle), ...settings.registry.values()]);
  }

  problemsOf(handle: Handle): readonly Problem[] {
    return this.#problems.get(handle) ?? NONE;
  }

  /** By file and line. The array stays the same one until a problem changes. */
  all(): readonly Problem[] {
    return (this.#all ??= [...this.#problems.values()].flat().toSorted(byPlace));
  }

  update(changed: Iterable<Handle>, topics: Iterable<string>): void {
    const subjects = new Set<Subject>(changed);
    for (const topic of topics) {
      for (const subject of this.#askers.get(topic)) subjects.add(subject);
      for (const { handle } of boundTo(topic, this.catalog)) subjects.add(handle);
    }
    this.#run(subjects);
  }

  #run(subjects: Iterable<Subject>): void {
    const affected = new Set<Handle>();
    for (const subject of subjects) {
      const old = this.#runs.get(subject);
      const fresh = this.#check(subject);
      const isClean = typeof subject === 'string' && this.catalog.get(subject)?.findings.length === 0;
      if (isClean && !old && !fresh && !this.#problems.has(subject)) continue;
      for (const topic of old?.topics ?? []) this.#askers.delete(topic, subject);
      for (const topic of fresh?.topics ?? []) this.#askers.add(topic, subject);
      if (fresh) this.#runs.set(subject, fresh);
      else this.#runs.delete(subject);
      if (typeof subject === 'string') affected.add(subject);
      else
        for (const run of [old, fresh]) for (const handle of run?.findings.keys() ?? []) affected.add(handle);
    }
    for (const handle of affected) this.#collect(handle);
  }

  #check(subject: Subject): CheckContext | undefined {
    const context = (this.#unused ??= new CheckContext(this.catalog, this.settings));
    if (typeof subject === 'string') {
      const entry = this.catalog.get(subject);
      if (!entry) return undefined;
      checkRecord(entry, context);
    } else if (this.settings.readable) {
      subject.checkTogether?.(context);
    }
    // Most records ask nothing and have nothing wrong, and then there is nothing to keep.
    if (context.topics.size + context.findings.size === 0) return undefined;
    this.#unused = undefined;
    return context;
  }

  #collect(handle: Handle): void {
    const entry = this.catalog.get(handle);
    const from = (subject: Subject): Finding[] => this.#runs.get(subject)?.findings.get(handle) ?? [];
    const findings = entry ? [...entry.findings, ...from(handle), ...from(entry.kind)] : [];
    const problems = entry && findings.length > 0 ? locate(entry, findings) : NONE;
    const old = this.problemsOf(handle);
    if (problems === old || JSON.stringify(problems) === JSON.stringify(old)) return;
    if (problems.length > 0) this.#problems.set(handle, problems);
    else this.#problems.delete(handle);
    this.#all = undefined;
  }
}
