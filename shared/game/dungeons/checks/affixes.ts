import { getOwn } from '../../../../schemas/base/json-value';
import { affixes } from '../../../../schemas/kinds/affixes';
import { validFields, type Entry } from '../../../core/project/entry';
import { conditionNeeds, isSimulated, type ConditionNeed } from '../../../rules';
import type { CheckContext } from '../../../core/project/check-context';
import { worded } from '../../../tools/words/problem-words';

const NEEDS: Record<ConditionNeed, string> = {
  none: 'takes no condition',
  axisValue: 'needs a condition such as `type:Demon`',
  axisOrValue: 'needs a condition such as `element:Fire` or `element`',
  heroTag: 'needs a condition such as `heroTag:scout`',
};

export function checkAffix(entry: Entry, context: CheckContext): void {
  const effect = validFields(entry, affixes, 'effect.type', 'effect.condition')?.effect;
  const need = effect && getOwn<ConditionNeed>(conditionNeeds, effect.type);
  if (!need || isSimulated(effect.type, effect.condition)) return;
  const words = worded(
    context,
    ({ value }) => `The effect ${value(effect.type)} ${NEEDS[need]}. As it is, previews do not simulate it.`,
  );
  context.report(entry, { code: 'condition-unfit', path: ['effect', 'condition'], ...words });
}
