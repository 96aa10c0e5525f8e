import { djinn } from '../../../schemas/kinds/djinn';
import { evolutions } from '../../../schemas/kinds/evolutions';
import { textAt } from '../../base/json/loose';
import { validFields, type Entry } from '../../core/project/entry';
import type { Project } from '../../core/project/project';
import type { Problem } from '../../core/problems/problem';
import { endOf, formBefore } from './chains';

export interface DjinnForm {
  entry: Entry;
  element: string;
  /** The column, from 1. A tier that cannot be read counts as 1. */
  tier: number;
  row: number;
}

export interface ChainStep {
  entry: Entry;
  from: DjinnForm;
  to: DjinnForm;
  /** Its errors and warnings: a cycle, a branch, a mismatch of element or tier. */
  faults: Problem[];
}

export interface ChainGraph {
  forms: DjinnForm[];
  steps: ChainStep[];
  /** The row on which each element starts. */
  elements: { element: string; row: number }[];
  /** Evolutions with an end that is not a Djinn of this project. */
  loose: Entry[];
}

/** Gives each chain a row of its own, from `firstRow` on, and returns the next free row. */
function assignRows(project: Project, forms: DjinnForm[], firstRow: number): number {
  const placed = new Map<string, DjinnForm>();
  const taken = new Set<string>();
  let nextRow = firstRow;
  for (const form of forms.toSorted((a, b) => a.tier - b.tier)) {
    const inherited = placed.get(formBefore(project, form.entry.id) ?? '')?.row;
    form.row = inherited === undefined || taken.has(`${inherited} ${form.tier}`) ? nextRow++ : inherited;
    taken.add(`${form.row} ${form.tier}`);
    placed.set(form.entry.id, form);
  }
  return nextRow;
}

/** Lays every Djinn out by element and tier. */
export function chainGraph(project: Project): ChainGraph {
  const forms = project.catalog.all(djinn.name).map((entry): DjinnForm => {
    const element = textAt(project.latestValue(entry), 'element') ?? '';
    const tier = Number(validFields(entry, djinn, 'tier')?.tier ?? 1);
    return { entry, element, tier, row: 0 };
  });
  const byElement = new Map<string, DjinnForm[]>();
  for (const element of project.settings.vocabulary.get('djinnElements')?.values() ?? [])
    byElement.set(element, []);
  for (const form of forms) if (!byElement.get(form.element)?.push(form)) byElement.set(form.element, [form]);

  const graph: ChainGraph = { forms, steps: [], elements: [], loose: [] };
  let row = 0;
  for (const [element, members] of byElement) {
    if (members.length > 0) graph.elements.push({ element, row });
    row = assignRows(project, members, row);
  }
  const byId = new Map(forms.toReversed().map((form) => [form.entry.id, form]));
  for (const entry of project.catalog.all(evolutions.name)) {
    const from = byId.get(endOf(project, entry, 'sourceDjinnId') ?? '');
    const to = byId.get(endOf(project, entry, 'targetDjinnId') ?? '');
    const faults = project.problemsOf(entry.handle).filter(({ severity }) => severity !== 'advice');
    if (from && to) graph.steps.push({ entry, from, to, faults });
    else graph.loose.push(entry);
  }
  return graph;
}
