import { Failure } from '../../base/failure';
import type { Kind } from '../../core/project/kind';
import type { Project } from '../../core/project/project';
import { recordKinds } from '../../core/project/settings';
import { didYouMean, folded, formatList, nearest, noun, quoted } from '../../base/wording';
import { examineData, examineSheet, type Examined } from './examine';
import { ImportCollector } from './collector';
import { isKindName } from './likeness';
import { OtherShape, SeveralParts } from './plan';
import { partNamed, type Part, type ImportSource } from './sources';

export const ALL_PARTS = '*';

type Named = Examined & { name: string };

const names = (all: Iterable<string>): string => formatList([...all].slice(0, 60).map(quoted), 'and');

function examineAll(
  collector: ImportCollector,
  source: ImportSource,
  parts: Iterable<[string, Part]>,
): Named[] {
  const { file, fileKey, isInFolder } = source;
  const { kind, project } = collector;
  const isRecordFile =
    isInFolder || (kind.knownBy === 'key' && project.catalog.find(kind.name, fileKey) !== undefined);
  // `export default BOSSES` beside `export const BOSSES` is one export under two names.
  const seen = new Set<unknown>();
  return [...parts].flatMap(([name, part]): Named[] => {
    const content = part.type === 'data' ? part.value : part.sheet;
    if (seen.has(content)) return [];
    seen.add(content);
    const examined =
      part.type === 'data'
        ? examineData(collector, file, part.value, { fileKey, isRecordFile, isWholeFile: name === '' })
        : examineSheet(collector, name === '' ? file : `${file} [${name}]`, part.sheet);
    if (examined.verdict !== 'several') return [{ name, ...examined }];
    const tables = [...examined.tables].map(([key, value]): [string, Part] => [
      name === '' ? key : `${name}.${key}`,
      { type: 'data', value },
    ]);
    return examineAll(collector, source, tables);
  });
}

function refusal({ kind }: ImportCollector, { file, offered }: ImportSource, examined: Named[]): Failure {
  for (const each of examined) if (each.verdict === 'other' && each.failure) return each.failure;
  const reasons = examined.flatMap((each) =>
    each.verdict === 'other' && each.why
      ? [each.name === '' ? each.why : `${quoted(each.name)}: ${each.why}`]
      : [],
  );
  const parts = [...new Set([...offered.keys(), ...examined.map(({ name }) => name)])].filter(
    (name) => name !== '',
  );
  const has = parts.length > 0 ? [`It offers ${names(parts)}.`] : [];
  const why =
    reasons.length > 0 ? reasons.slice(0, 3) : ['It has no records with an `id`, and none keyed by one.'];
  return new OtherShape(
    [`${file} has some other shape, and holds no ${noun(kind.plural)}.`, ...has, ...why].join(' '),
  );
}

/** Refuses a name that none of the files has. */
export function checkNames(sources: readonly ImportSource[], from: readonly string[] = []): void {
  const all = new Set(sources.flatMap(({ offered, others }) => [...offered.keys(), ...others.keys()]));
  all.delete('');
  const unknown = from.find(
    (name) => name !== ALL_PARTS && !sources.some((source) => partNamed(source, name)),
  );
  if (unknown === undefined || sources.some(({ failure }) => failure)) return;
  const has = all.size > 0 ? ` There is ${names(all)}.` : '';
  throw new Failure(
    `No export, key or sheet is named ${quoted(unknown)}.${didYouMean(nearest(unknown, all))}${has}`,
    'call',
  );
}

/** The kind that some files most likely hold: by their fields, their names and the kind in sight. */
export function likelyKind(
  project: Project,
  sources: readonly ImportSource[],
  preferred?: string,
): Kind | undefined {
  const ranked = recordKinds(project.settings.registry).flatMap((kind) => {
    const collector = new ImportCollector(project, kind, {});
    const examined = sources.flatMap((source) => examineAll(collector, source, source.offered));
    const merits = examined.flatMap((each) => (each.verdict === 'fits' ? [each.merit] : []));
    if (merits.length === 0) return [];
    const isNamed = sources.some(({ file }) => folded(file).includes(folded(kind.name)));
    const bonus = (isNamed ? 2 : 0) + (kind.name === preferred ? 1.5 : 0);
    return { kind, merit: merits.reduce((a, b) => Math.max(a, b)) + bonus };
  });
  return ranked.toSorted((a, b) => b.merit - a.merit)[0]?.kind;
}

