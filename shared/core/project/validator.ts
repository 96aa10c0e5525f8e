import { valueAt } from '../../../schemas/base/json-value';
import { Locator } from '../../base/json/locate';
import { PHRASES } from '../texts/phrase-files';
import type { Catalog } from './catalog';
import type { Entry } from './entry';
import type { Kind } from './kind';
import { withoutCode } from './linked';
import type { Settings } from './settings';
import { byCodeUnit } from '../../rules';
import type { Handle } from '../store/draft';
import { lineAt } from '../store/link';
import { Topics, watch } from '../../base/tracking';
import { CheckContext } from './check-context';
import { checkRecord } from './check-record';
import { checkUnattached, phraseFindings } from './check-translations';
import { translationKind } from './translation';
import { severityOf } from '../problems/codes';
import type { Finding, Problem } from '../problems/problem';

/** A record, checked by itself, or a kind, checked together. */
type Subject = Handle | Kind;

const NONE: readonly Problem[] = [];
const MOST_PROBLEMS_A_FILE = 1000;

function byPlace(a: Problem, b: Problem): number {
  const [first, second] = [a.inGame ?? a, b.inGame ?? b];
  return (
    byCodeUnit(first.file, second.file) ||
    first.line - second.line ||
    a.column - b.column ||
    byCodeUnit(a.message, b.message)
  );
}

function locate(entry: Entry, findings: Finding[]): Problem[] {
  const ignore = valueAt(entry.value, ['$editor', 'ignore']);
  const graded = findings.map((finding) => ({
    ...finding,
    severity: severityOf(finding.code),
    ...finding.declared,
  }));
  const errors = graded.filter(({ severity }) => severity === 'error');
  const others = graded.filter(
    ({ severity, code }) => severity !== 'error' && !(Array.isArray(ignore) && ignore.includes(code)),
  );
  const locator = new Locator(entry.draft.text);
  return [...errors, ...others]
    .slice(0, MOST_PROBLEMS_A_FILE)
    .map((finding): Problem => ({
      ...finding,
      ...(finding.offset === undefined
        ? locator.atPath(finding.path, finding.atKey)
        : locator.atOffset(finding.offset)),
      handle: entry.handle,
      file: entry.draft.path,
      ...(entry.link && { inGame: finding.inGame ?? lineAt(entry.link, finding.path) }),
    }))
    .toSorted(byPlace);
}

/** Finds every record's problems. One that is `live` keeps them current, running only the checks that a change reaches. */
export class Validator {
  readonly #findings = new Map<Subject, ReadonlyMap<Handle, Finding[]>>();
  readonly #watches = new Map<Subject, () => void>();
  /** The records whose checks have run since their problems were last collected. */
  readonly #checked = new Set<Handle>();
  readonly #problems = new Map<Handle, readonly Problem[]>();
  readonly #topics = new Topics<Handle | undefined>();
  #all: readonly Problem[] | undefined;

  constructor(
    private readonly catalog: Catalog,
    private readonly settings: Settings,
    readonly live: boolean,
  ) {
    for (const kind of settings.registry.values()) this.#start(kind);
    for (const language of settings.languages?.targets ?? []) this.#start(translationKind(language));
    for (const { handle, findings, value } of catalog.translations.entries())
      if (findings.length > 0 || value?.kind === PHRASES) this.#checked.add(handle);
    for (const entry of catalog.entries()) {
      if (live) this.#start(entry.handle);
      else this.#check(entry.handle, entry);
    }
    this.update([]);
  }

  problemsOf(handle: Handle): readonly Problem[] {
    this.#topics.read(handle);
    return this.#problems.get(handle) ?? NONE;
  }

  /** By file and line. The array stays the same one until a problem changes. */
  all(): readonly Problem[] {
    this.#topics.read(undefined);
    return (this.#all ??= [...this.#problems.values()].flat().toSorted(byPlace));
  }

  /** Call after a batch of changes to the catalog, with the records that were changed, added or removed. */
  update(changed: Iterable<Handle>): void {
    for (const handle of changed) {
      const entry = this.catalog.get(handle);
      // A translation is checked with its record, so it needs no watch of its own.
      if (!entry || entry.kind.language !== undefined) this.#checked.add(handle);
      if (!entry) this.#stop(handle);
      else if (entry.kind.language === undefined && !this.#watches.has(handle)) this.#start(handle);
    }
    for (const handle of this.#checked) this.#collect(handle);
    this.#checked.clear();
  }

  dispose(): void {
    for (const stop of this.#watches.values()) stop();
  }

  #start(subject: Subject): void {
    if (this.live)
      this.#watches.set(
        subject,
        watch(() => this.#check(subject)),
      );
    else this.#check(subject);
  }

  #stop(subject: Subject): void {
    this.#watches.get(subject)?.();
    this.#watches.delete(subject);
  }

  /** `known` is the subject's entry, where the caller has it at hand. */
  #check(subject: Subject, known?: Entry): void {
    const context = new CheckContext(this.catalog, this.settings);
    if (typeof subject === 'string') {
      const entry = known ?? this.catalog.get(subject);
      if (entry) checkRecord(entry, context);
      if (entry?.findings.length || this.#problems.has(subject)) this.#checked.add(subject);
    } else if (this.settings.readable) {
      subject.checkTogether?.(context);
      if (subject.language !== undefined) checkUnattached(subject.language, context);
    }
    const old = this.#findings.get(subject);
    const fresh = context.findings;
    if (!old && !fresh) return;
    for (const handle of [...(old?.keys() ?? []), ...(fresh?.keys() ?? [])]) this.#checked.add(handle);
    if (fresh) this.#findings.set(subject, fresh);
    else this.#findings.delete(subject);
  }

  #collect(handle: Handle): void {
    const entry = this.catalog.get(handle);
    const from = (subject: Subject): Finding[] => this.#findings.get(subject)?.get(handle) ?? [];
    const findings = entry
      ? withoutCode(entry, [
          ...entry.findings,
          ...phraseFindings(entry),
          ...from(handle),
          ...from(entry.kind),
        ])
      : [];
    const problems = entry && findings.length > 0 ? locate(entry, findings) : NONE;
    const old = this.#problems.get(handle) ?? NONE;
    if (problems === old || JSON.stringify(problems) === JSON.stringify(old)) return;
    if (problems.length > 0) this.#problems.set(handle, problems);
    else this.#problems.delete(handle);
    this.#all = undefined;
    this.#topics.change(handle);
    this.#topics.change(undefined);
  }
}
