import type { Command } from 'commander';
import { limits } from '../../schemas/base/limits';
import { genusLoci } from '../../schemas/kinds/genus-loci';
import { parties } from '../../schemas/kinds/parties';
import { Failure } from '../../shared/base/failure';
import { pluralize, quoted } from '../../shared/base/wording';
import { readBoss } from '../../shared/game/bosses/read';
import { readFight } from '../../shared/game/fights/read';
import { describeInterval, MODEL_NOTE, percent } from '../../shared/game/fights/wording';
import { brief } from '../../shared/rules';
import { simulateFights, type FightResult } from '../../shared/rules/fight';
import { FIGHT_DEFAULTS, FIGHT_LIMITS, type FightSetup } from '../../shared/rules/fight-setup';
import { namedEntry, readProject, respond, rootOf } from '../support/context';
import { wholeNumber } from '../support/options';
import { printLine } from '../support/output';
import { readOrFail } from '../support/solving';

interface Options {
  party: string;
  level: number;
  partyLevel?: number;
  runs: number;
  seed: number;
}

function printResult({ heroes }: FightSetup, result: FightResult): void {
  const { won, round, bossHp, heroHp } = result.first;
  const left = heroes.map(({ name }, at) => `${name} ${brief(heroHp[at] ?? 0)}`).join(', ');
  printLine(
    `Won ${percent(result.winRate)} of ${pluralize(result.runs, 'fight')} (95%: ${describeInterval(result)}).`,
  );
  printLine(`Mean length in rounds: ${result.rounds.toFixed(1)}.`);
  printLine(
    `The first was ${won ? 'won' : 'lost'} in round ${round}. HP left: the boss ${brief(bossHp)}, ${left}.`,
  );
  printLine(MODEL_NOTE);
  if (result.notSimulated.length > 0) printLine('Not simulated:');
  for (const gap of result.notSimulated) printLine(`  ${gap}`);
}

export function addCommand(program: Command): void {
  const level = wholeNumber(1, limits.powerLevels);
  const anySeed = wholeNumber(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  program
    .command('fight')
    .description('simulate fights of a party against a boss, and print the win rate')
    .argument('<boss>', 'the boss')
    .requiredOption('--party <id>', 'the party')
    .requiredOption('--level <n>', "the boss's level", level)
    .option('--party-level <n>', "in place of the party's own", level)
    .option('--runs <n>', 'how many fights', wholeNumber(1, FIGHT_LIMITS.runs), FIGHT_DEFAULTS.runs)
    .option('--seed <n>', 'one seed always gives one result', anySeed, FIGHT_DEFAULTS.seed)
    .action(async (bossId: string, options: Options, command: Command) => {
      const project = await readProject(rootOf(command));
      const boss = namedEntry(project, genusLoci, bossId);
      namedEntry(project, parties, options.party);
      const setup = readOrFail(project, (reader) => {
        const highest = readBoss(reader, boss).maxPowerLevel;
        if (options.level > highest)
          throw new Failure(
            `${quoted(bossId)} has no level ${options.level}: its levels are 1 to ${highest}.`,
            'call',
          );
        return readFight(reader, { ...options, bossId, partyId: options.party });
      });
      const result = simulateFights(setup, options);
      respond(command, result, () => printResult(setup, result));
    });
}
