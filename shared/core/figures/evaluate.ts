import type { JsonObject } from '../../../schemas/base/json-value';
import { preview, type Preview } from '../project/reader';
import type { Catalog } from '../project/catalog';
import { derived } from '../project/derived';
import type { Entry } from '../project/entry';
import { type FigureDefinition, type FigureGroup, type FigureValue } from '../project/figure-group';
import { figureLabel, figureName, type FigureRef } from './names';

export type QuickGroup = Extract<FigureGroup, { run: unknown }>;

export interface NamedFigure extends FigureRef, FigureValue {
  name: string;
  label: string;
}

/** One run of the engine that a record calls for, read and not yet run. */
export interface FigureRun {
  group: QuickGroup;
  args: JsonObject;
  input: Preview<unknown>;
}

/** A run for each of a record's quick groups and each value of its parameter, such as each level. */
export const runsOf = derived((project, entry: Entry): FigureRun[] =>
  (entry.kind.figures ?? []).flatMap((group): FigureRun[] => {
    if (!('run' in group)) return [];
    const { parameter } = group;
    const choices = preview(project, (reader): JsonObject[] =>
      parameter ? parameter.choices(reader, entry).map((choice) => ({ [parameter.key]: choice })) : [{}],
    );
    if (!choices.ok) return [{ group, args: {}, input: choices }];
    return choices.value.map((args) => ({
      group,
      args,
      input: preview(project, (reader) => group.read(reader, entry, args)),
    }));
  }),
);

/** The figures that a group finds in one result, a family's items one by one. */
export function figuresIn<Result>(
  { figures }: { figures: readonly FigureDefinition<Result>[] },
  result: Result,
): { definition: FigureDefinition<Result>; item?: string; found: FigureValue }[] {
  return figures.flatMap((definition) =>
    (definition.items?.(result) ?? [undefined]).flatMap((item) => {
      const found = definition.value(result, item ?? '');
      return found ? { definition, item, found } : [];
    }),
  );
}

/** A run whose input could not be read has no figures. */
export function figuresOfRun({ group, args, input }: FigureRun, catalog: Catalog): NamedFigure[] {
  if (!input.ok) return [];
  return figuresIn(group, group.run(input.value)).map(({ definition, item, found }) => {
    const ref = { group, definition, item, args };
    return { ...ref, ...found, name: figureName(ref), label: figureLabel(ref, catalog) };
  });
}

/** Every quick figure of a record, by name. */
export const figuresOf = derived(
  (project, entry: Entry): ReadonlyMap<string, NamedFigure> =>
    new Map(
      runsOf(project, entry)
        .flatMap((run) => figuresOfRun(run, project.catalog))
        .map((figure) => [figure.name, figure]),
    ),
);
