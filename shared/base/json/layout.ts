import type { Node } from 'jsonc-parser';
import type { Json } from '../../../schemas/base/json-value';
import { getOrCreate } from '../maps';

export const endOf = (node: Node): number => node.offset + node.length;
export const sourceOf = (text: string, node: Node): string => text.slice(node.offset, endOf(node));
const hasBreak = (text: string): boolean => /[\r\n]/.test(text);

/** How a JSON text is laid out, so that what is added looks like the rest. Nothing is worked out twice. */
export class JsonLayout {
  readonly #space: string;
  readonly #lineEnding: string;
  readonly #unit: string;
  readonly #inline = new Map<Node, boolean>();
  readonly #indents = new Map<number, string>();

  constructor(readonly text: string) {
    this.#space = /":\s/.test(text) ? ' ' : '';
    this.#lineEnding = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
    this.#unit = /[\r\n]([ \t]+)\S/.exec(text)?.[1] ?? '  ';
  }

  /** A value as it is written in the place of a node. */
  replacing(node: Node, value: Json): string {
    const parent = node.parent?.type === 'property' ? node.parent.parent : node.parent;
    return this.#print(value, parent, node.offset);
  }

  /** A new item or property of the list or object whose first is `first`. */
  sibling(first: Node, key: string | undefined, value: Json): string {
    // A new item looks like its neighbour: on one line where that one is.
    const model = key === undefined && first.children?.length ? first : first.parent;
    const name = key === undefined ? '' : `${JSON.stringify(key)}:${this.#space}`;
    return name + this.#print(value, model, first.offset);
  }

  /** What stands between two children of a list or object that has some. */
  separator({ offset, children: [first, second] = [] }: Node): string {
    if (first && second) return this.text.slice(endOf(first), second.offset);
    const opening = this.text.slice(offset + 1, first?.offset);
    return `,${hasBreak(opening) ? opening : this.#space}`;
  }

  /** In the file's own indentation and line ending, or inline where `model` is. */
  #print(value: Json, model: Node | undefined, offset: number): string {
    if (typeof value !== 'object' || value === null) return JSON.stringify(value);
    if (!model || !this.#isInline(model))
      return JSON.stringify(value, null, this.#unit).replaceAll(
        '\n',
        this.#lineEnding + this.#indentAt(offset),
      );
    if (this.#space === '') return JSON.stringify(value);
    return JSON.stringify(value, null, 1)
      .replace(/(?<=[[{])\n *|\n *(?=[\]}])/g, '')
      .replace(/\n */g, ' ');
  }

  #isInline(node: Node): boolean {
    return getOrCreate(this.#inline, node, () => !hasBreak(sourceOf(this.text, node)));
  }

  #indentAt(offset: number): string {
    // The search ends at any earlier place of the same line, so that a long line is walked once.
    let start = offset;
    while (start > 0 && !this.#indents.has(start) && !hasBreak(this.text.charAt(start - 1))) start--;
    const indent = this.#indents.get(start) ?? /^[ \t]*/.exec(this.text.slice(start, offset))?.[0] ?? '';
    this.#indents.set(offset, indent);
    return indent;
  }
}