/** Names the parts that are not taken. While one of them may hold records, none is deleted. */
function noteRest(collector: ImportCollector, { file, offered, others }: ImportSource, rest: Named[]): void {
  const unreadable = rest.filter(({ verdict }) => verdict === 'unreadable').map(({ name }) => name);
  if (unreadable.length > 0)
    collector.passOver(`Passed over in ${file}, as not readable without running it: ${names(unreadable)}.`);
  const hidden = [...others].flatMap(([name, part]) =>
    part.type === 'sheet' && !offered.has(name) && part.sheet.rows.length > 0 ? [name] : [],
  );
  const doubtful = rest
    .filter((each) => (each.verdict === 'other' ? each.mayHoldRecords : each.verdict === 'fits'))
    .map(({ name }) => name);
  if (doubtful.length + hidden.length > 0)
    collector.passOver(
      `Passed over in ${file}, though it may hold records: ${names([...doubtful, ...hidden])}.`,
    );
}

/** Of several parts that fit: the sheet that is named after the kind, or the only one that is more than a lone object. */
function onlyChoice({ kind }: ImportCollector, source: ImportSource, fitting: Named[]): Named[] {
  const titled = fitting.filter(
    ({ name }) => source.offered.get(name)?.type !== 'data' && isKindName(kind, name),
  );
  const solid = fitting.filter((each) => each.verdict === 'fits' && !each.isLone);
  const choice = [titled, solid].find(({ length }) => length === 1);
  if (choice) return choice;
  const parts = fitting.map(({ name }) => name);
  throw new SeveralParts(
    `More than one part of ${source.file} holds ${noun(kind.plural)}: ${names(parts)}. Choose which to take.`,
    parts,
  );
}

/** A folder has one record a file. Whole tables in it are siblings, as the sheets of a workbook are. */
function refuseSiblingFiles({ tableFiles }: ImportCollector, { file }: ImportSource): void {
  if (tableFiles.add(file).size > 1)
    throw new SeveralParts(
      `More than one file of the folder holds a table: ${names(tableFiles)}. Choose the files to take.`,
    );
}

/** Takes the parts of a file that were asked for, or else the only one that fits. */
export function takeSource(collector: ImportCollector, source: ImportSource): void {
  const { file, offered, failure } = source;
  const { from = [] } = collector.options;
  if (failure) throw failure;
  const named = from.flatMap((name): [string, Part][] => {
    const part = partNamed(source, name);
    return part ? [[name, part]] : [];
  });
  const isWhole = offered.has('') || from.length === 0 || from.includes(ALL_PARTS);
  if (named.length === 0 && !isWhole)
    return void collector.plan.notes.push(`${file} has no ${names(from)}, and is passed over.`);
  const examined = examineAll(collector, source, named.length > 0 ? named : offered);
  const having = (verdict: Examined['verdict']): Named[] =>
    examined.filter((each) => each.verdict === verdict);
  const isChosen = named.length > 0 && examined.every(({ name }) => from.includes(name));
  let chosen = isChosen ? examined : having('fits');
  if (chosen.length > 1 && !isChosen && !from.includes(ALL_PARTS))
    chosen = onlyChoice(collector, source, chosen);
  if (chosen.length === 0) chosen = having('unreadable');
  if (chosen.length === 0 && examined.length === 1) chosen = having('empty');
  if (chosen.length === 0 || chosen.some(({ verdict }) => verdict === 'other'))
    throw refusal(collector, source, examined);
  if (!isChosen)
    noteRest(
      collector,
      source,
      examined.filter((each) => !chosen.includes(each)),
    );
  for (const each of chosen) {
    if (each.verdict === 'other') continue;
    if (each.isTable && source.isInFolder && from.length === 0) refuseSiblingFiles(collector, source);
    if (each.verdict === 'empty')
      collector.passOver(`${file} has no records${each.name && ` in ${quoted(each.name)}`}.`);
    each.take();
  }
  for (const note of source.notes) collector.plan.notes.push(note);
}
