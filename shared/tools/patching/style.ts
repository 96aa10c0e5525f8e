/** How a file, or one pair of brackets in it, is written. */
import type { Node } from '@babel/types';
import { memoizeWeak } from '../../base/memoize-weak';
import { capitalize } from '../../base/wording';
import type { ParsedModule } from '../modules/load-modules';
import type { Site } from '../modules/trace';
import { endOf, startOf } from './places';

export const COMMENT = /\/\/[^\r\n]*|\/\*[\s\S]*?\*\//g;
export const hasBreak = (text: string): boolean => /[\r\n]/.test(text);
/** Whether a key needs no quotes. Unlike a variable's name, it may be a reserved word. */
export const isPlainKey = (text: string): boolean => /^[A-Za-z_$][\w$]*$/.test(text);

export interface FileStyle {
  lineEnding: string;
  indent: string;
  quote: string;
  semicolon: string;
  /** What follows a colon, and what pads braces on one line. */
  space: string;
  padding: string;
}

export const styleOf = memoizeWeak(({ text, json }: ParsedModule): FileStyle => {
  const code = text
    .slice(0, 20_000)
    .replace(/(["'`])(?:\\.|(?!\1)[^\\\r\n])*\1|\/\/.*|\/\*[\s\S]*?\*\//g, '$1');
  const count = (pattern: RegExp): number => code.match(pattern)?.length ?? 0;
  return {
    lineEnding: /\r\n|\r|\n/.exec(text)?.[0] ?? '\n',
    indent: /^[ \t]+(?=\S)/m.exec(code)?.[0] ?? '  ',
    quote: json || count(/"/g) > count(/'/g) ? '"' : "'",
    semicolon: /;[ \t]*$/m.test(code) ? ';' : '',
    space: count(/:\S/g) > count(/:\s/g) ? '' : ' ',
    padding: count(/\{[^\s}]/g) > count(/\{ +\S/g) ? '' : ' ',
  };
});

export function lineStartAt(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && !hasBreak(text.charAt(start - 1))) start--;
  return start;
}

export const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(lineStartAt(text, offset), offset))?.[0] ?? '';

export function childNodes(node: Node): Node[] {
  if (node.type === 'ObjectExpression') return node.properties;
  return node.type === 'ArrayExpression' ? node.elements.filter((each) => each !== null) : [];
}

export interface Layout {
  isMultiline: boolean;
  hasTrailingComma: boolean;
  /** Absent where there is no key to go by. */
  quotesKeys?: boolean;
  padding?: string;
}

export function layoutOf({ node, scope }: Site): Layout {
  const { text } = scope.module;
  const children = childNodes(node);
  const [first, last] = [children[0], children.at(-1)];
  const opening = text.slice(startOf(node) + 1, first ? startOf(first) : endOf(node) - 1);
  // A key that needs its quotes says nothing about the others.
  const plain = children
    .slice(-20)
    .findLast(
      (each) =>
        each.type === 'ObjectProperty' &&
        !each.computed &&
        (each.key.type !== 'StringLiteral' || isPlainKey(each.key.value)),
    );
  return {
    isMultiline: hasBreak(opening),
    hasTrailingComma: !!last && text.slice(endOf(last), endOf(node)).replace(COMMENT, '').includes(','),
    quotesKeys: plain?.type === 'ObjectProperty' ? plain.key.type === 'StringLiteral' : undefined,
    padding: first && !hasBreak(opening) ? /^ ?/.exec(opening)?.[0] : undefined,
  };
}

/** The quote that a text, or the first text among some entries, is written in. */
export function quoteIn({ node, scope }: Site): string | undefined {
  const values = [
    node,
    ...childNodes(node)
      .slice(0, 20)
      .map((each) => (each.type === 'ObjectProperty' ? each.value : each)),
  ];
  const first = values.find(
    (each) => each.type === 'StringLiteral' && (each === node || !/['"]/.test(each.value)),
  );
  return first && scope.module.text.charAt(startOf(first));
}

export function quoteText(value: string, quote: string, lineEnding?: string): string {
  const escaped = JSON.stringify(value)
    .slice(1, -1)
    .replace(/[\u2028\u2029]/g, (each) => `\\u${each.charCodeAt(0).toString(16)}`);
  const body = escaped.replace(/\\.|['`]|\$\{/g, (token) => {
    if (token === '\\"') return quote === '"' ? token : '"';
    if (token === '\\n' && quote === '`') return lineEnding ?? token;
    return token === quote || (token === '${' && quote === '`') ? `\\${token}` : token;
  });
  return quote + body + quote;
}

const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [];

export const foldName = (name: string): string => wordsOf(name).join('');

/** Names something after an id in the way that `example` is named after `exampleId`, prefix and suffix included. */
export function nameLike(example: string, exampleId: string, id: string, separator: '_' | '-' = '_'): string {
  const [all, known] = [wordsOf(example), wordsOf(exampleId)];
  const at =
    known.length > 0
      ? all.findIndex((_, start) => known.every((word, step) => all[start + step] === word))
      : -1;
  const own = wordsOf(id).length > 0 ? wordsOf(id) : ['record'];
  const words = at < 0 ? own : all.toSpliced(at, known.length, ...own);
  const joint = /[-_]/.exec(example.slice(1))?.[0];
  if (!/[a-z]/.test(example) && /[A-Z]/.test(example)) return words.join(joint ?? '_').toUpperCase();
  if (joint ?? (separator === '-' && !/[A-Z]/.test(example))) return words.join(joint ?? separator);
  return words.map((word, step) => (step > 0 || /^[A-Z]/.test(example) ? capitalize(word) : word)).join('');
}
