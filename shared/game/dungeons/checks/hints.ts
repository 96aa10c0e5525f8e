import { monsters } from '../../../../schemas/kinds/monsters';
import { synergies } from '../../../../schemas/kinds/synergies';
import { axisVocabularies } from '../../../../schemas/base/vocabularies';
import { textAt } from '../loose';
import { canTakePart } from '../reach';
import { validFields, type Entry } from '../../../core/project/entry';
import { AXES, type Clause } from '../../../rules';
import { formatList, quoted } from '../../../base/wording';
import { givenCount, givesName, NAMED_AXES, TermFinder } from '../hints/hint-wording';
import { writtenHints, type Hint } from '../hints/hints';
import { RosterIndex } from '../hints/roster-index';
import type { CheckContext } from '../../../core/project/check-context';

function carrierFault(
  { monsterId }: Hint,
  trigger: readonly Clause[],
  context: CheckContext,
): string | undefined {
  if (monsterId === undefined) return 'No monster carries this hint, so players will not meet it.';
  const carrier = context.find(monsters, monsterId);
  const monster = validFields(carrier, monsters, ...AXES);
  if (!carrier || !monster || canTakePart(monster, trigger, context.settings.rules.neutralElements))
    return undefined;
  return `${quoted(carrier.title)} cannot take part in this synergy, so its hint points players the wrong way.`;
}

function spoiler({ text }: Hint, name: string, trigger: readonly Clause[]): string | undefined {
  if (givesName(text, name)) return `This hint gives away the synergy's name, ${quoted(name)}.`;
  const count = givenCount(text, trigger);
  return count && `This hint gives away an exact count, ${quoted(count)}.`;
}

export function checkHints(entry: Entry, context: CheckContext): void {
  const trigger = validFields(entry, synergies, 'trigger')?.trigger;
  for (const hint of writtenHints(entry)) {
    const fault = trigger && hint.channel === 'monster' && carrierFault(hint, trigger, context);
    if (fault)
      context.report(entry, {
        code: 'hint-carrier',
        path: ['hints', hint.index, 'monsterId'],
        message: fault,
      });
    const message = spoiler(hint, textAt(entry.value, 'name') ?? '', trigger ?? []);
    if (message)
      context.report(entry, { code: 'hint-spoiler', path: ['hints', hint.index, 'text'], message });
  }
}

/** Checked for all synergies at once, because each needs the whole roster and it is read only once. */
export function checkStaleHints(context: CheckContext): void {
  const hinted = context.all(synergies).filter((entry) => writtenHints(entry).length > 0);
  if (hinted.length === 0) return;
  const roster = new RosterIndex(
    context.catalog
      .distinct(monsters.name, AXES)
      .flatMap((entry) => validFields(entry, monsters, ...AXES) ?? []),
  );
  const finder = new TermFinder(
    NAMED_AXES.flatMap((axis) => {
      const closed = context.settings.vocabulary.get(axisVocabularies[axis])?.values();
      return Array.from(closed ?? roster.values(axis), (value) => ({
        axis,
        value,
      }));
    }),
  );
  for (const entry of hinted) {
    const trigger = validFields(entry, synergies, 'trigger')?.trigger;
    if (!trigger) continue;
    for (const { text, index } of writtenHints(entry)) {
      const named = finder.find(text);
      if (named.length === 0 || named.some((term) => trigger.some((clause) => roster.involves(clause, term))))
        continue;
      const names = formatList([...new Set(named.map(({ value }) => quoted(value)))], 'and');
      const message = `This hint names ${names}, which the trigger does not involve. It may be left over from an older rule.`;
      context.report(entry, { code: 'hint-stale', path: ['hints', index, 'text'], message });
    }
  }
}
