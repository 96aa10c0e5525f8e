import { parseFormula } from '../../base/parse-formula';
import { FORMULA_FUNCTIONS } from '../../rules/formula-functions';
import { insidesOf, namesIn } from './formula-names';
import type { Registry } from './kind';

/** The names, dots and brackets that a text ends with, such as `all('heroes').stats`. */
function lastOperand(text: string): string {
  let [start, depth] = [text.length, 0];
  for (; start > 0; start--) {
    const char = text.charAt(start - 1);
    if (')]'.includes(char)) depth++;
    else if (depth > 0 && '(['.includes(char)) depth--;
    else if (depth === 0 && !/[\w$.]/.test(char)) break;
  }
  return text.slice(start);
}

/** The words that could finish the text before the caret, and where the unfinished one starts. */
export function completeFormula(
  registry: Registry,
  kind: string,
  before: string,
): { start: number; words: string[] } {
  const start = before.search(/[\w$]*$/);
  const [head, typed] = [before.slice(0, start), before.slice(start)];
  const isMember = head.endsWith('.');
  const { tree } = parseFormula(lastOperand(head.slice(0, -1)));
  const own = [{ kind, keys: [], field: registry.get(kind)?.field }];
  const fields = (isMember ? (tree ? namesIn(registry, kind, tree).reaches : []) : own)
    .flatMap((reach) => insidesOf(registry, reach))
    .flatMap(({ kind: owner, keys, field }) => [
      ...Object.keys(field?.type === 'group' ? field.fields : {}),
      ...((keys.length === 0 && registry.get(owner)?.formulas?.keys()) || []),
    ]);
  const others = isMember ? [] : ['previous', ...Object.keys(FORMULA_FUNCTIONS).map((name) => `${name}(`)];
  const words = [...new Set([...fields, ...others])].filter(
    (word) => !word.startsWith('$') && word.toLowerCase().startsWith(typed.toLowerCase()),
  );
  return { start, words: (typed === '' && !isMember) || words.includes(typed) ? [] : words };
}
