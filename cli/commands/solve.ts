import { InvalidArgumentError, type Command } from 'commander';
import { monsters } from '../../schemas/kinds/monsters';
import { schematics } from '../../schemas/kinds/schematics';
import { synergies, TIERS } from '../../schemas/kinds/synergies';
import { readDungeons } from '../../shared/game/dungeons/solver/dungeons';
import {
  DEFAULT_SECONDS,
  solve,
  type Solution,
  type SolveOptions,
} from '../../shared/game/dungeons/balance/solve';
import { describeValue } from '../../shared/core/figures/amounts';
import { verdictOf } from '../../shared/game/dungeons/balance/verdict';
import { Failure } from '../../shared/base/failure';
import { loadSolver } from '../../shared/node/solver';
import type { Project } from '../../shared/core/project/project';
import type { Tier } from '../../shared/rules';
import { formatList, quoted } from '../../shared/base/wording';
import { namedEntry, readProject, respond, rootOf } from '../support/context';
import { printLine, printTable } from '../support/output';
import { bareFigures, readOrFail, timeLimit, withProgress } from '../support/solving';

interface Options {
  tiers?: Tier[];
  effect?: string;
  pin?: [slotId: string, monsterId: string][];
  ban?: string[];
  require?: string[];
  timeLimit: number;
}

const names = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(',').map((name) => name.trim()),
];

function parseTiers(text: string, earlier?: Tier[]): Tier[] {
  return names(text, earlier).map((name) => {
    const tier = TIERS.find((each) => each === name);
    if (!tier) throw new InvalidArgumentError(`The tiers are ${formatList(TIERS, 'and')}.`);
    return tier;
  });
}

function parsePin(text: string, earlier: Options['pin'] = []): Options['pin'] {
  // A slot's id may hold `=`, and a monster's may not.
  const at = text.lastIndexOf('=');
  if (at < 1) throw new InvalidArgumentError('Write it as slot=monster.');
  return [...earlier, [text.slice(0, at), text.slice(at + 1)]];
}

function printSolution(project: Project, solution: Solution, asked: SolveOptions): void {
  const { build } = solution;
  const verdict = verdictOf(solution, asked, (kind, id) => project.catalog.titleOf(kind, id));
  if (!build) return printLine(verdict);
  printTable(
    ['Slot', 'Monster', 'Id'],
    Object.entries(build.placements).map(([slot, id]) => [
      slot,
      project.catalog.titleOf(monsters.name, id),
      id,
    ]),
  );
  printLine();
  printTable(
    ['Synergy', 'Gives (%)'],
    build.raw.rows.map(({ source, amount }) => [
      project.catalog.titleOf(synergies.name, source?.id ?? ''),
      amount,
    ]),
  );
  printLine();
  printLine(
    `Raw ${describeValue(build.raw.value)}, effective ${describeValue(build.effective.value)}. ${verdict}`,
  );
}

export function addCommand(program: Command): void {
  program
    .command('solve')
    .description('find the legal build with the highest raw total')
    .argument('<schematic>', 'the schematic to fill')
    .option('--tiers <a,b>', `count only synergies of these tiers: ${TIERS.join(', ')}`, parseTiers)
    .option('--effect <type>', 'count only effects of this type')
    .option('--pin <slot=monster>', 'keep a monster in a slot (repeatable)', parsePin)
    .option('--ban <a,b>', 'leave these monsters out', names)
    .option('--require <a,b>', 'these synergies must fire', names)
    .addOption(timeLimit('then give the best so far, unproved', DEFAULT_SECONDS))
    .action(async (schematicId: string, options: Options, command: Command) => {
      const { tiers, effect: effectType, pin = [], ban: banned = [], require: required = [] } = options;
      const project = await readProject(rootOf(command));
      namedEntry(project, schematics, schematicId);
      for (const id of [...banned, ...pin.map(([, monsterId]) => monsterId)])
        namedEntry(project, monsters, id);
      for (const id of required) namedEntry(project, synergies, id);
      const dungeons = readOrFail(project, (reader) =>
        readDungeons(reader, { schematicId, needsTiers: !!tiers }),
      );
      const [schematic] = dungeons.schematics;
      const [stray] = pin.find(([slotId]) => !schematic?.slots.some(({ id }) => id === slotId)) ?? [];
      if (!schematic || stray !== undefined)
        throw new Failure(`${quoted(schematicId)} has no slot ${quoted(stray ?? '')}.`, 'call');
      const effectTypes = new Set(
        dungeons.synergies.flatMap(({ effects }) => effects.map(({ type }) => type)),
      );
      if (effectType !== undefined && !effectTypes.has(effectType))
        throw new Failure(`No synergy has an effect of type ${quoted(effectType)}.`, 'call');

      const highs = await loadSolver();
      const asked = { tiers, effectType, banned, required, pinned: Object.fromEntries(pin) };
      const solution = withProgress((show) =>
        solve(highs, dungeons, schematic, { ...asked, seconds: options.timeLimit }, ({ build, bound }) =>
          show(`Best so far ${describeValue(build?.raw.value ?? 0)}, at most ${Math.ceil(bound)}`),
        ),
      );
      const { build, proved, bound } = solution;
      respond(command, { ...bareFigures(build), proved, bound }, () =>
        printSolution(project, solution, asked),
      );
    });
}
