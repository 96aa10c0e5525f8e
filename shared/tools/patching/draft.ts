import type { Node } from '@babel/types';
import MagicString from 'magic-string';
import type { ParsedModule } from '../modules/load-modules';
import { endOf, startOf } from './places';
import { Rows } from './rows';
import { childNodes, COMMENT, lineStartAt, styleOf } from './style';

/** The changes to one file's text, which may lie inside each other. */
export class Draft {
  readonly #replaced: { start: number; end: number; code: string | Rows }[] = [];
  readonly #inserted: [at: number, code: string][] = [];
  readonly #rows = new Map<Node, Rows>();
  /** The names that it declares or imports anew, by what they stand for. */
  readonly names = new Map<string, string>();

  constructor(readonly module: ParsedModule) {}

  replace(node: Node, code: string): void {
    this.replaceRange(startOf(node), endOf(node), code);
  }

  replaceRange(start: number, end: number, code: string): void {
    this.#replaced.push({ start, end, code });
  }

  /** The entries of an object or an array, or the names in the braces of an import or export. */
  rows(node: Node): Rows {
    const known = this.#rows.get(node);
    if (known) return known;
    const { text } = this.module;
    let [start, end, entries] = [startOf(node) + 1, endOf(node) - 1, childNodes(node)];
    if (node.type === 'ImportDeclaration' || node.type === 'ExportNamedDeclaration') {
      const code = text.slice(startOf(node), endOf(node)).replace(COMMENT, (each) => ' '.repeat(each.length));
      [start, end] = [startOf(node) + code.indexOf('{') + 1, startOf(node) + code.indexOf('}')];
      entries = (node.specifiers as Node[]).filter((each) => startOf(each) >= start);
    }
    const rows = new Rows(text, styleOf(this.module), start, end, entries);
    this.#rows.set(node, rows);
    this.#replaced.push({ start: start - 1, end: end + 1, code: rows });
    return rows;
  }

  /** The statements that it adds. */
  get statements(): string[] {
    return this.#inserted.map(([, code]) => code.trim());
  }

  /** Adds a statement on a line after another, past any comment there, or with no `after`, at the top. */
  addStatement(code: string, after: Node | undefined, blankLine = false): void {
    const { text, program } = this.module;
    const { lineEnding } = styleOf(this.module);
    const anchor = after ?? program.directives.at(-1) ?? program.interpreter;
    if (!anchor) return void this.#inserted.push([0, code + lineEnding]);
    const rest = /^[ \t]*(\/\/.*|\/\*.*?\*\/[ \t]*)?(?=[\r\n]|$)/.exec(text.slice(endOf(anchor)));
    this.#inserted.push([
      endOf(anchor) + (rest?.[0].length ?? 0),
      lineEnding.repeat(blankLine ? 2 : 1) + code + (rest ? '' : lineEnding),
    ]);
  }

  /** Takes its line too, and one of two blank lines that would then meet. */
  removeStatement(node: Node): void {
    const { text } = this.module;
    const start = lineStartAt(text, startOf(node));
    const rest = /^[ \t]*(\r\n|\r|\n|$)([ \t]*(\r\n|\r|\n|$))?/.exec(text.slice(endOf(node)));
    if (!rest || text.slice(start, startOf(node)).trim() !== '') return this.replace(node, '');
    const blankBefore = /(?:\r\n|\n)(\r\n|\n)$/.exec(text.slice(Math.max(0, start - 4), start))?.[1] ?? '';
    const blankAfter = rest[2];
    const end = endOf(node) + rest[0].length - (blankAfter?.length ?? 0);
    this.replaceRange(blankAfter === undefined ? start : start - blankBefore.length, end, '');
  }

  render(): string {
    const { text } = this.module;
    const result = new MagicString(text);
    // Inner ranges come first, so that the text around them is put together from their new text.
    for (const { start, end, code } of this.#replaced.toSorted(
      (a, b) => a.end - b.end || b.start - a.start,
    )) {
      const slice = (from: number, to: number): string => result.slice(from, to);
      const inner =
        typeof code === 'string' ? code : text.charAt(start) + code.render(slice) + text.charAt(end - 1);
      result.update(start, end, inner);
    }
    for (const [at, code] of this.#inserted) result.appendLeft(at, code);
    return result.toString();
  }
}
