/** Finds the records that each source names. */
import { noun, didYouMean, formatList, nearest, quoted } from '../../base/wording';
import type { LinkedSource } from '../../../schemas/settings/sources';
import { Failure } from '../../base/failure';
import { memoizeWeak } from '../../base/memoize-weak';
import type { Kind } from '../../core/project/kind';
import type { Project } from '../../core/project/project';
import type { LinkFault } from '../../core/store/link';
import {
  findTable,
  identified,
  identityOf,
  type FoundTable,
  type TableIdentity,
  type TableRecord,
  type TableRequest,
} from '../import/find-table';
import { Judge } from '../import/likeness';
import { namedSheets } from '../import/table-shapes';
import type { Game } from '../patching';
import { baseName, extensionOf, joinPath, type SourceFile } from '../sources/source-files';
import {
  isContainer,
  SourceObject,
  Unreadable,
  type Origin,
  type SourceValue,
} from '../sources/source-value';
import { gameFile, isDataFile, nameFrom, whyOutOfBounds, type GameFiles } from './game-files';

export const ALL_EXPORTS = '*';
const NOT_DATA = /\.(d|test|spec|stories)\.\w+$|\/(package|[jt]sconfig[\w.]*)\.json$/;

/** Whether a source that is a folder takes a file in it. */
export const isFolderMember = (path: string): boolean => isDataFile(path) && !NOT_DATA.test(path);

/** A source's files, before they are parsed. */
export interface OpenedSource {
  source: LinkedSource;
  name: string;
  files: SourceFile[];
  isFolder: boolean;
  faults: LinkFault[];
}

export interface LinkedTable extends OpenedSource {
  identity: TableIdentity;
  /** The values that its records were found in. */
  roots: SourceValue[];
  records: TableRecord[];
  /** Members that are not records that can be read. */
  unread: FoundTable['faults'];
}

const badSource = ({ file, line }: Origin, message: string): LinkFault => ({
  code: 'bad-source',
  file,
  line,
  message,
});

export async function openSource(files: GameFiles, source: LinkedSource): Promise<OpenedSource> {
  const path = joinPath(files.root, source.file.replaceAll('\\', '/'));
  const listed = whyOutOfBounds(files, path) === undefined ? await files.list(path) : undefined;
  const opened: OpenedSource = {
    source,
    name: nameFrom(files, path),
    files: [],
    isFolder: !!listed,
    faults: [],
  };
  for (const each of listed?.filter(isFolderMember) ?? [path]) {
    const file = await gameFile(files, each);
    const at = { file: nameFrom(files, each), line: 1 };
    const cannot = `This source of ${quoted(source.kind)} cannot be used.`;
    if (!file) opened.faults.push({ ...at, code: 'missing-source', message: `${cannot} It does not exist.` });
    else if (file instanceof Failure) opened.faults.push(badSource(at, `${cannot} ${file.message}`));
    else if (isDataFile(each)) opened.files.push(file);
    else opened.faults.push(badSource(at, `${cannot} Only JS, TS and JSON files can be linked.`));
  }
  return opened;
}

export function faultOf({ reason, at }: Unreadable): LinkFault {
  // A fault in JSON comes with its place in front.
  const [, line = at.line, message = reason] = reason.startsWith(`${at.file}:`)
    ? (/^:(\d+) (.*)/s.exec(reason.slice(at.file.length)) ?? [])
    : [];
  return { code: 'bad-source', file: at.file, line: Number(line), message };
}

/** The parts of a file that `from` names: one, or else all that it offers. */
export function partsOf(
  game: Game,
  file: SourceFile,
  from = ALL_EXPORTS,
): Map<string, SourceValue> | Unreadable {
  const at = { file: file.name, line: 1 };
  const values = game.values.get(file.path) ?? new Unreadable('This file could not be read.', at);
  if (values instanceof Unreadable) return values;
  const { offered, others } = values;
  if (from === ALL_EXPORTS) return offered;
  const whole = extensionOf(file.path).startsWith('json') ? [...offered.values()][0] : undefined;
  const named = new Map([...others, ...(namedSheets(whole) ?? []), ...offered]);
  if (named.has(from)) return new Map([[from, named.get(from)]]);
  // `DATA.items` is a table inside an export or a key.
  const [first = '', ...keys] = from.split('.');
  const inner = keys.reduce<SourceValue>(
    (value, key) => (value instanceof SourceObject ? value.fields.get(key) : undefined),
    named.get(first),
  );
  if (isContainer(inner)) return new Map([[from, inner]]);
  named.delete('');
  const has =
    named.size > 0 ? ` There is ${formatList([...named.keys()].slice(0, 30).map(quoted), 'and')}.` : '';
  return new Unreadable(
    `No export or key is named ${quoted(from)}.${didYouMean(nearest(from, named.keys())) || has}`,
    at,
  );
}

