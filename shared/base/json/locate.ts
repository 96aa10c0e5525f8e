import { findNodeAtLocation, parseTree, type Node } from 'jsonc-parser';
import type { Path } from '../../../schemas/base/json-value';

export interface Span {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** Turns offsets and paths into lines and columns, counted from 1, under any line ending. */
export class Locator {
  readonly #lineStarts: number[];
  #tree: Node | undefined;

  constructor(readonly text: string) {
    this.#lineStarts = [
      0,
      ...Array.from(text.matchAll(/\r\n|\r|\n/g), (match) => match.index + match[0].length),
    ];
  }

  atOffset(offset: number, length = 1): Span {
    const [line, column] = this.#position(offset);
    const [endLine, endColumn] = this.#position(offset + length);
    return { line, column, endLine, endColumn };
  }

  /** A field that is missing is located at the nearest thing that holds it. */
  atPath(path: Path, atKey = false): Span {
    const tree = (this.#tree ??= parseTree(this.text));
    for (let depth = path.length; tree && depth >= 0; depth--) {
      const node = findNodeAtLocation(tree, path.slice(0, depth));
      if (!node) continue;
      const key = node.parent?.type === 'property' ? node.parent.children?.[0] : undefined;
      const isContainer = node.type === 'object' || node.type === 'array';
      if (key && (isContainer || (atKey && depth === path.length)))
        return this.atOffset(key.offset, key.length);
      return this.atOffset(node.offset, isContainer ? 1 : node.length);
    }
    return this.atOffset(0);
  }

  #position(offset: number): [line: number, column: number] {
    const line = this.#lineStarts.findLastIndex((start) => start <= offset);
    return [line + 1, offset - (this.#lineStarts[line] ?? 0) + 1];
  }
}
