import isEqual from 'react-fast-compare';
import { figuresOfRun, runsOf, type FigureRun } from '../../core/figures/evaluate';
import { memoizeWeak } from '../../base/memoize-weak';
import { derived } from '../../core/project/derived';
import type { Entry } from '../../core/project/entry';
import type { FigureChange } from '../../core/project/figure-group';
import type { Project } from '../../core/project/project';
import { differs } from './effect';

export interface Comparison {
  effects: FigureChange[];
  /** As `kind/id`, what an error kept from being compared at all. */
  uncompared: string[];
}

/** The record that a run's parameter names, as `kind/id`, where an error in that record is what stops the run. */
function faultyArgument(
  { catalog }: Project,
  { group: { parameter }, args, input }: FigureRun,
): string | undefined {
  const named = parameter?.kind && catalog.find(parameter.kind, args[parameter.key] as string);
  return named && !input.ok && input.problems.some(({ handle }) => catalog.get(handle)?.kind === named.kind)
    ? `${named.kind.name}/${named.id}`
    : undefined;
}

const equalsList = memoizeWeak((list: unknown[]) => memoizeWeak((other: unknown[]) => isEqual(list, other)));

const isGroup = (value: unknown): value is Record<string, unknown> => value?.constructor === Object;

/** Deep equality. Many inputs share one long list, such as every synergy, so each pair of lists is compared once. */
function isSameInput(old: unknown, current: unknown): boolean {
  if (Array.isArray(old) && Array.isArray(current)) return equalsList(old)(current);
  if (!isGroup(old) || !isGroup(current)) return isEqual(old, current);
  return Object.keys({ ...old, ...current }).every((key) => isSameInput(old[key], current[key]));
}

/** Compares the figures that a record has on both sides. Of a curve, its first and last changes stand for the rest. */
function compareRuns(
  before: Project,
  after: Project,
  entry: Entry,
  pairs: [FigureRun, FigureRun][],
): FigureChange[] {
  const curves = new Map<string, FigureChange[]>();
  for (const [old, current] of pairs) {
    if (isSameInput(old.input, current.input)) continue;
    const was = new Map(figuresOfRun(old, before.catalog).map((each) => [each.name, each]));
    const now = new Map(figuresOfRun(current, after.catalog).map((each) => [each.name, each]));
    for (const [figure, { label, definition, group, item }] of new Map([...was, ...now])) {
      const [from, to] = [was.get(figure)?.value ?? null, now.get(figure)?.value ?? null];
      if (!differs(from, to)) continue;
      const change: FigureChange = {
        kind: entry.kind.name,
        id: entry.id,
        figure,
        label: definition.describeChange?.(label, from, to) ?? label,
        before: from,
        after: to,
        absent: definition.absent,
      };
      const curve = group.parameter?.separator === '@' ? `${definition.name}:${item}` : figure;
      curves.set(curve, [...(curves.get(curve)?.slice(0, 1) ?? []), change]);
    }
  }
  return [...curves.values()].flat();
}

function compareRecord(before: Project, after: Project, entry: Entry): Comparison {
  const { kind, id } = entry;
  const old = before.catalog.find(kind.name, id);
  if (!old || old.kind.own !== kind.own) return { effects: [], uncompared: [] };
  const [was, now] = [runsOf(before, old), runsOf(after, entry)];
  const isSound = (project: Project, runs: FigureRun[]): boolean =>
    runs.every((run) => run.input.ok || faultyArgument(project, run));
  const [wasSound, nowSound] = [isSound(before, was), isSound(after, now)];
  if (!wasSound && !nowSound) return { effects: [], uncompared: [`${kind.name}/${id}`] };
  if (!wasSound || !nowSound) {
    const label = 'can be computed';
    return {
      effects: [{ kind: kind.name, id, figure: 'computable', label, before: wasSound, after: nowSound }],
      uncompared: [],
    };
  }
  const keyOf = ({ group, args }: FigureRun): string => `${group.figures[0]?.name} ${JSON.stringify(args)}`;
  const earlier = new Map(was.map((run) => [keyOf(run), run]));
  const pairs: [FigureRun, FigureRun][] = [];
  const uncompared: string[] = [];
  for (const run of now) {
    const twin = earlier.get(keyOf(run));
    const faulty = twin && (faultyArgument(before, twin) ?? faultyArgument(after, run));
    if (faulty) uncompared.push(faulty);
    else if (twin) pairs.push([twin, run]);
  }
  return { effects: compareRuns(before, after, entry, pairs), uncompared };
}

const comparisonWith = memoizeWeak((before: Project) =>
  derived((after, entry: Entry) => compareRecord(before, after, entry)),
);

function mayDiffer(before: Project, { kind, id, draft }: Entry): boolean {
  if (!kind.figures?.every((group) => group.selfContained)) return true;
  const old = before.catalog.find(kind.name, id);
  return old?.kind !== kind || old.draft.text !== draft.text;
}

/** What the engine makes of both sides, for every record that has figures. */
export function playEffects(before: Project, after: Project): Comparison {
  const { catalog, settings } = after;
  const parts = [...settings.registry.values()]
    .filter(({ figures }) => figures)
    .flatMap(({ name }) => catalog.all(name).filter((entry) => catalog.find(name, entry.id) === entry))
    .filter((entry) => mayDiffer(before, entry))
    .map((entry) => comparisonWith(before)(after, entry));
  return {
    effects: parts.flatMap(({ effects }) => effects),
    uncompared: [...new Set(parts.flatMap(({ uncompared }) => uncompared))],
  };
}
