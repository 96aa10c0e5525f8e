import type { Json } from '../../../schemas/base/json-value';
import { figuresOf, figuresOfRun } from '../../core/figures/evaluate';
import { figureNamed, headingOf, figureLabel, type FigureRef } from '../../core/figures/names';
import { derived } from '../../core/project/derived';
import type { Entry } from '../../core/project/entry';
import { preview } from '../../core/project/reader';
import type { Kind } from '../../core/project/kind';
import type { Project } from '../../core/project/project';
import type { Column } from './columns';

/** The names of the figures that a kind's records have, which the grid offers as columns. */
export function figureNamesOf(project: Project, kind: Kind): string[] {
  const entries = kind.figures ? project.catalog.all(kind.name) : [];
  return [...new Set(entries.flatMap((entry) => [...figuresOf(project, entry).keys()]))];
}

/** Reads one figure, or a formula's text. It runs only that figure's group, since a record may have hundreds. */
function figureReader(
  name: string,
  { group, args }: FigureRef,
): (project: Project, entry: Entry) => Json | undefined {
  return derived((project, entry: Entry) => {
    if (!('run' in group)) return undefined;
    const { parameter } = group;
    const isOffered = preview(
      project,
      (reader) =>
        !parameter || parameter.choices(reader, entry).some((choice) => choice === args[parameter.key]),
    );
    if (!isOffered.ok || !isOffered.value) return undefined;
    const input = preview(project, (reader) => group.read(reader, entry, args));
    const found = figuresOfRun({ group, args, input }, project.catalog).find((each) => each.name === name);
    return found?.text ?? found?.value ?? undefined;
  });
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
        figure: (entry) => read(project, entry),
      },
    ];
  });
}
