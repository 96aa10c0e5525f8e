import type { Json } from '../../../schemas/base/json-value';
import { readTypedNumber } from '../../base/typed-number';
import { capitalize } from '../../base/wording';
import { wordsOf, type Problem } from '../../core/problems/problem';
import { figuresOf, figuresOfRun, runsOf } from '../../core/figures/evaluate';
import { figureNamed, headingOf, figureLabel, type FigureRef } from '../../core/figures/names';
import { derived } from '../../core/project/derived';
import type { Entry } from '../../core/project/entry';
import type { FigureGroup } from '../../core/project/figure-group';
import { preview } from '../../core/project/reader';
import type { Kind } from '../../core/project/kind';
import type { Project } from '../../core/project/project';
import { shownTitle } from '../../core/project/shown-title';
import { withAbbreviations } from '../../core/labels/abbreviations';
import type { Column, Remark } from './columns';
import { glanceAt, wordsFor } from './display';

/** The names of the figures that a kind's records have, which the grid offers as columns. */
export function figureNamesOf(project: Project, kind: Kind): string[] {
  const entries = kind.figures ? project.catalog.all(kind.name) : [];
  const found = entries.flatMap((entry) => [...figuresOf(project, entry).keys()]);
  // An error elsewhere can leave every record without figures, and their columns are what says so.
  const isBlocked = (group: FigureGroup): boolean =>
    entries.some((entry) => runsOf(project, entry).some((run) => run.group === group && !run.input.ok));
  const blocked = (kind.figures ?? [])
    .filter((group) => !group.parameter && isBlocked(group))
    .flatMap(({ figures }) => figures.flatMap((each) => (each.items ? [] : each.name)));
  return [...new Set([...found, ...blocked])];
}

interface Reading {
  value?: Json;
  remark?: Remark;
}

/** Names the error that stands in a figure's way, and its record. */
function blamed(project: Project, opening: string, problem: Problem): Remark {
  const culprit = project.catalog.get(problem.handle);
  return {
    message: `${opening} ${culprit ? shownTitle(project, culprit) : problem.file} has an error: ${wordsOf(problem)}`,
    problem,
  };
}

/** Reads one figure, or a formula's text. It runs only that figure's group, since a record may have hundreds. */
function figureReader(name: string, { group, args }: FigureRef): (project: Project, entry: Entry) => Reading {
  return derived((project, entry: Entry): Reading => {
    if (!('run' in group))
      return { remark: { message: 'No value, since the grid does not run the solver.' } };
    const { parameter } = group;
    const isOffered = preview(
      project,
      (reader) =>
        !parameter || parameter.choices(reader, entry).some((choice) => choice === args[parameter.key]),
    );
    const lacking = { message: `${entry.title} has no value for this figure.` };
    if (isOffered.ok && !isOffered.value) return { remark: lacking };
    const input = isOffered.ok ? preview(project, (reader) => group.read(reader, entry, args)) : isOffered;
    if (!input.ok) {
      const [problem] = input.problems;
      return {
        remark: problem
          ? blamed(project, 'No value, since', problem)
          : { message: `No value. ${input.reason}` },
      };
    }
    const found = figuresOfRun({ group, args, input }, project.catalog).find((each) => each.name === name);
    const value = found?.text ?? found?.value ?? undefined;
    const [held] = input.held;
    if (held) return { value, remark: blamed(project, 'From the last good values, since', held) };
    return value === undefined ? { remark: found?.detail ? { message: found.detail } : lacking } : { value };
  });
}

function familyOf(project: Project, ref: FigureRef): string | undefined {
  const { group, definition, item, args } = ref;
  if (group.parameter?.separator !== '@')
    return item === undefined && !group.parameter ? undefined : capitalize(definition.label);
  const stem = definition.describe?.(item ?? '', project.catalog, args) ?? item ?? definition.label;
  return withAbbreviations(capitalize(`${stem} by ${group.parameter.key}`));
}

/** A figure as it is copied: in the 15 digits that a spreadsheet holds, so that 0.05 × 1.5 is 0.075. */
export const copiedFigure = (value: Json | undefined): string =>
  glanceAt(typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(15)) : value);

/** Whether a pasted text only repeats a figure's value: in full, as a spreadsheet rounds it, or as the grid shows it. */
export function repeatsFigure(value: Json | undefined, pasted: string): boolean {
  const text = pasted.trim();
  const typed = readTypedNumber(text);
  if (typeof value === 'number' && typed.state === 'number')
    return [value, Number(value.toPrecision(15)), Number(value.toFixed(2))].includes(typed.value);
  if (typeof value === 'boolean') return wordsFor(value).includes(text.toLowerCase());
  return text === glanceAt(value).trim();
}

/** A read-only column for each name that is one of the kind's figures. Its key is `=` and that name. */
export function figureColumns(project: Project, kind: Kind, names: readonly string[]): Column[] {
  return names.flatMap((name): Column[] => {
    const ref = figureNamed(kind, name);
    if (!ref) return [];
    const read = figureReader(name, ref);
    const header = headingOf({ label: figureLabel(ref, project.catalog), unit: ref.definition.unit });
    return [
      {
        key: `=${name}`,
        path: [`=${name}`],
        header,
        field: {
          type: 'number',
          label: header,
          help: 'Worked out from the record, so it cannot be typed in.',
        },
        known: true,
        figure: (entry) => read(project, entry).value,
        remark: (entry) => read(project, entry).remark,
        family: familyOf(project, ref),
      },
    ];
  });
}
