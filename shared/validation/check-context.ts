import type { Catalog, Use } from '../project/catalog';
import type { Entry } from '../project/entry';
import { isExternal, type Settings } from '../project/settings';
import type { Mention } from './fields';
import type { Handle } from '../store/draft';
import type { Finding } from './problem';

const ANYTHING = 'anything';
const ID_TOPIC = /^id ([^/]*)\/(.*)$/s;

const addressOf = (kind: string, id: string): string => `${kind}/${id}`;

/** The records that a topic affects without their having asked: those that hold an id, or refer to it. */
export function boundTo(topic: string, catalog: Catalog): Entry[] {
  const [, kind, id] = ID_TOPIC.exec(topic) ?? [];
  return kind === undefined || id === undefined
    ? []
    : [...catalog.claimants(kind, id), ...catalog.usersOf(kind, id)];
}

/** What a change to a record can affect. A check that asked about one of these topics runs again. */
export function topicsOfChange(old: Entry | undefined, entry: Entry | undefined): string[] {
  const renamed =
    old?.draft.path !== entry?.draft.path ||
    old?.hasId !== entry?.hasId ||
    old?.names.join() !== entry?.names.join();
  const topics = [ANYTHING];
  for (const side of [old, entry]) {
    if (!side) continue;
    const keys = side.names.map((name) => addressOf(side.kind.name, name));
    topics.push(`all ${side.kind.name}`, ...keys.map((key) => `record ${key}`));
    if (renamed) topics.push(`ids ${side.kind.name}`, ...keys.map((key) => `id ${key}`));
    for (const field of Object.keys(side.value ?? {})) {
      if (old?.value?.[field] !== entry?.value?.[field])
        topics.push(`field ${addressOf(side.kind.name, field)}`);
    }
    for (const { of, name } of side.references) topics.push(`uses ${addressOf(of, name)}`);
  }
  return topics;
}

/** A check's only view of other records. It notes each question, which is how edits re-check so little. */
export class CheckContext {
  readonly topics = new Set<string>();
  readonly findings = new Map<Handle, Finding[]>();

  constructor(
    private readonly catalog: Catalog,
    readonly settings: Settings,
  ) {}

  report(entry: Entry, finding: Finding): void {
    const findings = this.findings.get(entry.handle);
    if (findings) findings.push(finding);
    else this.findings.set(entry.handle, [finding]);
  }

  exists(kind: string, id: string): boolean {
    this.topics.add(`id ${addressOf(kind, id)}`);
    return this.catalog.find(kind, id) !== undefined;
  }

  /** For a reference that the checked record itself makes, which the catalog already indexes. */
  dangles({ of, name }: Mention): boolean {
    if (this.catalog.find(of, name) || isExternal(this.settings, of, name)) return false;
    // A folder that could not be read stands in the catalog under its own name, and is the one problem.
    this.topics.add(`id ${addressOf(of, of)}`);
    return this.catalog.find(of, of)?.draft.path !== of;
  }

  /** The record that the checked one is a duplicate of, if it is one. */
  originalOf(entry: Entry): Entry | undefined {
    const [first] = this.catalog.claimants(entry.kind.name, entry.id);
    return entry.hasId && first !== entry ? first : undefined;
  }

  nearestId(kind: string, misspelt: string): string | undefined {
    this.topics.add(`ids ${kind}`);
    return this.catalog.nearestId(kind, misspelt);
  }

  find(kind: { name: string }, id: string): Entry | undefined {
    this.topics.add(`record ${addressOf(kind.name, id)}`);
    return this.catalog.find(kind.name, id);
  }

  /** Without duplicates, which have one problem already. */
  all(kind: { name: string }): Entry[] {
    this.topics.add(`all ${kind.name}`);
    return this.catalog
      .all(kind.name)
      .filter((entry) => !entry.hasId || this.catalog.claimants(kind.name, entry.id)[0] === entry);
  }

  /** For a check that needs a few fields of a large kind. Edits to its other fields do not run it again. */
  distinct(kind: { name: string }, fields: readonly string[]): Entry[] {
    for (const field of fields) this.topics.add(`field ${addressOf(kind.name, field)}`);
    return this.catalog.distinct(kind.name, fields);
  }

  usesOf(kind: { name: string }, id: string): Use[] {
    this.topics.add(`uses ${addressOf(kind.name, id)}`);
    return this.catalog.usesOf(kind.name, id);
  }

  /** The check then runs after every edit, so ask only once something is already amiss. */
  everything(): Entry[] {
    this.topics.add(ANYTHING);
    return [...this.catalog.entries()];
  }
}
