import { djinn } from '../../../../schemas/kinds/djinn';
import { evolutions } from '../../../../schemas/kinds/evolutions';
import { project } from '../../../../schemas/settings/project';
import { validFields, touches, type Entry } from '../../../core/project/entry';
import type { CheckContext } from '../../../core/project/check-context';
import { cyclesOf, cycleText } from '../../../base/cycles';
import { worded } from '../../../tools/words/problem-words';
import { checkStoryGates } from './story-gates';

interface Link {
  entry: Entry;
  source: string;
  target: string;
}

export function checkBondRequired(entry: Entry, context: CheckContext): void {
  const required = validFields(entry, evolutions, 'bondRequired')?.bondRequired;
  const { max } = context.settings.rules.bond;
  if (required === undefined || required <= max) return;
  if (context.find(project, project.name)?.findings.some(({ path }) => touches(path, ['rules.bond.max'])))
    return;
  const message = `This needs ${required} bond, but bond stops at the maximum of ${max}.`;
  context.report(entry, { code: 'bond-above-max', path: ['bondRequired'], message });
}

function checkForms({ entry, source, target }: Link, context: CheckContext): void {
  const forms = [source, target].map((id) => context.find(djinn, id));
  const [from, to] = forms.map((form) => validFields(form, djinn, 'element')?.element);
  if (from !== undefined && to !== undefined && from !== to) {
    const words = worded(
      context,
      ({ record }) =>
        `This evolution changes element: ${record(djinn, source)} is ${from} and ${record(djinn, target)} is ${to}.`,
    );
    context.report(entry, { code: 'evolution-element', path: ['targetDjinnId'], ...words });
  }
  const [low, high] = forms.map((form) => validFields(form, djinn, 'tier')?.tier);
  if (low && high && Number(high) !== Number(low) + 1) {
    const message = `This evolution goes from tier ${low} to tier ${high}. It should rise by one.`;
    context.report(entry, { code: 'evolution-tier', path: ['targetDjinnId'], message });
  }
}

/** Those that suit their forms come first, so that a branch is laid to the odd one out and not to its rivals. */
function linksOf(context: CheckContext): Link[] {
  const formOf = (id: string): { tier: string; element: string } | undefined =>
    validFields(context.find(djinn, id), djinn, 'tier', 'element');
  const [fitting, odd]: [Link[], Link[]] = [[], []];
  for (const entry of context.all(evolutions)) {
    const value = validFields(entry, evolutions, 'sourceDjinnId', 'targetDjinnId');
    if (!value?.sourceDjinnId || !value.targetDjinnId) continue;
    const link = { entry, source: value.sourceDjinnId, target: value.targetDjinnId };
    const [from, to] = [formOf(link.source), formOf(link.target)];
    const fits = from?.element === to?.element && Number(to?.tier) === Number(from?.tier) + 1;
    (fits ? fitting : odd).push(link);
  }
  return [...fitting, ...odd];
}

/** A branch or a cycle is the one problem of its evolution, which is not also told about tiers. */
export function checkChains(context: CheckContext): void {
  const outOf = new Map<string, Link>();
  const into = new Map<string, Link>();
  for (const link of linksOf(context)) {
    const rival = outOf.get(link.source) ?? into.get(link.target);
    if (rival) {
      const [field, id, way] =
        rival.source === link.source
          ? ['sourceDjinnId', link.source, 'out of']
          : ['targetDjinnId', link.target, 'into'];
      const words = worded(context, ({ record, either }) => {
        const ends = `the one from ${record(djinn, rival.source)} to ${record(djinn, rival.target)}`;
        return `${record(djinn, id)} has two evolutions ${way} it: this one and ${either(ends, record(evolutions, rival.entry.id))}.`;
      });
      context.report(link.entry, { code: 'evolution-branch', path: [field], ...words });
    } else {
      outOf.set(link.source, link);
      into.set(link.target, link);
    }
  }
  for (const cycle of cyclesOf(new Map(Array.from(outOf, ([source, { target }]) => [source, target])))) {
    const tierOf = (id: string): number => Number(validFields(context.find(djinn, id), djinn, 'tier')?.tier);
    const links = cycle.flatMap((id) => outOf.get(id) ?? []);
    const closing = links.find(({ source, target }) => tierOf(target) <= tierOf(source)) ?? links[0];
    const words = worded(
      context,
      ({ record }) =>
        `These evolutions form a cycle: ${cycleText(cycle.map((id) => record(djinn, id, id)))}.`,
    );
    if (closing)
      context.report(closing.entry, { code: 'evolution-cycle', path: ['targetDjinnId'], ...words });
    for (const id of cycle) outOf.delete(id);
  }
  for (const link of outOf.values()) checkForms(link, context);
  checkStoryGates(context);
}
