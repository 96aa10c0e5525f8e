/** Works out what adopting a game would link, and the settings that say so. It writes nothing. */
import { Failure } from '../../base/failure';
import { countBySeverity } from '../../core/problems/problem';
import { kindNameFault } from '../../core/project/own-kinds';
import type { Project } from '../../core/project/project';
import { kindsOfMention, type Mention } from '../../core/project/read-fields';
import { recordKinds } from '../../core/project/settings';
import { isSourceObject, writtenId } from '../import/table-shapes';
import { isDataFile } from '../links/game-files';
import { countOf, isSameSource } from '../links/new-link';
import { openSource, tableOf } from '../links/tables';
import { idOfUnreadable, type Game } from '../patching';
import { Unreadable } from '../sources/source-value';
import type { Adoption, PassedOver, ProposedTable, TableChoice } from './adoption';
import { SourceFinder } from './candidates';
import { chooseSources } from './choose-sources';
import { fieldCounts, idsOf, isLoose, passedOver, type FoundSource } from './found-source';
import { groupTables, widenSources, type Group } from './group-tables';
import { freeKindName, isMisfit, knownKindOf, referredKind } from './propose-kinds';
import { readCandidates } from './read-candidates';
import { declareExtraFields, settleReferences } from './settle';
import { tryLinks, type AdoptionBase, type Trial } from './try-links';

/** The kind that the project has for each group. The others become new kinds. */
type Kinds = Map<Group, string | undefined>;

function firstKinds(
  { project, linked }: AdoptionBase,
  groups: readonly Group[],
  passed: PassedOver[],
): Kinds {
  const kinds: Kinds = new Map();
  for (const group of groups) {
    const kind = group.kind ?? knownKindOf(project, group);
    const ids = [...group.records.keys()];
    const held = new Set([
      ...linked.flatMap((table) => (table.source.kind === kind ? idsOf(table) : [])),
      ...project.catalog.all(kind ?? '').flatMap(({ id }) => id ?? []),
    ]);
    const repeats = group.kind ? 0 : ids.filter((id) => held.has(id)).length;
    const clashes = [...kinds].some(
      ([other, its]) => its === kind && ids.some((id) => other.records.has(id)),
    );
    const pass = (reason: string): unknown =>
      passed.push(...group.tables.map((table) => passedOver(table, reason)));
    if (repeats * 2 > ids.length) pass(`The project already has ${kind} with these ids.`);
    else if (!kind && group.records.size === 1 && isLoose(group.first))
      pass('It is one object, and no table has others like it.');
    else kinds.set(group, repeats > 0 || (clashes && !group.kind) ? undefined : kind);
  }
  return kinds;
}

/** The kind of each table. The designer's choices go last, so that one of them changes no other table's name. */
function kindsByTable(
  project: Project,
  kinds: Kinds,
  choices: readonly TableChoice[],
): Map<FoundSource, string> {
  const taken = new Set<string>();
  return new Map(
    [...kinds].flatMap(([group, kind]) => {
      const name = kind ?? freeKindName(project, group, taken);
      taken.add(name);
      return group.tables.map((table) => {
        const { file, from = null } = table.source;
        return [
          table,
          choices.find((each) => each.file === file && each.from === from)?.kind ?? name,
        ] as const;
      });
    }),
  );
}

function attempt(base: AdoptionBase, tables: ReadonlyMap<FoundSource, string>): Promise<Trial> {
  const { registry } = base.project.settings;
  const byKind = new Map<string, FoundSource[]>();
  for (const [table, kind] of tables) if (kind !== '') byKind.set(kind, [...(byKind.get(kind) ?? []), table]);
  const named: { name: string; own?: boolean }[] = [...registry.values()];
  for (const name of byKind.keys()) {
    const isKnown = recordKinds(registry).some((kind) => kind.name === name);
    const fault = isKnown ? undefined : kindNameFault(name, named);
    if (fault) throw new Failure(fault, 'call');
    named.push({ name, own: true });
  }
  return tryLinks(base, byKind);
}