/** A record that is half filled in may not look like its kind, and is one all the same where it stands among those that do. */
function recordsIn(root: SourceValue, request: TableRequest, isNamed: boolean): FoundTable {
  const { judge } = request;
  if (isNamed && (!judge || judge.kind.own)) return findTable(root, { ...request, judge: undefined });
  const fitting = findTable(root, request);
  if (!isNamed || (fitting.records.length > 0 && !fitting.misfit)) return fitting;
  const all = findTable(root, { ...request, anyShape: true });
  const parents = new Set(fitting.records.map(({ parent }) => parent));
  return parents.size > 0
    ? { ...all, records: all.records.filter(({ parent }) => parents.has(parent)) }
    : all;
}

function identityFor(source: LinkedSource, kind: Kind | undefined): TableIdentity | undefined {
  if (kind?.knownBy) return { knownBy: kind.knownBy };
  return (kind ?? source.idField) ? { idField: source.idField ?? kind?.idField ?? 'id' } : undefined;
}

/** Where the project has no such kind yet, any records are taken, and they show what they are known by. */
export function tableOf(game: Game, opened: OpenedSource, project: Project): LinkedTable {
  const { source, isFolder } = opened;
  const kind = project.settings.registry.get(source.kind);
  const given = identityFor(source, kind);
  const [roots, unread, faults] = [new Set<SourceValue>(), [] as LinkedTable['unread'], [...opened.faults]];
  const found: TableRecord[] = [];
  for (const file of opened.files) {
    const parts = partsOf(game, file, source.from);
    if (parts instanceof Unreadable) faults.push(faultOf(parts));
    if (parts instanceof Unreadable) continue;
    const isNamed = parts.size === 1;
    for (const [name, root] of parts) {
      const isData = isContainer(root) || (root instanceof Unreadable && !root.isFunction && isNamed);
      if (!isData && source.from === name)
        faults.push(badSource({ file: file.name, line: 1 }, `${quoted(name)} holds no records.`));
      if (!isData || roots.has(root)) continue;
      const fileKey = isFolder ? baseName(file.path).replace(/\.\w+$/, '') : undefined;
      const isWholeFile = extensionOf(file.path).startsWith('json') && source.from === undefined;
      const request = { judge: kind && new Judge(project, kind), identity: given, fileKey, isWholeFile };
      const table = recordsIn(root, request, isNamed);
      if (table.siblings && isNamed) {
        const names = formatList([...table.siblings.keys()].map(quoted), 'and');
        const plural = noun(kind?.plural ?? source.kind);
        faults.push(
          badSource(root.at, `This holds several tables: ${names}. Name the one with the ${plural}.`),
        );
      }
      if (table.records.length === 0 && !isNamed) continue;
      roots.add(root);
      // Identity is settled over all the parts, so each key of a record is a finding again.
      for (const record of table.records)
        for (const key of record.keys.length > 0 ? record.keys : [undefined]) found.push({ ...record, key });
      for (const fault of table.faults) unread.push(fault);
    }
  }
  // A table that lists a constant says more about it than its export does.
  const listed = new Set(found.flatMap(({ object, parent }) => (parent ? [object] : [])));
  const kept = found.filter(({ object, parent }) => parent ?? !listed.has(object));
  const identity = given ?? identityOf(kept);
  return { ...opened, identity, roots: [...roots], records: identified(kept, identity), unread, faults };
}

const NOT_FOUND = /^`(\.[^`]*)` cannot be opened\./;

/** The fault behind a value that cannot be read only because a file that it comes from is broken or absent. */
export function brokenImportBehind(game: Game, reason: string, at: Origin): LinkFault | undefined {
  const name = NOT_FOUND.exec(reason)?.[1];
  // A shader or a style sheet is never opened, so its value is merely code.
  if (name !== undefined && (isDataFile(name) || !/\.\w+(\?|$)|\?/.test(baseName(name)))) {
    const message = `${quoted(name)} does not exist, or lies outside the work tree, in a hidden folder or behind a link.`;
    return badSource(at, message);
  }
  const broken = brokenFilesIn(game).get(reason);
  return broken && faultOf(broken);
}

const brokenFilesIn = memoizeWeak(
  (game: Game): Map<string, Unreadable> =>
    new Map(
      [...game.values.values()].flatMap((each) => (each instanceof Unreadable ? [[each.reason, each]] : [])),
    ),
);
