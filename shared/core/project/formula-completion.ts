/** What could follow in a formula that is being typed. */
import { getOwn, isObject, type Json } from '../../../schemas/base/json-value';
import { parseFormula } from '../../base/parse-formula';
import { FORMULA_FUNCTIONS, type FormulaFunction } from '../../rules/formula-functions';
import { insidesOf, isPlainName, namesIn, type Reach } from './formula-names';
import type { Project } from './project';
import { recordKinds } from './settings';

/** Fields that nobody declared are looked for in this many records. */
const SAMPLED = 100;

export interface Completion {
  /** Where the unfinished word starts. */
  start: number;
  words: string[];
  /** The function whose brackets the caret is in. */
  within?: FormulaFunction;
}

interface OpenBracket {
  /** The name before it, if it starts a call. */
  name: string;
  /** Where each argument so far starts. */
  starts: number[];
}

/** The innermost bracket that a text leaves open, and where a quote that it leaves open starts. */
function openParts(text: string): { bracket?: OpenBracket; quote?: number } {
  const open: OpenBracket[] = [];
  for (const { 0: token, index } of text.matchAll(/'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|\w+\(?|[^\s\w]/g)) {
    if (token === "'" || token === '"') return { bracket: open.at(-1), quote: index };
    if (/^\w*[([]$/.test(token)) open.push({ name: token.slice(0, -1), starts: [index + token.length] });
    else if (token === ')' || token === ']') open.pop();
    else if (token === ',') open.at(-1)?.starts.push(index + 1);
  }
  return { bracket: open.at(-1) };
}

/** The names, dots and brackets that a text ends with, such as `all('heroes').stats`. */
function lastOperand(text: string): string {
  let [start, depth] = [text.length, 0];
  for (; start > 0; start--) {
    const char = text.charAt(start - 1);
    if (')]'.includes(char)) depth++;
    else if (depth > 0 && '(['.includes(char)) depth--;
    else if (depth === 0 && !/[\p{L}\d_$.]/u.test(char)) break;
  }
  return text.slice(start);
}

function keysHeld(value: Json | undefined, keys: readonly string[]): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => keysHeld(item, keys));
  if (!isObject(value)) return [];
  const [key, ...rest] = keys;
  return key === undefined ? Object.keys(value) : keysHeld(getOwn(value, key), rest);
}

function namesInside({ catalog, settings: { registry } }: Project, reaches: readonly Reach[]): string[] {
  return reaches
    .flatMap((reach) => insidesOf(registry, reach))
    .flatMap(({ kind, keys, field }) => [
      ...Object.keys(field?.type === 'group' ? field.fields : {}),
      ...((keys.length === 0 && registry.get(kind)?.formulas?.keys()) || []),
      ...catalog
        .handlesOf(kind)
        .slice(0, SAMPLED)
        .flatMap((handle) => keysHeld(catalog.get(handle)?.value, keys)),
    ])
    .filter((name) => isPlainName(name) && !name.startsWith('$'));
}

/** `before` is the formula up to the caret. */
export function completeFormula(project: Project, kind: string, before: string): Completion {
  const { registry } = project.settings;
  const { bracket, quote } = openParts(before);
  const start =
    quote === undefined
      ? before.length - (lastOperand(before).match(/[\p{L}\d_$]*$/u)?.[0].length ?? 0)
      : quote + 1;
  const [head, typed] = [before.slice(0, start), before.slice(start)];
  const fieldsOf = (text: string): string[] => {
    const { tree } = parseFormula(text);
    return tree ? namesInside(project, namesIn(registry, kind, tree).reaches) : [];
  };
  const offered = (): string[] => {
    if (quote !== undefined) {
      const [mark, [first = 0, second = 0, third] = []] = [before.charAt(quote), bracket?.starts];
      if (bracket?.name === 'all') return recordKinds(registry).map(({ name }) => `${name}${mark})`);
      if (bracket?.name !== 'where' || second === 0 || third !== undefined) return [];
      return fieldsOf(before.slice(first, second - 1)).map((name) => `${name}${mark}, `);
    }
    if (head.endsWith('.')) return fieldsOf(lastOperand(head.slice(0, -1)));
    if (typed === '' && before.trim() !== '') return [];
    return [
      ...namesInside(project, [{ kind, keys: [], field: registry.get(kind)?.field }]),
      'previous',
      ...Object.keys(FORMULA_FUNCTIONS).map((name) => (name === 'all' ? "all('" : `${name}(`)),
    ];
  };
  const words = [...new Set(offered())].filter((word) => word.toLowerCase().startsWith(typed.toLowerCase()));
  return {
    start,
    words: words.includes(typed) ? [] : words,
    within: getOwn<FormulaFunction>(FORMULA_FUNCTIONS, bracket?.name ?? ''),
  };
}
