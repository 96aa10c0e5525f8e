import { memoizeWeak } from '../../base/memoize-weak';
import { noun, quoted } from '../../base/wording';
import { stemOf } from '../store/draft';
import type { Catalog } from './catalog';
import type { CheckContext } from './check-context';
import type { Entry } from './entry';
import { idPathOf, isNamedAfter, KEYS_PATH, keysOf, pathForId } from './identity';
import { describeHome } from './linked';
import type { Settings } from './settings';

/** The record that has a better claim to a name. An id goes before an alias. */
function holderOf(catalog: Catalog, entry: Entry, name: string): Entry | undefined {
  const { kind } = entry;
  const first = kind.wideIds ? catalog.find(kind.name, name) : catalog.recordsWithId(kind.name, name)[0];
  return first === entry ? undefined : first;
}

function fileNameFault(catalog: Catalog, entry: Entry): string | undefined {
  const { kind, id, draft } = entry;
  const stem = stemOf(draft.path);
  const wanted = (): string => quoted(`${stemOf(pathForId(catalog, kind, id, { self: entry }))}.json`);
  if (!isNamedAfter(kind, id, stem)) return `The file is not named after its id; it should be ${wanted()}.`;
  if (!kind.wideIds) return undefined;
  const twin = catalog
    .inFilesNamed(kind.name, stem)
    .find(({ draft: { path } }) => path < draft.path && path.toLowerCase() === draft.path.toLowerCase());
  return twin && `Windows and macOS take this file for ${twin.draft.path}; it should be ${wanted()}.`;
}

const kindsKnownByPosition = memoizeWeak(
  ({ registry }: Settings) =>
    new Set([...registry.values()].filter(({ knownBy }) => knownBy === 'position').map(({ name }) => name)),
);

/** A game finds such a record by counting, so a reference to one that has moved would lead it to another. */
export function checkPositions(entry: Entry, context: CheckContext): void {
  const { catalog, settings } = context;
  const counted = kindsKnownByPosition(settings);
  if (counted.size === 0) return;
  const isCounted = (kind: string): boolean => counted.has(kind);
  for (const mention of entry.references) {
    const { of, among, name, path, prefix } = mention;
    if (prefix !== '' || !(among ? among.some(isCounted) : isCounted(of))) continue;
    const kind = catalog.kindNamedBy(mention);
    const target = kind !== undefined && isCounted(kind) ? catalog.find(kind, name) : undefined;
    const position = target?.hasId ? catalog.positionOf(target) : undefined;
    if (!target || position === undefined || String(position) === name) continue;
    context.report(entry, {
      code: 'moved-position',
      path,
      message: `The ${noun(target.kind.singular)} that was at position ${name} is now at ${position}.`,
      quickFixes: [{ type: 'renumber', kind: target.kind.name }],
    });
  }
}

/** Checks a record's id, aliases and file name. Returns false for a record whose id is another's. */
export function checkIdentity(entry: Entry, context: CheckContext): boolean {
  if (!entry.hasId) return true;
  const { catalog } = context;
  const path = idPathOf(entry.kind);
  const original = holderOf(catalog, entry, entry.id);
  if (original) {
    const how =
      original.id === entry.id ? '' : ` as ${quoted(original.id)}; ids that differ only in case clash`;
    const message = `The id ${quoted(entry.id)} is already taken by ${describeHome(original)}${how}.`;
    context.report(entry, { code: 'duplicate-id', path, message });
    return false;
  }
  const fault = entry.link ? undefined : fileNameFault(catalog, entry);
  if (fault)
    context.report(entry, { code: 'file-name', path, message: fault, quickFixes: [{ type: 'follow-id' }] });
  keysOf(entry.kind, entry.value).forEach((key, at) => {
    const holder = holderOf(catalog, entry, key);
    if (!holder) return;
    const message = `The key ${quoted(key)} is already taken by ${describeHome(holder)}.`;
    context.report(entry, {
      code: 'duplicate-id',
      path: [...KEYS_PATH, at],
      message,
      quickFixes: [{ type: 'remove' }],
    });
  });
  return true;
}
