import type { ImportDeclaration } from '@babel/types';
import { countsOf } from '../../base/maps';
import { memoizeWeak } from '../../base/memoize-weak';
import { isIdentifier } from '../export/identifiers';
import type { ParsedModule } from '../modules/load-modules';
import type { Scope } from '../modules/scope';
import { parentOf } from '../sources/source-files';
import type { Plan } from './plan';
import { quoteText, styleOf } from './style';

/** How often each word stands in a file, which is enough to tell that a name is free or unused. */
export const wordCounts = memoizeWeak(({ text }: ParsedModule): Map<string, number> =>
  countsOf(text.match(/[\w$]+/g) ?? []),
);

/** A name like `wanted` that none of these modules has. A capitalized word anywhere may be a type or a global. */
export function freeName(plan: Plan, scopes: readonly Scope[], wanted: string): string {
  const plain = wanted.replace(/[^\w$]/g, '');
  const stem = isIdentifier(plain) ? plain : `_${plain}`;
  const isTaken = (name: string): boolean =>
    scopes.some(
      (scope) =>
        scope.names.has(name) ||
        [...(plan.drafts.get(scope.module.path)?.names.values() ?? [])].includes(name) ||
        (/^[A-Z]/.test(name) &&
          new RegExp(`(?<![\\w$'"\`])${name.replaceAll('$', '\\$')}(?=[.(<[]|\\s*[={])`).test(
            scope.module.text,
          )),
    );
  let name = stem;
  for (let count = 2; isTaken(name); count++) name = `${stem}${count}`;
  return name;
}

export const importsOf = ({ module }: Scope): ImportDeclaration[] =>
  module.program.body.filter((each) => each.type === 'ImportDeclaration');

/** How a module would name another, with the extension that its other imports have. */
export function specifierFor(scope: Scope, path: string): string {
  const [from, to] = [parentOf(scope.module.path).split('/'), path.split('/')];
  let common = 0;
  while (common < from.length && from[common] === to[common]) common++;
  const relative =
    (common === from.length ? './' : '../'.repeat(from.length - common)) + to.slice(common).join('/');
  const example =
    [...scope.module.links].find(
      ([name, linked]) => name.startsWith('.') && linked.type === 'module' && !linked.json,
    )?.[0] ?? (path.endsWith('js') ? '.js' : '');
  if (/\.[cm]?tsx?$/.test(example)) return relative;
  return /\.[cm]?jsx?$/.test(example)
    ? relative.replace(/ts(x?)$/, 'js$1')
    : relative.replace(/\.[jt]sx?$/, '');
}

function addImport(plan: Plan, scope: Scope, clause: string, from: string): void {
  const { quote, semicolon } = styleOf(scope.module);
  const last = importsOf(scope).at(-1);
  const used = last ? scope.module.text.charAt(last.source.start ?? 0) : quote;
  plan.draft(scope).addStatement(`import ${clause} from ${quoteText(from, used)}${semicolon}`, last);
}

/** Imports an export of the module at `path`, into the braces of another import of it if there is one, and gives its name. */
export function importName(plan: Plan, scope: Scope, name: string, path: string): string {
  const draft = plan.draft(scope);
  const known = draft.names.get(`${path}#${name}`);
  if (known) return known;
  const local = freeName(plan, [scope], name);
  draft.names.set(`${path}#${name}`, local);
  const code = local === name ? name : `${name} as ${local}`;
  const statement = importsOf(scope).find(({ source, importKind, specifiers }) => {
    const linked = scope.module.links.get(source.value);
    return (
      importKind !== 'type' &&
      linked?.type === 'module' &&
      linked.path === path &&
      specifiers.at(-1)?.type === 'ImportSpecifier'
    );
  });
  const { padding } = styleOf(scope.module);
  if (statement) draft.rows(statement).add(code, draft.rows(statement).entries.at(-1));
  else addImport(plan, scope, `{${padding}${code}${padding}}`, specifierFor(scope, path));
  return local;
}

/** The name under which a module imports an asset, which it is made to if it does not. */
export function importAsset(plan: Plan, scope: Scope, path: string, query: string): string {
  const imported = importsOf(scope).find(
    ({ source }) => source.value === path + query && !plan.omits(source),
  );
  const { names } = plan.draft(scope);
  const known = imported?.specifiers[0]?.local.name ?? names.get(path);
  if (known) return known;
  const words = /([^/]*)\.\w+$/.exec(path)?.[1] ?? 'asset';
  const name = freeName(
    plan,
    [scope],
    words.replace(/[^a-z\d]+(.?)/gi, (_, next: string) => next.toUpperCase()),
  );
  names.set(path, name);
  addImport(plan, scope, name, path + query);
  return name;
}
