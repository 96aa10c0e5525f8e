import type { Catalog, Use } from './catalog';
import type { Entry } from './entry';
import type { Settings } from './settings';
import type { Handle } from '../store/draft';
import type { Finding } from '../problems/problem';

/** What a check reads other records from, and reports to. It runs again when something that it read changes. */
export class CheckContext {
  findings: Map<Handle, Finding[]> | undefined;

  constructor(
    readonly catalog: Catalog,
    readonly settings: Settings,
  ) {}

  report(entry: Entry, finding: Finding): void {
    this.findings ??= new Map();
    const findings = this.findings.get(entry.handle);
    if (findings) findings.push(finding);
    else this.findings.set(entry.handle, [finding]);
  }

  find(kind: { name: string }, id: string): Entry | undefined {
    return this.catalog.find(kind.name, id);
  }

  /** Without duplicates, which have one problem already. */
  all(kind: { name: string }): Entry[] {
    return this.catalog
      .all(kind.name)
      .filter((entry) => !entry.hasId || this.catalog.recordsWithId(kind.name, entry.id)[0] === entry);
  }

  usesOf(kind: { name: string }, id: string): Use[] {
    return this.catalog.usesOf(kind.name, id);
  }
}
