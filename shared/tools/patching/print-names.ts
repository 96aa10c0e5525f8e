/** L3: writes a value as the enum member or the asset import that the game would use for it. */
import { quoted } from '../../base/wording';
import { ASSET } from '../modules/load-modules';
import type { Scope } from '../modules/scope';
import type { Key, Site } from '../modules/trace';
import type { SourceObject } from '../sources/source-value';
import { Refusal } from './edits';
import { importAsset, importName, importsOf, wordCounts } from './imports';
import { assetPathOf, isDeclaredEnum, isEnum, memberAt, memberNamed, namedUnder } from './names';
import { ancestorsOf, codeAt, endOf, startOf, traceOf } from './places';
import type { Plan } from './plan';
import { chainFrom } from './provenance';
import { isPlainKey, quoteText, styleOf } from './style';

export function accessor(key: Key, { module }: Scope): string {
  if (typeof key === 'number') return `[${key}]`;
  return isPlainKey(key) ? `.${key}` : `[${quoteText(key, styleOf(module).quote)}]`;
}

/** The text of `outer` with `inner` replaced. */
export function around(outer: Site, inner: Site['node'], code: string): string {
  const { text } = outer.scope.module;
  return text.slice(startOf(outer.node), startOf(inner)) + code + text.slice(endOf(inner), endOf(outer.node));
}

/** What an enum is called at `here`. Only a TypeScript enum is worth an import, since no literal has its type. */
function enumName(plan: Plan, owner: SourceObject, here: Site, example?: Site): string | undefined {
  const { scope } = here;
  const home = traceOf(here.scope).sites.get(owner);
  if (home?.scope === scope && startOf(home.node) > startOf(here.node)) return undefined;
  const core = example && traceOf(here.scope).core(example.node);
  if (example?.scope === scope && core && 'object' in core) return codeAt({ node: core.object, scope });
  const local = [...scope.names].find(([, value]) => value() === owner)?.[0];
  if (local) return local;
  const isExported = home && ancestorsOf(home)[0]?.type === 'ExportNamedDeclaration';
  if (home?.node.type !== 'TSEnumDeclaration' || !isExported || !/tsx?$/.test(scope.module.path))
    return undefined;
  return importName(plan, scope, home.node.id.name, home.scope.module.path);
}

function asMember(
  plan: Plan,
  value: string | number,
  here: Site,
  owner?: SourceObject,
  example?: Site,
): string | undefined {
  const member = owner && memberNamed(owner, value);
  const name = owner && member !== undefined ? enumName(plan, owner, here, example) : undefined;
  if (name === undefined || member === undefined) return undefined;
  const core = example && traceOf(here.scope).core(example.node);
  if (example && core?.type === 'MemberExpression' && core.computed && core.property.type === 'StringLiteral')
    return `${name}[${quoteText(member, example.scope.module.text.charAt(startOf(core.property)))}]`;
  return name + accessor(member, here.scope);
}

function asAsset(plan: Plan, value: string, here: Site, example: Site): string | undefined {
  const path = assetPathOf(traceOf(here.scope), example);
  if (path?.node.type !== 'StringLiteral' || !ASSET.test(value)) return undefined;
  const core = traceOf(here.scope).core(example.node);
  const spelled = quoteText(value, codeAt(path).charAt(0));
  if (core.type !== 'Identifier') return around({ ...example, node: core }, path.node, spelled);
  const query = /\?.*/.exec(path.node.value)?.[0] ?? '';
  const isImported = importsOf(here.scope).some(({ source }) => source.value === value + query);
  const isOnlyUse = example.node === here.node && path.scope === here.scope && usesOf(path, core.name) === 1;
  if (isImported || !isOnlyUse) return importAsset(plan, here.scope, value, query);
  plan.omitted.add(path.node);
  plan.draft(here.scope).replace(path.node, quoteText(value + query, codeAt(path).charAt(0)));
  return core.name;
}

/** How often a name is written outside the import whose path this is. */
function usesOf(path: Site, name: string): number {
  const inPath = codeAt(path)
    .split(/[^\w$]+/)
    .filter((word) => word === name).length;
  return (wordCounts(path.scope.module).get(name) ?? 0) - inPath - 1;
}

/** `model` is the value that it replaces or follows, and `field` the name that it stands under. */
export function printNamed(
  plan: Plan,
  value: string | number,
  here: Site,
  model?: Site,
  field?: Key,
): string | undefined {
  const { scope } = here;
  const trace = traceOf(scope);
  if (scope.module.json) return undefined;
  const isReplacing = model?.node === here.node;
  const following = (example: Site, isNear: boolean): string | undefined => {
    const member = memberAt(trace, example);
    if (member)
      return member.isEnum || isNear ? asMember(plan, value, here, member.owner, example) : undefined;
    return typeof value === 'string' ? asAsset(plan, value, here, example) : undefined;
  };
  const chain = model ? chainFrom(trace, model) : [];
  for (const example of chain) {
    const code = following(example, isReplacing && example === model);
    if (code) return code;
  }
  if (isReplacing && model && value !== '' && assetPathOf(trace, model))
    throw new Refusal(
      `${quoted(codeAt(model))} is an imported asset, and ${quoted(value)} is not the path of one.`,
      scope.at(model.node),
    );
  const old = model && trace.core(model.node);
  const literal = old?.type === 'StringLiteral' || old?.type === 'NumericLiteral' ? old.value : undefined;
  // Where a literal could have been a name, the author prefers literals.
  const prefersLiteral = (owner?: SourceObject): boolean =>
    literal !== undefined &&
    (owner ? memberNamed(owner, literal) !== undefined : ASSET.test(String(literal)));
  const examples = namedUnder(trace).get(field ?? '') ?? [];
  for (const example of examples.toSorted((a, b) => Number(b.scope === scope) - Number(a.scope === scope))) {
    const owner = memberAt(trace, example)?.owner;
    const applies =
      example.scope === scope || (owner && literal === undefined && isDeclaredEnum(trace, owner));
    const code = applies && !prefersLiteral(owner) && following(example, false);
    if (code) return code;
  }
  // An enum that is imported and never used lost its last use to an earlier edit.
  for (const { specifiers, source } of typeof value === 'string' ? importsOf(scope) : [])
    for (const { local } of specifiers) {
      const owner =
        usesOf({ node: source, scope }, local.name) === 0 ? scope.names.get(local.name)?.() : undefined;
      const code = isEnum(trace, owner) && !prefersLiteral(owner) && asMember(plan, value, here, owner);
      if (code) return code;
    }
  return undefined;
}