/** Whether the game may define an id outside its linked records: inside another record, in code, or in a table left out. */
function knownElsewhere(
  game: Game,
  { linked }: Trial,
  leftOut: readonly FoundSource[],
): (mention: Mention) => boolean {
  const ids = new Set(leftOut.flatMap(idsOf));
  for (const value of game.trace.sites.keys())
    if (value instanceof Unreadable) ids.add(String(idOfUnreadable(game, value) ?? ''));
    else if (isSourceObject(value) && value.fields.has('name')) ids.add(writtenId(value, 'id') ?? '');
  ids.delete('');
  const isIncomplete = (kind: string): boolean =>
    !!linked.kinds.get(kind)?.unread.some(({ id }) => id === undefined);
  return (mention) => ids.has(mention.name) || kindsOfMention(mention).some(isIncomplete);
}

function describeTable(
  before: Project,
  { project, linked }: Trial,
  table: FoundSource,
  kind: string,
): ProposedTable {
  const source = { ...table.source, kind };
  const ids = (linked.kinds.get(kind)?.records ?? []).filter((each) =>
    isSameSource(each.table.source, source),
  );
  const mentions = ids.flatMap(({ id }) => project.catalog.find(kind, String(id))?.references ?? []);
  return {
    file: source.file,
    from: source.from ?? null,
    kind,
    records: kind === '' ? table.records.length : countOf(linked, source),
    isNewKind: !before.settings.registry.has(kind),
    fields: [...fieldCounts(table).keys()],
    refersTo: [...new Set(mentions.flatMap(kindsOfMention))],
  };
}

/** `paths` are the files of the game, whose folder is `folder`. `settings` is the whole of the new project.json. */
export async function proposeAdoption(
  start: Omit<AdoptionBase, 'game' | 'linked'>,
  folder: string,
  paths: readonly string[],
  choices: readonly TableChoice[] = [],
): Promise<Adoption & { settings: string }> {
  const { project, disk } = start;
  const opened = await Promise.all(project.settings.sources.map((source) => openSource(disk, source)));
  const read = await readCandidates(
    project,
    disk,
    folder,
    paths,
    opened.flatMap((each) => each.files),
  );
  const { game, files } = read;
  const base = { ...start, game, linked: opened.map((each) => tableOf(game, each, project)) };
  const wasRead = new Set(files.map(({ path }) => path));
  const finder = new SourceFinder(project, disk, game, folder).search(
    files,
    paths.filter((path) => isDataFile(path) && !wasRead.has(path)),
  );
  const chosen = chooseSources(game, finder.found, base.linked);
  const grouped = groupTables(game, chosen.chosen);
  for (const group of grouped.groups) widenSources(group, finder, files, paths);
  const passed = [...grouped.passedOver, ...chosen.passedOver];
  const kinds = firstKinds(base, grouped.groups, passed);

  // Only a trial shows which ids built-in references expect, and whether a built-in kind's checks suit a table.
  let trial = await attempt(base, kindsByTable(project, kinds, []));
  for (const kindFor of [
    (group: Group, kind?: string) => kind ?? referredKind(trial.project, group),
    (group: Group, kind?: string) =>
      kind && !group.kind && isMisfit(trial.project, kind, group) ? undefined : kind,
  ]) {
    const changed = [...kinds].filter(
      ([group, kind]) => kinds.set(group, kindFor(group, kind)).get(group) !== kind,
    );
    if (changed.length > 0) trial = await attempt(base, kindsByTable(project, kinds, []));
  }
  const tables = kindsByTable(project, kinds, choices);
  if (choices.length > 0) trial = await attempt(base, tables);

  const adopted = new Map(
    [...tables].flatMap(([{ source }, kind]) => (kind === '' ? [] : [[kind, source.file]])),
  );
  for (const [kind, file] of adopted) declareExtraFields(trial.project, kind, base.findPictures?.(file));
  const isKnown = knownElsewhere(
    game,
    trial,
    [...tables].flatMap(([table, kind]) => (kind === '' ? [table] : [])),
  );
  settleReferences(trial.project, new Set(adopted.keys()), isKnown, project.settingsEntry?.value);
  const { error, warning } = countBySeverity(trial.project.problems);
  return {
    tables: Array.from(tables, ([table, kind]) => describeTable(project, trial, table, kind)),
    passedOver: [...passed, ...finder.passedOver, ...read.passedOver],
    kinds: recordKinds(project.settings.registry).flatMap(({ name, ships, own }) =>
      ships || own ? [name] : [],
    ),
    settings: trial.project.settingsEntry?.draft.text ?? '',
    errors: error,
    warnings: warning,
  };
}
