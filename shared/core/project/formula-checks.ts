import { formatPath, getOwn, isObject, type Json } from '../../../schemas/base/json-value';
import { didYouMean, formatList, nearest, noun, quoted } from '../../base/wording';
import { brief } from '../../rules';
import type { Catalog } from './catalog';
import type { CheckContext } from './check-context';
import type { Entry } from './entry';
import type { FieldRead } from './figure-group';
import { namesIn, type NameUse, type Reach } from './formula-names';
import { evaluateFormula, readsOf, type FormulaResult } from './formula-results';
import type { Registry } from './kind';

const MOST_QUOTED = 6;

/** X4: a check with no value passes. */
export const breaksCheck = ({ value }: FormulaResult): boolean => value !== null && !value;

function describeRead(
  { label, value, source }: FieldRead,
  entry: Entry,
  name: (kind: string, id: string) => string,
): string {
  const owner =
    !source || (source.kind === entry.kind.name && source.id === entry.id)
      ? ''
      : ` of ${name(source.kind, source.id)}`;
  const shown = value === null ? 'absent' : typeof value === 'number' ? brief(value) : quoted(String(value));
  return `${label ?? quoted(formatPath(source?.path ?? []))}${owner} is ${shown}`;
}

/** Runs the project's own checks of a record. A problem stands at the first of the record's fields that was read. */
export function runOwnChecks(entry: Entry, context: CheckContext): void {
  const { catalog } = context;
  for (const { code, severity, message, tree } of (entry.value && entry.kind.ownChecks) ?? []) {
    const result = evaluateFormula(catalog, entry, tree);
    if (result.refusal)
      context.report(entry, {
        code: 'own-check',
        path: [],
        declared: { code, severity },
        message: `The check ${quoted(code)} was not run. ${result.refusal}`,
      });
    if (!breaksCheck(result)) continue;
    const reads = readsOf(catalog, entry, tree);
    const say = (name: (kind: string, id: string) => string): string => {
      const values = reads.slice(0, MOST_QUOTED).map((read) => describeRead(read, entry, name));
      return values.length > 0 ? `${message} Here ${formatList(values, 'and')}.` : message;
    };
    const first = reads.find(
      ({ source }) => source?.kind === entry.kind.name && source.id === entry.id && source.path.length > 0,
    );
    context.report(entry, {
      code: 'own-check',
      declared: { code, severity },
      path: first?.source?.path ?? [],
      message: say((_kind, id) => quoted(id)),
      inWords: say((kind, id) => `“${catalog.titleOf(kind, id)}”`),
    });
  }
}

function holds(value: Json | undefined, keys: readonly string[]): boolean {
  const [key, ...rest] = keys;
  if (key === undefined) return value !== undefined;
  if (Array.isArray(value)) return value.some((item) => holds(item, keys));
  return isObject(value) && holds(getOwn(value, key), rest);
}

function isKnown(catalog: Catalog, registry: Registry, { kind, keys, field }: Reach): boolean {
  const [key = ''] = keys;
  const declared = registry.get(kind);
  if (!declared || (keys.length === 1 && (field || key === 'id' || declared.formulas?.has(key)))) return true;
  const entries = catalog.all(kind);
  return entries.length === 0 ? field !== undefined : entries.some(({ value }) => holds(value, keys));
}

/** Says that a name in a formula is no kind, or a field that no record has. */
export function unknownName(catalog: Catalog, registry: Registry, use: NameUse): string | undefined {
  if (use.type === 'kind')
    return registry.has(use.name)
      ? undefined
      : `There is no kind ${quoted(use.name)}.${didYouMean(nearest(use.name, registry.keys()))}`;
  const [reach] = use.type === 'field' ? use.reaches : [];
  if (use.type !== 'field' || !reach || use.reaches.some((each) => isKnown(catalog, registry, each)))
    return undefined;
  const kind = registry.get(reach.kind);
  const fields = Object.entries(kind?.field.fields ?? {});
  const others =
    reach.keys.length === 1
      ? [...fields.map(([key]) => key), ...(kind?.formulas?.keys() ?? []), 'previous']
      : [];
  const [holder] =
    fields.find(([, field]) => field.type === 'group' && Object.hasOwn(field.fields, use.name)) ?? [];
  const meant =
    holder === undefined || others.length === 0 ? nearest(use.name, others) : `${holder}.${use.name}`;
  return `No ${noun(kind?.singular ?? reach.kind)} has ${quoted(reach.keys.join('.'))}.${didYouMean(meant)}`;
}

/** Warns, in the settings, of the first unknown name in each formula. */
export function checkFormulaNames(settingsEntry: Entry, context: CheckContext): void {
  const { catalog, settings } = context;
  for (const { kind, tree, path } of settings.formulas) {
    const message = namesIn(settings.registry, kind, tree)
      .uses.map((use) => unknownName(catalog, settings.registry, use))
      .find(Boolean);
    if (message) context.report(settingsEntry, { code: 'unknown-name', path, message });
  }
}
