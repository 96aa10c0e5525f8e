import type { Node } from '@babel/types';
import { getOrCreate } from '../../base/maps';
import { endOf, startOf } from './places';
import { COMMENT, hasBreak, indentAt, type FileStyle } from './style';

/** One entry with what surrounds it: the space and comments before it, and a comment on the rest of its line. */
interface Cell {
  lead: string;
  body: () => string;
  beforeComma: string;
  trail: string;
}

const blanked = (text: string): string => text.replace(COMMENT, (comment) => '/'.repeat(comment.length));
const hasComment = (text: string): boolean => text.includes('/');
const endsInLineComment = (text: string): boolean =>
  /\/\/[^\r\n]*$/.test(text.replace(/\/\*[\s\S]*?\*\//g, ''));

/** Changes to the comma-separated entries between two brackets. Every comment between the entries is kept. */
export class Rows {
  readonly #removed = new Set<Node>();
  readonly #added = new Map<Node | undefined, string[]>();
  /** All of the entries, old and new, where they do not just come and go. */
  order?: (Node | string)[];

  constructor(
    private readonly text: string,
    private readonly style: FileStyle,
    /** Just inside the brackets. */
    readonly start: number,
    readonly end: number,
    readonly entries: readonly Node[],
  ) {}

  remove(entry: Node): void {
    this.#removed.add(entry);
  }

  /** With no `after`, it goes first. */
  add(code: string, after: Node | undefined): void {
    getOrCreate(this.#added, after, () => []).push(code);
  }

  /** The indentation of a new entry. */
  get indent(): string {
    const last = this.entries.at(-1);
    if (last) return indentAt(this.text, startOf(last));
    return indentAt(this.text, this.start) + this.style.indent;
  }

  #cells(slice: (start: number, end: number) => string): {
    cells: Cell[];
    closing: string;
    hasComma: boolean;
  } {
    const { text, entries } = this;
    let [at, hasComma] = [this.start, false];
    const cells = entries.map((entry, index): Cell => {
      // A node's range leaves out the parentheses around it.
      const paren = blanked(text.slice(at, startOf(entry))).indexOf('(');
      const start = paren < 0 ? startOf(entry) : at + paren;
      const next = entries[index + 1];
      const gap = blanked(text.slice(endOf(entry), next ? startOf(next) : this.end));
      const [end, comma] = [gap.lastIndexOf(')') + 1, gap.indexOf(',')];
      const after = comma < 0 ? end : comma + 1;
      const trail = /^[ \t/]*\/(?=[ \t]*[\r\n])/.exec(gap.slice(after))?.[0].length ?? 0;
      const [lead, base] = [text.slice(at, start), endOf(entry)];
      [at, hasComma] = [base + after + trail, comma >= 0];
      return {
        lead,
        body: () => slice(start, base + end),
        beforeComma: text.slice(base + end, base + Math.max(end, comma)),
        trail: text.slice(base + after, at),
      };
    });
    return { cells, closing: text.slice(at, this.end), hasComma };
  }

  /** The new text between the brackets. `slice` gives a range with the edits inside it. */
  render(slice: (start: number, end: number) => string): string {
    const { entries, style, text } = this;
    const { cells, hasComma, ...rest } = this.#cells(slice);
    let { closing } = rest;
    const cellOf = new Map(entries.map((entry, at) => [entry, cells[at]]));
    const withAdded = (row?: Node | string): string[] =>
      typeof row === 'string' ? [] : (this.#added.get(row) ?? []);
    const rows = [
      ...withAdded(),
      ...(this.order ?? entries).flatMap((row) => [row, ...withAdded(row)]),
    ].filter((row) => typeof row === 'string' || !this.#removed.has(row));
    const kept = new Set(rows);
    const newLine = style.lineEnding + this.indent;
    const spaceOf = ({ lead }: Cell): string =>
      hasBreak(lead)
        ? (/(\r\n|\r|\n){1,2}(?=[^\r\n]*$)/.exec(lead)?.[0] ?? '') +
          (/[\r\n]([ \t]*)[^\r\n]*$/.exec(lead)?.[1] ?? '')
        : (/^ ?/.exec(lead)?.[0] ?? '');
    const [first, last] = [cells[0], cells.at(-1)];
    const isTall = first
      ? hasBreak(first.lead)
      : hasBreak(closing) || rows.some((row) => typeof row === 'string' && hasBreak(row));
    const padding = text.charAt(this.end) === '}' ? style.padding : '';
    const opening = isTall ? newLine : first ? spaceOf(first) : padding;
    const between = last && last !== first ? spaceOf(last) : isTall ? newLine : style.space;
    // A comment on the line of the opening bracket belongs to the whole.
    let out = /^[ \t]*\/[/*].*?(?=[\r\n])/.exec(first?.lead ?? '')?.[0] ?? '';
    if (first && /^[ \t]*(\/\/.*|\/\*.*\*\/[ \t]*)$/.test(out)) first.lead = first.lead.slice(out.length);
    else out = '';
    if (!first && rows.length > 0) {
      out = closing.trimEnd();
      closing = isTall ? style.lineEnding + indentAt(text, this.start) : padding;
    }
    let isInComment = endsInLineComment(out);
    const write = (piece: string, canComment = true): void => {
      if (piece === '') return;
      out += (isInComment && !/^[ \t]*[\r\n]/.test(piece) ? newLine : '') + piece;
      isInComment = canComment && endsInLineComment(piece);
    };
    // The comments of an entry that goes are left before the next one that stays.
    const orphans = new Map<Node | undefined, string>();
    let waiting = '';
    for (const [entry, cell] of cellOf) {
      if (kept.has(entry)) {
        orphans.set(entry, waiting);
        waiting = '';
      } else if (cell) {
        const remarks = (cell.beforeComma + cell.trail).trim();
        waiting +=
          (hasComment(cell.lead) ? cell.lead.trimEnd() : '') +
          (remarks && (isTall ? newLine : ' ') + remarks);
      }
    }
    for (const [at, row] of rows.entries()) {
      const cell = typeof row === 'string' ? undefined : cellOf.get(row);
      const orphaned = typeof row === 'string' ? '' : (orphans.get(row) ?? '');
      const isInStep = cell && (hasComment(cell.lead) || (at === 0) === (cell === first));
      write(orphaned);
      write(isInStep ? cell.lead : at === 0 ? opening : between);
      write(cell ? cell.body() : (row as string), false);
      write(cell?.beforeComma ?? '');
      if (at < rows.length - 1 || hasComma) write(',');
      write(cell?.trail ?? '');
    }
    write(waiting);
    if (out === '' && !hasComment(closing) && !isTall) return '';
    write(closing);
    return isInComment ? out + newLine : out;
  }
}
