import { getOrCreate } from '../../base/maps';
import type { Catalog } from './catalog';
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
    getOrCreate(this.findings, entry.handle, () => []).push(finding);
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
}
