import { figuresOf } from '../../core/figures/evaluate';
import { figureNamed, headingOf, figureLabel } from '../../core/figures/names';
import type { Kind } from '../../core/project/kind';
import type { Project } from '../../core/project/project';
import type { Column } from './columns';

/** The names of the figures that a kind's records have, which the grid offers as columns. */
export function figureNamesOf(project: Project, kind: Kind): string[] {
  const entries = kind.figures ? project.catalog.all(kind.name) : [];
  return [...new Set(entries.flatMap((entry) => [...figuresOf(project, entry).keys()]))];
}

/** A read-only column for each name that is one of the kind's figures. Its key is `=` and that name. */
export function figureColumns(project: Project, kind: Kind, names: readonly string[]): Column[] {
  return names.flatMap((name): Column[] => {
    const ref = figureNamed(kind, name);
    if (!ref) return [];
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
        figure: (entry) => figuresOf(project, entry).get(name)?.value ?? undefined,
      },
    ];
  });
}
