import type { Command } from 'commander';
import type { BalanceNote } from '../../shared/game/dungeons/balance/reach';
import {
  balanceReport,
  isComplete,
  PLAYERS,
  readReportInput,
  reportDefaults,
  type BalanceReport,
} from '../../shared/game/dungeons/balance/report';
import { describeRange } from '../../shared/core/figures/amounts';
import { loadSolver } from '../../shared/node/solver';
import type { Project } from '../../shared/core/project/project';
import { readProject, respond, rootOf } from '../support/context';
import { wholeNumber } from '../support/options';
import { printLine, printTable } from '../support/output';
import { bareFigures, readOrFail, timeLimit, withProgress } from '../support/solving';

const idsOf = (items: readonly { id: string }[]): string[] => items.map(({ id }) => id);

function undecidedIn({
  synergies,
  idleAmplifiers,
  idleMonsters,
  unsolved,
}: BalanceReport): Record<string, string[]> {
  return {
    synergies: idsOf(synergies.filter(({ state }) => state === 'undecided')),
    affixes: idleAmplifiers.undecided,
    monsters: idleMonsters.undecided,
    schematics: unsolved,
  };
}

function asJson(report: BalanceReport): object {
  const { synergies, unfillable, idleAmplifiers, idleMonsters, schematics } = report;
  const unreachable = synergies.filter((reach) => reach.state === 'unreachable');
  const reasons = (kind: string, findings: readonly BalanceNote[]): object[] =>
    findings.map(({ id, reason }) => ({ kind, id, reason }));
  return {
    unreachable: idsOf(unreachable),
    unfillable: idsOf(unfillable),
    idleAmplifiers: idsOf(idleAmplifiers.found),
    idleMonsters: idsOf(idleMonsters.found),
    complete: isComplete(report),
    undecided: undecidedIn(report),
    reasons: [
      ...reasons('synergies', unreachable),
      ...reasons('schematics', unfillable),
      ...reasons('affixes', idleAmplifiers.found),
      ...reasons('monsters', idleMonsters.found),
    ],
    examples: synergies.flatMap((reach) =>
      reach.state === 'reachable' ? { id: reach.id, ...reach.example } : [],
    ),
    schematics: schematics.map((schematic) => ({
      ...schematic,
      best: schematic.best.map(({ build, ...rest }) => ({ ...rest, ...bareFigures(build) })),
      top: schematic.top ? { ...schematic.top, builds: schematic.top.builds.map(bareFigures) } : null,
    })),
  };
}

function named(project: Project, kind: string, id: string): string {
  const title = project.catalog.titleOf(kind, id);
  return title === id ? id : `${title} (${id})`;
}

function printFindings(project: Project, report: BalanceReport): void {
  const groups: [string, string, readonly BalanceNote[]][] = [
    [
      'Synergies that cannot fire',
      'synergies',
      report.synergies.filter((each) => each.state === 'unreachable'),
    ],
    ['Schematics that cannot be filled', 'schematics', report.unfillable],
    ['Amplifiers that lift nothing', 'affixes', report.idleAmplifiers.found],
    ['Monsters that feed no synergy', 'monsters', report.idleMonsters.found],
  ];
  for (const [heading, kind, findings] of groups) {
    printLine(`${heading}: ${findings.length || 'none'}`);
    for (const { id, reason } of findings) printLine(`  ${named(project, kind, id)}: ${reason}`);
  }
  for (const [kind, ids] of Object.entries(undecidedIn(report)))
    if (ids.length > 0) printLine(`Not settled in the time (${kind}): ${ids.join(', ')}`);
}

function printReport(project: Project, report: BalanceReport): void {
  printFindings(project, report);
  if (!isComplete(report))
    printLine('Some of this report is missing or not proved. A higher --time-limit may settle it.');
  if (report.schematics.length === 0) return;
  const short = (value = 0): string => String(Number(value.toFixed(1)));
  const bands = project.settings.guidelines.playerBands;
  printLine('\nBest effective total for what a player knows (? is not proved), and random legal builds:');
  printTable(
    [
      'Schematic',
      ...PLAYERS.map(({ band }) => `${band} (${describeRange(bands[band])})`),
      'Random 10% / 50% / 90%',
    ],
    report.schematics.map(({ id, best, random }) => [
      named(project, 'schematics', id),
      ...best.map(
        ({ build, proved, standing }) => `${short(build?.effective.value)}${proved ? '' : '?'} ${standing}`,
      ),
      [random.p10, random.median, random.p90].map(short).join(' / '),
    ]),
  );
  for (const { id, top } of report.schematics) {
    if (!top) continue;
    const { builds, proved, inAll } = top;
    printLine(
      `\nBest builds of ${named(project, 'schematics', id)}${proved ? '' : ' (not proved)'}. In all of them: ${inAll.join(', ') || 'none'}`,
    );
    printTable(
      ['Raw', 'Effective', 'Other synergies'],
      builds.map(({ raw, effective, active }) => [
        raw.value,
        effective.value,
        active.filter((each) => !inAll.includes(each)).join(', '),
      ]),
    );
  }
  printLine();
  printTable(
    ['Synergy', 'Fires in', 'With'],
    report.synergies.flatMap((reach) =>
      reach.state === 'reachable'
        ? [[reach.id, reach.example.schematicId, Object.values(reach.example.placements).join(', ')]]
        : [],
    ),
  );
}

export function addCommand(program: Command): void {
  program
    .command('balance')
    .description('report content that can never be seen, and the best builds of each schematic')
    .option('--seed <n>', 'for the random builds', wholeNumber(0, 2 ** 31 - 1), reportDefaults.seed)
    .option(
      '--samples <n>',
      'random builds for each schematic',
      wholeNumber(1, 100_000),
      reportDefaults.samples,
    )
    .addOption(timeLimit('for all but the unreachable and unfillable lists', reportDefaults.seconds))
    .action(async (options: { seed: number; samples: number; timeLimit: number }, command: Command) => {
      const project = await readProject(rootOf(command));
      const { timeLimit: seconds, ...sampling } = options;
      const input = readOrFail(project, (reader) => readReportInput(reader, { ...sampling, seconds }));
      const highs = await loadSolver();
      const report = withProgress((show) =>
        balanceReport(highs, input, ({ done, of, doing }) => show(`${done + 1}/${of} ${doing}`)),
      );
      respond(command, asJson(report), () => printReport(project, report));
    });
}
