/** Works formulas out for records, and remembers each result until something that it read has changed. */
import { getOrCreate } from '../../base/maps';
import { memoizeWeak } from '../../base/memoize-weak';
import { derive } from '../../base/tracking';
import { compileFormula, type CompiledFormula, type Formula } from '../../rules/formula';
import { scalarOf, type FormulaValue, type FormulaScalar } from '../../rules/formula-values';
import type { Catalog } from './catalog';
import type { Entry } from './entry';
import type { FieldRead } from './figure-group';
import type { FormulaField } from './kind';
import { RecordScope, TooMuchWork } from './formula-scope';

export interface FormulaResult {
  value: FormulaScalar;
  /** Why it was not worked out. */
  refusal?: string;
}

/**
 * The steps of a chain such as `avg(where(all('heroes'), 'rarity', rarity).hp)`, outermost first. Its result is the
 * same for all records that give its `where` the same values.
 */
function chainOf(node: Formula | undefined): Formula[] | undefined {
  if (node?.type === 'call' && node.name === 'all') return [node];
  const isStep =
    node?.type === 'call'
      ? node.name === 'where' || node.args.length === 1
      : node?.type === 'member' && node.key.type === 'literal';
  const rest =
    isStep && chainOf(node?.type === 'member' ? node.of : node?.type === 'call' ? node.args[0] : undefined);
  return node && rest ? [node, ...rest] : undefined;
}

const wantedBy = (step: Formula): Formula | undefined =>
  step.type === 'call' && step.name === 'where' && step.args[2]?.type !== 'literal'
    ? step.args[2]
    : undefined;

/** A chain with values written in for what its `where` steps look for. Steps that need none stay the same nodes. */
function withValues(
  [step, ...rest]: readonly Formula[],
  values: ReadonlyMap<Formula, FormulaScalar>,
): Formula {
  if (!step) throw new Error('A chain has at least one step.');
  if (![step, ...rest].some(wantedBy)) return step;
  const inner = withValues(rest, values);
  if (step.type !== 'call') return { ...step, of: inner } as Formula;
  const args = step.args.map((arg, at): Formula =>
    at === 0 ? inner : values.has(arg) ? { type: 'literal', value: values.get(arg) ?? null } : arg,
  );
  return { ...step, args };
}

const sharedResults = memoizeWeak((_node: Formula) => new WeakMap<Catalog, () => FormulaValue>());

/** Lets all records share the result of a chain, so that an average over a kind is worked out once. */
function share(node: Formula, compiled: CompiledFormula): CompiledFormula {
  const chain = chainOf(node);
  if (!chain) return compiled;
  const wanted = chain.flatMap((step) => wantedBy(step) ?? []);
  if (wanted.length > 0) {
    const readers = wanted.map((each) => compileFormula(each, share));
    const variants = new Map<string, CompiledFormula>();
    return (scope) => {
      const values = readers.map((read) => scalarOf(read(scope)));
      const filled = (): Formula =>
        withValues(chain, new Map(wanted.map((each, at) => [each, values[at] ?? null])));
      return getOrCreate(variants, JSON.stringify(values), () => compileFormula(filled(), share))(scope);
    };
  }
  return (given) => {
    const scope = given as RecordScope;
    const result = sharedResults(node).get(scope.catalog) ?? derive(() => compiled(scopeFor(scope.catalog)));
    sharedResults(node).set(scope.catalog, result);
    const [value, all] = [result(), chain.at(-1)];
    const kind = all?.type === 'call' && all.args[0]?.type === 'literal' ? all.args[0].value : '';
    if (node.type === 'call' && scalarOf(value) !== null)
      scope.reads?.push({ label: `${node.name} over ${kind}`, value: scalarOf(value) });
    return value;
  };
}

const compiledOf = memoizeWeak((tree: Formula) => compileFormula(tree, share));

function valueIn(tree: Formula, scope: RecordScope): FormulaScalar {
  const value = scalarOf(compiledOf(tree)(scope));
  return value === 0 ? 0 : value;
}

const scopeFor = (catalog: Catalog, entry?: Entry): RecordScope =>
  new RecordScope(catalog, (other, key) => fieldValue(catalog, other, key), entry);

function runningValues(
  catalog: Catalog,
  kind: string,
  key: string,
  tree: Formula,
): Map<string, FormulaScalar> {
  const values = new Map<string, FormulaScalar>();
  const valueOf = (other: Entry, name: string): FormulaScalar =>
    other.kind.name === kind && name === key
      ? (values.get(other.handle) ?? null)
      : fieldValue(catalog, other, name);
  for (const entry of catalog.all(kind))
    values.set(entry.handle, valueIn(tree, new RecordScope(catalog, valueOf, entry)));
  return values;
}

/** By record or, for a running formula, by kind. A field belongs to one project's settings, and so to one catalog. */
const gettersOf = memoizeWeak(
  (_field: FormulaField) => new WeakMap<object, () => FormulaScalar | Map<string, FormulaScalar>>(),
);

function fieldValue(catalog: Catalog, entry: Entry, key: string): FormulaScalar {
  const field = entry.kind.formulas?.get(key);
  const tree = field?.tree;
  if (!tree) return null;
  const subject = field.isRunning ? entry.kind : entry;
  const get = getOrCreate(gettersOf(field), subject, () =>
    derive(() =>
      field.isRunning
        ? runningValues(catalog, entry.kind.name, key, tree)
        : valueIn(tree, scopeFor(catalog, entry)),
    ),
  );
  const result = get();
  return result instanceof Map ? (result.get(entry.handle) ?? null) : result;
}

function unlessRefused(compute: () => FormulaScalar): FormulaResult {
  try {
    return { value: compute() };
  } catch (error) {
    if (error instanceof TooMuchWork) return { value: null, refusal: error.message };
    throw error;
  }
}

/** The value of one of a record's formula fields. */
export function formulaResult(catalog: Catalog, entry: Entry, key: string): FormulaResult {
  return unlessRefused(() => fieldValue(catalog, entry, key));
}

/**
 * Works out any formula for a record, such as a check or one that is being typed. `reads` gains the values that it
 * read. `given` holds names in place of the record's fields, such as `level` and `hero` in a party.
 */
export function evaluateFormula(
  catalog: Catalog,
  entry: Entry,
  tree: Formula,
  options?: Partial<Pick<RecordScope, 'reads' | 'given'>>,
): FormulaResult {
  return unlessRefused(() => valueIn(tree, Object.assign(scopeFor(catalog, entry), options)));
}

/** The values that a formula reads for a record, each once. */
export function readsOf(catalog: Catalog, entry: Entry, tree: Formula): FieldRead[] {
  const reads: FieldRead[] = [];
  evaluateFormula(catalog, entry, tree, { reads });
  return [...new Map(reads.map((read) => [JSON.stringify(read), read])).values()];
}
