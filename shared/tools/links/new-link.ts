/** Works out the source, and any new kind, that linking a file calls for, and adds them to the settings. */
import { valueAt, type JsonObject } from '../../../schemas/base/json-value';
import { LINKED_FORMAT_VERSION } from '../../../schemas/base/limits';
import { OWN_KINDS } from '../../../schemas/settings/declarations';
import { SETTINGS_FILE } from '../../../schemas/settings/project';
import { SOURCES, type LinkedSource } from '../../../schemas/settings/sources';
import { Failure } from '../../base/failure';
import { insertItem } from '../../base/json/edit';
import { formatList, noun, quoted } from '../../base/wording';
import type { PictureFinder } from '../../core/project/infer-types';
import { kindNameFault } from '../../core/project/own-kinds';
import type { Project } from '../../core/project/project';
import type { Transaction } from '../../core/store/transaction';
import { findTable } from '../import/find-table';
import { Judge } from '../import/likeness';
import { idKeyIn, isEmptyContainer } from '../import/table-shapes';
import { readGame, type Game } from '../patching';
import { Unreadable } from '../sources/source-value';
import { declareKinds } from './declare-kinds';
import { finderFor, type GameFiles } from './game-files';
import type { LinkedGame } from './linked-game';
import {
  ALL_EXPORTS,
  faultOf,
  openSource,
  partsOf,
  tableOf,
  type LinkedTable,
  type OpenedSource,
} from './tables';

export interface NewLink {
  source: LinkedSource;
  /** The declaration of its kind, where the project has no such kind yet. */
  declaration?: JsonObject;
}

/** Whether a table's records are like those of the kind that it is to have. A new kind takes any. */
function fitsKind(project: Project, { source, roots, identity, isFolder }: LinkedTable): boolean {
  const kind = project.settings.registry.get(source.kind);
  if (!kind) return true;
  const request = { judge: new Judge(project, kind), identity, fileKey: isFolder ? 'record' : undefined };
  return roots.some((root) => findTable(root, request).records.length > 0);
}

/** The one export that holds the records. A constant that a table lists is no rival of that table. */
function chosenExport(game: Game, opened: OpenedSource, project: Project): string | undefined {
  const [file] = opened.files;
  const parts = file && !opened.isFolder ? partsOf(game, file) : undefined;
  if (!parts || parts instanceof Unreadable || parts.has('')) return undefined;
  const tables = [...parts.keys()]
    .map((from) => tableOf(game, { ...opened, source: { ...opened.source, from } }, project))
    .filter((table) => table.records.length > 0 && fitsKind(project, table))
    .toSorted(
      (a, b) =>
        b.records.length - a.records.length || Number(!a.records[0]?.parent) - Number(!b.records[0]?.parent),
    );
  const seen = new Set<unknown>();
  const distinct = tables.filter(({ records }) => {
    const isNew = records.some(({ object }) => !seen.has(object));
    for (const { object } of records) seen.add(object);
    return isNew;
  });
  const names = distinct.map(({ source }) => source.from ?? '');
  if (names.length <= 1) return names[0] ?? (parts.size === 1 ? [...parts.keys()][0] : undefined);
  if (distinct.every(({ records }) => !records[0]?.parent)) return ALL_EXPORTS;
  throw new Failure(
    `More than one export of ${opened.name} holds records: ${formatList(names.map(quoted), 'and')}. Choose one with --from.`,
    'call',
  );
}

function assertUsable(project: Project, table: LinkedTable): void {
  const { name, source, records, unread, roots, faults, isFolder } = table;
  const [fault] = faults;
  if (fault && !(isFolder && records.length > 0))
    throw new Failure(`${fault.file}:${fault.line} ${fault.message}`, 'call');
  const plural = noun(project.settings.registry.get(source.kind)?.plural ?? 'records');
  const isEmpty = roots.length > 0 && roots.every(isEmptyContainer);
  if (records.length === 0 ? unread.length === 0 && !isEmpty : !fitsKind(project, table))
    throw new Failure(
      `${name} has some other shape, and holds no ${plural}.${records.length > 0 ? ' Under a new name for --kind, it is taken as it is.' : ''}`,
    );
  const { idField } = source;
  if (idField !== undefined && records.length > 0 && !records.some(({ object }) => idKeyIn(object, idField)))
    throw new Failure(`No record of ${name} has the field ${quoted(idField)}.`, 'call');
}

/** Throws a `Failure` for a file that cannot be a source. */
export async function proposeLink(
  project: Project,
  files: GameFiles,
  request: LinkedSource,
  findPictures?: PictureFinder,
): Promise<NewLink> {
  const { registry } = project.settings;
  const kind = registry.get(request.kind);
  const nameFault =
    kind && kind !== project.settingsEntry?.kind ? undefined : kindNameFault(request.kind, registry.values());
  if (nameFault) throw new Failure(nameFault, 'call');
  if (kind?.knownBy && request.idField !== undefined)
    throw new Failure(`${kind.plural} are known by their ${kind.knownBy}, and have no id field.`, 'call');
  const opened = await openSource(files, request);
  const game = await readGame(opened.files, finderFor(files));
  const values = opened.isFolder ? undefined : game.values.get(opened.files[0]?.path ?? '');
  if (values instanceof Unreadable)
    throw new Failure(`${values.at.file}:${faultOf(values).line} ${faultOf(values).message}`);
  const from = request.from ?? chosenExport(game, opened, project);
  const table = tableOf(game, { ...opened, source: { ...request, from } }, project);
  assertUsable(project, table);
  const idField = kind && request.idField !== (kind.idField ?? 'id') ? request.idField : undefined;
  return {
    source: {
      kind: request.kind,
      file: opened.name,
      ...(from !== undefined && { from }),
      ...(idField !== undefined && { idField }),
    },
    declaration: kind
      ? undefined
      : declareKinds(project, game, new Map([[request.kind, [table]]]), () => findPictures).get(request.kind),
  };
}

export const isSameSource = (a: LinkedSource, b: LinkedSource): boolean =>
  a.kind === b.kind && a.file === b.file && a.from === b.from;

/** Adds sources that the settings do not have yet, and makes the project one of format 2. */
export function addLinks(transaction: Transaction, project: Project, links: readonly NewLink[]): void {
  const entry = project.settingsEntry;
  if (!entry?.value) throw new Failure(`Repair ${SETTINGS_FILE} first.`);
  const added = links.filter(
    ({ source }) => !project.settings.sources.some((each) => isSameSource(each, source)),
  );
  const append = (key: string, items: readonly JsonObject[]): void => {
    const list = valueAt(entry.value, [key]) ?? [];
    if (!Array.isArray(list)) throw new Failure(`Repair ${quoted(key)} in ${SETTINGS_FILE} first.`);
    transaction.edit(entry.handle, (text) =>
      items.reduce((before, item, at) => insertItem(before, [key], list.length + at, item), text),
    );
  };
  if (added.length > 0) transaction.set(entry.handle, ['formatVersion'], LINKED_FORMAT_VERSION, []);
  append(
    OWN_KINDS,
    added.flatMap(({ declaration }) => (declaration ? [declaration] : [])),
  );
  append(
    SOURCES,
    added.map(({ source }) => source as JsonObject),
  );
}

/** How many records a source gives, those that are made by code included where their ids can be told. */
export function countOf({ kinds }: LinkedGame, source: LinkedSource): number {
  const { records = [], unread = [] } = kinds.get(source.kind) ?? {};
  return [...records, ...unread.filter(({ id }) => id !== undefined)].filter(({ table }) =>
    isSameSource(table.source, source),
  ).length;
}
