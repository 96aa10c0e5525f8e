import { idFromName } from '../../../schemas/base/ids';
import { djinn } from '../../../schemas/kinds/djinn';
import { evolutions } from '../../../schemas/kinds/evolutions';
import { admitTerm } from '../../core/editing/admit-term';
import { projectKind } from '../../core/editing/project-kind';
import { createRecord, freeId } from '../../core/editing/records';
import { Failure } from '../../base/failure';
import { validFields, type Entry } from '../../core/project/entry';
import type { Project } from '../../core/project/project';
import type { Handle } from '../../core/store/draft';
import type { Transaction } from '../../core/store/transaction';
import { endOf, evolutionsFrom } from './chains';

export interface Gates {
  bondRequired: number;
  storyFlag?: string;
}

export interface ChainPlan {
  element: string;
  /** Of the forms, from tier 1 up. */
  names: readonly string[];
  /** One fewer than the names. */
  gates: readonly Gates[];
}

/** The gates of the project's first evolution out of a tier, or else 100 bond and 50 more for each tier. */
export function usualGates(project: Project, tier: number): Gates {
  for (const entry of project.catalog.all(evolutions.name)) {
    const model = validFields(entry, evolutions, 'sourceDjinnId', 'bondRequired', 'storyFlag');
    const source = model && validFields(project.catalog.find(djinn.name, model.sourceDjinnId), djinn, 'tier');
    if (model && Number(source?.tier) === tier)
      return { bondRequired: model.bondRequired, storyFlag: model.storyFlag };
  }
  return { bondRequired: Math.min(50 + 50 * tier, project.settings.rules.bond.max) };
}

function createEvolution(
  transaction: Transaction,
  project: Project,
  sourceDjinnId: string,
  targetDjinnId: string,
  { bondRequired, storyFlag }: Gates,
): Handle {
  if (storyFlag) admitTerm(transaction, project, 'storyFlags', storyFlag);
  const id = freeId(project, evolutions, `${sourceDjinnId}-to-${targetDjinnId}`);
  return createRecord(transaction, project, projectKind(project, evolutions), id, {
    sourceDjinnId,
    targetDjinnId,
    bondRequired,
    ...(storyFlag && { storyFlag }),
  });
}

/** Makes an evolution, even one that branches or loops: the graph then shows what is wrong with it. */
export function connectForms(transaction: Transaction, project: Project, from: Entry, to: Entry): Handle {
  if (from === to) throw new Failure(`${from.title} cannot evolve into itself.`);
  const isTwin = (entry: Entry): boolean =>
    endOf(project, entry, 'sourceDjinnId') === from.id && endOf(project, entry, 'targetDjinnId') === to.id;
  if (evolutionsFrom(project, from.id).some(isTwin))
    throw new Failure(`${from.title} already evolves into ${to.title}.`);
  const tier = Number(validFields(from, djinn, 'tier')?.tier ?? 1);
  return createEvolution(transaction, project, from.id, to.id, usualGates(project, tier));
}

/** Makes the forms and the evolutions between them, and returns the forms. */
export function createChain(
  transaction: Transaction,
  project: Project,
  { element, names, gates }: ChainPlan,
): Handle[] {
  if ([element, ...names].some((text) => text.trim() === ''))
    throw new Failure('A chain needs an element, and a name for each form.');
  admitTerm(transaction, project, 'djinnElements', element);
  const ids: string[] = [];
  const forms = names.map((name, at) => {
    const wanted = idFromName(name).slice(0, 40) || 'djinn';
    let id = freeId(project, djinn, wanted);
    for (let count = 2; ids.includes(id); count++) id = freeId(project, djinn, `${wanted}_${count}`);
    ids.push(id);
    return createRecord(transaction, project, projectKind(project, djinn), id, {
      name: name.trim(),
      element,
      tier: String(at + 1),
    });
  });
  gates.forEach((each, at) => createEvolution(transaction, project, ids[at] ?? '', ids[at + 1] ?? '', each));
  return forms;
}
