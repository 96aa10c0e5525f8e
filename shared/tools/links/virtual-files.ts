import { formatPath, isObject, type Json, type Path } from '../../../schemas/base/json-value';
import { Catalog } from '../../core/project/catalog';
import { pathForId } from '../../core/project/identity';
import type { Kind } from '../../core/project/kind';
import type { Draft } from '../../core/store/draft';
import type { GameLine, LinkFault, RecordLink } from '../../core/store/link';
import type { DiskFile } from '../../core/workspace/file-port';
import type { GameFiles } from './game-files';

const NO_RECORDS = new Catalog();

/** The link of a file that has no record to show, and only says why. */
export function faultyLink(fault: LinkFault): Omit<RecordLink, 'order' | 'stamp'> {
  const { file, line } = fault;
  return { file, line, lines: {}, code: [], expressions: [], shared: [], faults: [fault] };
}

/** Gives linked records paths that no file of the project has, and hashes by which a change shows. */
export class VirtualFiles {
  /** In lower case. */
  readonly #claimed = new Set<string>();
  readonly #listed = new Set<string>();

  constructor(
    private readonly inputs: { files: GameFiles; own: (kind: string) => readonly Draft[] },
    private readonly files: Map<string, DiskFile>,
  ) {}

  pathFor(kind: Kind, id = 'unnamed'): string {
    if (!this.#listed.has(kind.name))
      for (const { path } of this.inputs.own(kind.name)) this.#claimed.add(path.toLowerCase());
    this.#listed.add(kind.name);
    // A second record with one id is told from the first by its path, as two files would be.
    const wanted = pathForId(NO_RECORDS, { ...kind, wideIds: true }, id, { claimed: this.#claimed });
    let path = wanted;
    for (let count = 2; this.files.has(path) || this.#isOwn(kind, path); count++)
      path = wanted.replace(/\.json$/, `~${count}.json`);
    return path;
  }

  #isOwn(kind: Kind, path: string): boolean {
    return path.includes('~') && this.inputs.own(kind.name).some((file) => file.path === path);
  }

  put(
    path: string,
    text: string,
    { stamp: _stamp, ...link }: Omit<RecordLink, 'stamp'> & { stamp?: string },
  ): void {
    const { digest } = this.inputs.files;
    const [first] = link.faults ?? [];
    this.#claimed.add(path.toLowerCase());
    this.files.set(path, {
      path,
      text,
      encoding: 'utf-8',
      hash: digest(text),
      ...(first && { fault: { code: 'unreadable-file', message: first.message, offset: 0 } }),
      link: { ...link, stamp: digest(JSON.stringify(link)).slice(0, 16) },
    });
  }

  /** A file that is named as the kind's folder stands for all that is unknown of it, so that no reference to it dangles. */
  putFaults(kind: string, all: readonly LinkFault[]): void {
    const faults = [...new Map(all.map((fault) => [`${fault.file} ${fault.message}`, fault])).values()];
    if (faults[0]) this.put(kind, '', { ...faultyLink(faults[0]), faults, order: -1 });
  }
}

/** A link's `lines` for a value whose paths are not the game's. */
export function convertedLines(
  value: Json,
  start: GameLine,
  lineOf: (path: Path) => GameLine,
): RecordLink['lines'] {
  const lines: RecordLink['lines'] = {};
  const visit = (holder: Json, path: Path, above: GameLine): void => {
    const children = Array.isArray(holder)
      ? holder.entries()
      : isObject(holder)
        ? Object.entries(holder)
        : [];
    for (const [step, child] of children) {
      const inner = [...path, step];
      const at = lineOf(inner);
      if (at.file !== above.file) lines[formatPath(inner)] = at;
      else if (at.line !== above.line) lines[formatPath(inner)] = at.line;
      visit(child, inner, at);
    }
  };
  visit(value, [], start);
  return lines;
}
