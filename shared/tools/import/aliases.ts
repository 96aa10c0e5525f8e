import { isObject, type JsonObject } from '../../../schemas/base/json-value';
import { countsOf } from '../../base/maps';
import { pluralize, quoted } from '../../base/wording';
import type { ImportCollector } from './collector';
import type { Incoming } from './plan';

function noteAliases({ plan }: ImportCollector, aliases: readonly string[], fate: string): void {
  if (aliases.length === 0) return;
  const examples = `${aliases.slice(0, 5).join(', ')}${aliases.length > 5 ? ' and more' : ''}`;
  plan.notes.push(`${pluralize(aliases.length, 'alias', 'aliases')} ${fate}: ${examples}.`);
}

/** Leaves each record the keys that can be its aliases: those that no other record answers to. */
export function settleAliases(collector: ImportCollector, records: readonly Incoming[]): Incoming[] {
  const claims = countsOf(records.flatMap(({ id, keys = [] }) => [...new Set([id, ...keys])]));
  const { wideIds } = collector.kind;
  const [kept, dropped]: [string[], string[]] = [[], []];
  const settled = records.map((record) => {
    const { id, keys } = record;
    const usable = keys?.filter((key) => {
      const isUsable = key === id || (wideIds && claims.get(key) === 1);
      if (key !== id) (isUsable ? kept : dropped).push(`${quoted(key)} for ${quoted(id)}`);
      return isUsable;
    });
    return { ...record, keys: usable };
  });
  noteAliases(collector, kept, 'kept, for a `byId` export');
  noteAliases(
    collector,
    dropped,
    `not kept, since ${wideIds ? 'another record has that key or id' : 'only your own kinds have aliases'}`,
  );
  return settled;
}

/** A record that stood under keys has just those. One from a list or a sheet keeps what it had. */
export function withKeys(value: JsonObject, { kind, id, keys = [] }: Incoming): JsonObject {
  const { $editor = {}, ...content } = value;
  if (!kind.wideIds || keys.length === 0 || !isObject($editor)) return value;
  if (keys.some((key) => key !== id)) return { ...value, $editor: { ...$editor, keys } };
  const { keys: old, ...rest } = $editor;
  if (old === undefined) return value;
  return Object.keys(rest).length > 0 ? { ...value, $editor: rest } : content;
}
