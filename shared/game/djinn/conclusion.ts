import { optionInWords } from '../../core/labels/option-words';
import {
  bondGain,
  brief,
  deedsByBattle,
  sum,
  type BondInput,
  type BondProjection,
  type Deeds,
  type EvolutionOutcome,
} from '../../rules';
import { pluralize } from '../../base/wording';

export interface Conclusion {
  outcome: EvolutionOutcome;
  /** What the player waits for longest. `earlier` is a form that never comes, and `choice` the profile's own wait. */
  heldBy: 'bond' | 'story' | 'neither' | 'choice' | 'earlier';
  /** About how many more battles the missing bond takes, at the profile's average pace. */
  moreBattles?: number;
  headline: string;
  details: string[];
  advice?: string;
}

export function totalDeeds(battles: readonly Deeds[]): Deeds {
  const total = (deed: keyof Deeds): number => sum(battles.map((battle) => battle[deed]));
  return { uses: total('uses'), summons: total('summons'), wins: total('wins') };
}

function holder({
  bond,
  bondReadyAt,
  gateOpenAt,
  evolvedAt,
  shortBy,
}: EvolutionOutcome): Conclusion['heldBy'] {
  if (!bond) return 'earlier';
  if (gateOpenAt === null) return 'story';
  if (bondReadyAt === null) return shortBy > 0 ? 'bond' : 'earlier';
  if (evolvedAt === null) return 'choice';
  return bondReadyAt === gateOpenAt ? 'neither' : bondReadyAt > gateOpenAt ? 'bond' : 'story';
}

function holdText(heldBy: Conclusion['heldBy'], outcome: EvolutionOutcome, source: string): string {
  const { bondReadyAt: ready, gateOpenAt: gate, bond, evolution } = outcome;
  const gap = pluralize(Math.abs((ready ?? 0) - (gate ?? 0)), 'battle');
  switch (heldBy) {
    case 'earlier':
      return bond
        ? `${source} arrives with the last battle, and never fights.`
        : `The player never has ${source}.`;
    case 'choice':
      return 'Both gates are open, but the profile ends while the player waits to choose.';
    case 'neither':
      return `Bond and the story gate both come with battle ${ready}.`;
    case 'story':
      return gate === null
        ? 'The story gate holds the player back: it never opens.'
        : `The story gate holds the player back for ${gap} after bond is ready.`;
    case 'bond':
      if (ready === null)
        return `Bond holds the player back: ${source} ends on ${brief(bond?.value ?? 0)} of ${evolution.bondRequired}.`;
      return gate === 0
        ? 'Only bond holds the player back: there is no story gate.'
        : `Bond holds the player back for ${gap} after the story gate opens.`;
  }
}

function gateAdvice(
  { gateOpenAt, evolution }: EvolutionOutcome,
  lastBattle: number,
  target: string,
): string | undefined {
  // The stored flag tells it from another spelling that has the same label.
  const flag = evolution.storyFlag ?? '';
  if (gateOpenAt === null)
    return `No segment of this profile sets “${optionInWords(flag)}” (\`${flag}\`). Add it to one, or choose another flag.`;
  return gateOpenAt > 0 && gateOpenAt === lastBattle
    ? `The story gate opens only with the last battle, so ${target} would never fight. Set its flag earlier.`
    : undefined;
}

/** Says in words how each evolution of a projection goes. */
export function conclude(
  { profile, rules }: BondInput,
  projection: BondProjection,
  nameOf: (djinnId: string) => string,
): Conclusion[] {
  const battles = projection.battles.length;
  const pace = battles === 0 ? 0 : bondGain(totalDeeds(deedsByBattle(profile)), rules.bond).value / battles;
  return projection.evolutions.map((outcome) => {
    const { evolution, evolvedAt, bondReadyAt, gateOpenAt, shortBy, wastedBond, bond } = outcome;
    const [source, target] = [nameOf(evolution.sourceDjinnId), nameOf(evolution.targetDjinnId)];
    const heldBy = holder(outcome);
    const moreBattles = bond && shortBy > 0 && pace > 0 ? Math.ceil(shortBy / pace) : undefined;
    const waited = evolvedAt === null ? 0 : evolvedAt - Math.max(bondReadyAt ?? 0, gateOpenAt ?? 0);
    const details = [holdText(heldBy, outcome, source)];
    if (waited > 0) details.push(`The player then waits ${pluralize(waited, 'battle')} to choose.`);
    if (wastedBond > 0) details.push(`${brief(wastedBond)} bond is wasted.`);
    if (moreBattles !== undefined)
      details.push(
        `The rest takes about ${pluralize(moreBattles, 'more battle')}, at ${Number(pace.toPrecision(2))} bond a battle.`,
      );
    else if (bond && shortBy > 0) details.push('This profile earns no bond, so more battles would not help.');
    const headline =
      evolvedAt !== null
        ? `${target} is reached after battle ${evolvedAt}`
        : shortBy > 0
          ? `${target} is ${brief(shortBy)} short`
          : `${target} is not reached`;
    return { outcome, heldBy, moreBattles, headline, details, advice: gateAdvice(outcome, battles, target) };
  });
}
