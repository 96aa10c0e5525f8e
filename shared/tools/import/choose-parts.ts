import { Failure } from '../../base/failure';
import type { Kind } from '../../core/project/kind';
import type { Project } from '../../core/project/project';
import { recordKinds } from '../../core/project/settings';
import { folded } from '../table/headers';
import { didYouMean, formatList, nearest, noun, quoted } from '../../base/wording';
import { examine, type Examined } from './examine';
import { ImportCollector } from './collector';
import { OtherShape, SeveralParts } from './plan';
import type { Part, ImportSource } from './sources';

export const ALL_PARTS = '*';

type Named = Examined & { name: string };

const names = (all: Iterable<string>): string => formatList([...all].slice(0, 60).map(quoted), 'and');

function examineAll(
  collector: ImportCollector,
  { file }: ImportSource,
  parts: Iterable<[string, Part]>,
): Named[] {
  // `export default BOSSES` beside `export const BOSSES` is one export under two names.
  const seen = new Set<unknown>();
  return [...parts].flatMap(([name, part]) => {
    const content = part.type === 'data' ? part.value : part.sheet;
    if (seen.has(content)) return [];
    seen.add(content);
    const place = part.type === 'sheet' && name !== '' ? `${file} [${name}]` : file;
    return [{ name, ...examine(collector, place, part) }];
  });
}

function refusal({ kind }: ImportCollector, { file, offered }: ImportSource, examined: Named[]): Failure {
  for (const each of examined) if (each.verdict === 'other' && each.failure) return each.failure;
  const reasons = examined.flatMap((each) =>
    each.verdict === 'other' && each.why
      ? [each.name === '' ? each.why : `${quoted(each.name)}: ${each.why}`]
      : [],
  );
  const parts = [...offered.keys()].filter((name) => name !== '');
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
  const unknown = from.find((name) => name !== ALL_PARTS && !all.has(name));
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
    const isNamed = sources.some(({ file }) => folded(file).includes(folded(kind.name)));
    return merits.length > 0
      ? [
          {
            kind,
            merit:
              merits.reduce((a, b) => Math.max(a, b)) +
              (isNamed ? 2 : 0) +
              (kind.name === preferred ? 1.5 : 0),
          },
        ]
      : [];
  });
  return ranked.toSorted((a, b) => b.merit - a.merit)[0]?.kind;
}

/** Takes the parts of a file that were asked for, or else the only one that fits. */
export function takeSource(collector: ImportCollector, source: ImportSource): void {
  const { file, offered, others, failure } = source;
  const { from = [] } = collector.options;
  if (failure) throw failure;
  const named = from.flatMap((name): [string, Part][] => {
    const part = offered.get(name) ?? others.get(name);
    return part ? [[name, part]] : [];
  });
  const isWhole = offered.has('') || from.length === 0 || from.includes(ALL_PARTS);
  if (named.length === 0 && !isWhole)
    return void collector.plan.notes.push(`${file} has no ${names(from)}, and is passed over.`);
  const examined = examineAll(collector, source, named.length > 0 ? named : offered);
  const having = (verdict: Examined['verdict']): Named[] =>
    examined.filter((each) => each.verdict === verdict);
  let chosen = named.length > 0 ? examined : having('fits');
  if (chosen.length > 1 && from.length === 0) {
    const titled = chosen.filter(
      ({ name }) => offered.get(name)?.type === 'sheet' && folded(name) === folded(collector.kind.plural),
    );
    if (titled.length !== 1)
      throw new SeveralParts(
        `More than one part of ${file} holds ${noun(collector.kind.plural)}: ${names(chosen.map(({ name }) => name))}. Choose which to take.`,
        'call',
      );
    chosen = titled;
  }
  if (chosen.length === 0) chosen = having('unreadable');
  else if (named.length === 0 && having('unreadable').length > 0)
    collector.passOver(
      `Passed over in ${file}, as not readable without running it: ${names(having('unreadable').map(({ name }) => name))}.`,
    );
  if (chosen.length === 0 && examined.length === 1) chosen = having('empty');
  if (chosen.length === 0 || chosen.some(({ verdict }) => verdict === 'other'))
    throw refusal(collector, source, examined);
  for (const each of chosen) if (each.verdict !== 'other') each.take();
  for (const note of source.notes) collector.plan.notes.push(note);
}
