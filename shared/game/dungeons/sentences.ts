import {
  brief,
  describeWhere,
  signed,
  splitCondition,
  type AffixEffect,
  type Clause,
  type Synergy,
  type Figure,
  type Row,
} from '../../rules';
import { formatList, capitalize } from '../../base/wording';
import { optionInWords } from '../../core/labels/option-words';

/** A plain word needs no capital in mid-sentence, but `xp` and `dropRate` need their labels. */
const inSentence = (value: string): string =>
  optionInWords(value) === capitalize(value) ? value : optionInWords(value);

function clauseSentence(clause: Clause): string {
  const least = `${brief(clause.min)} or more`;
  switch (clause.test) {
    case 'count':
      return `${least} ${describeWhere(clause.where)}`;
    case 'shared':
      return `${least} of one ${clause.axis}`;
    case 'all':
      return `all ${describeWhere(clause.where)} (${least} slots)`;
    case 'uniform':
      return `all of one ${clause.axis} (${least} slots)`;
    case 'distinct':
      return `no ${clause.axis} repeated (${least} slots)`;
  }
}

/** What it takes, without what it gives: "4 or more Wolf and 1 or more Bear". */
export function triggerSentence(trigger: readonly Clause[]): string {
  return capitalize(formatList(trigger.map(clauseSentence), 'and'));
}

export function synergySentence({ trigger, effects }: Pick<Synergy, 'trigger' | 'effects'>): string {
  const gifts = effects.map(({ type, value, target }) => {
    // Loot goes by what it is. Any other type is always named, so that a stale target cannot hide it.
    const what = !target ? inSentence(type) : type === 'loot' ? target : `${inSentence(type)} (${target})`;
    return `${signed(value)}% ${what}`;
  });
  return `${triggerSentence(trigger)}: ${formatList(gifts, 'and')}`;
}

/** The engine starts what it says against a placement with the slot's id. This gives it the slot's label. */
export const reasonInWords = (slotId: string, reason: string): string =>
  optionInWords(slotId) + reason.slice(slotId.length);

/** The same for a build's power, whose rows end in a slot's id. */
export function withSlotLabels({ value, rows }: Figure): Figure {
  const labelled = (row: Row): Row => ({
    ...row,
    label: row.label.replace(/(?<= in )\w+$/, (id) => optionInWords(id)),
  });
  return { value, rows: rows.map((row) => (row.source?.kind === 'monsters' ? labelled(row) : row)) };
}

/** What the engine makes of an affix's effect, by rule S6. */
export function affixSentence({ type, value, condition = '', target, simulated }: AffixEffect): string {
  const [axis, term] = splitCondition(condition);
  switch (simulated ? type : undefined) {
    case undefined:
      return `${inSentence(type) || 'This effect'} is exported, but not simulated`;
    case 'monsterPower':
      return `${signed(value)}% power for each ${term} monster`;
    case 'countsAs':
      return `Each ${term} monster counts as ${brief(value)} towards synergies`;
    case 'amplify':
      return `×${brief(value)} on synergies reached through ${term || `any ${axis}`}`;
    case 'heroEfficiency':
      return `${signed(-value)}% duration with a hero tagged ${inSentence(term)}`;
    case 'wildcard':
      return `${brief(value)} of the monsters may ignore a slot's allowed types`;
    case 'guaranteedDrop':
      return `Guaranteed drop${target ? `: ${target}` : ''}`;
    default:
      return `${signed(value)}% ${inSentence(type)}${target ? ` (${target})` : ''}`;
  }
}
