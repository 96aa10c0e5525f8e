import type { Command } from 'commander';
import type { KindShape } from '../../schemas/fields/kind';
import { builds } from '../../schemas/kinds/builds';
import { djinn } from '../../schemas/kinds/djinn';
import { genusLoci } from '../../schemas/kinds/genus-loci';
import { playProfiles } from '../../schemas/kinds/play-profiles';
import { Failure } from '../../shared/base/failure';
import { bondResult } from '../../shared/game/djinn/read';
import { bossResult } from '../../shared/game/bosses/read';
import { yieldFigures } from '../../shared/game/dungeons/hourly';
import { sourceReport, sourcesOfItem } from '../../shared/game/drops/sources';
import { evaluateBuild } from '../../shared/rules';
import { yieldPerHour } from '../../shared/rules/drops';
import { quoted } from '../../shared/base/wording';
import { preview, type Reader } from '../../shared/core/project/reader';
import { bondReport, bossReport, buildReport, valuesOf } from '../../shared/game/settings/reports';
import type { Entry } from '../../shared/core/project/entry';
import { reported } from '../../shared/core/problems/problem';
import { namedEntry, readProject, respond, rootOf } from '../support/context';
import { wholeNumber } from '../support/options';
import { printBond, printBoss, printBuild, printSources, printYield } from '../support/preview-tables';

async function compute<Value>(
  command: Command,
  kind: KindShape,
  id: string,
  from: (reader: Reader, entry: Entry) => Value,
): Promise<Value> {
  const project = await readProject(rootOf(command));
  namedEntry(project, kind, id);
  const result = preview(project, (reader) => from(reader, reader.entry(kind, id)));
  if (!result.ok) throw new Failure(`No preview: ${result.reason}`, 'content', result.problems.map(reported));
  return result.value;
}

export function addCommand(program: Command): void {
  const group = program
    .command('preview')
    .description('print what the rules engine makes of a build, a boss, an item or a Djinn');
  group
    .command('build')
    .description('synergies, totals, power and duration of a saved build')
    .argument('<id>', 'the build')
    .action(async (id: string, _options: unknown, command: Command) => {
      const { result, hourly } = await compute(command, builds, id, (reader, entry) => {
        const { build, pays } = yieldFigures.read(reader, entry, {});
        const run = evaluateBuild(build);
        return { result: run, hourly: yieldPerHour(pays, run) };
      });
      const perHour = { rewards: valuesOf(hourly.rewards), items: valuesOf(hourly.items) };
      respond(command, { ...buildReport(result), perHour }, () => {
        printBuild(result);
        printYield(perHour);
      });
    });
  group
    .command('item')
    .description('every source of an item, with its chance and the clears it takes')
    .argument('<id>', 'the item')
    .option('--level <n>', 'the level at which bosses are beaten', wholeNumber(1, 999_999_999), 1)
    .option('--kind <kind>', "the item's kind, by default items or else the kind that has the id")
    .action(async (id: string, options: { level: number; kind?: string }, command: Command) => {
      const project = await readProject(rootOf(command));
      const { registry } = project.settings;
      const own = [...registry.values()].filter((each) => each.own).map((each) => each.name);
      const name = options.kind ?? ['items', ...own].find((each) => project.catalog.has(each, id)) ?? 'items';
      const kind = registry.get(name);
      if (!kind) throw new Failure(`There is no kind ${quoted(name)}.`, 'call');
      namedEntry(project, kind, id);
      const sources = sourcesOfItem(project, name, id, options.level).map(sourceReport);
      respond(command, { sources }, () => printSources(sources));
    });
  group
    .command('boss')
    .description('stats, abilities and rewards at every level')
    .argument('<id>', 'the boss')
    .action(async (id: string, _options: unknown, command: Command) => {
      const levels = await compute(command, genusLoci, id, bossResult);
      respond(command, bossReport(levels), () => printBoss(levels));
    });
  group
    .command('bond')
    .description('bond and evolutions over the battles of a play profile')
    .argument('<djinn>', 'the form to start from')
    .requiredOption('--profile <id>', 'the play profile')
    .action(async (id: string, { profile }: { profile: string }, command: Command) => {
      const projection = await compute(command, djinn, id, (reader) => {
        namedEntry(reader.project, playProfiles, profile);
        return bondResult(reader, id, reader.entry(playProfiles, profile));
      });
      const report = bondReport(projection);
      respond(command, report, () => printBond(report));
    });
}
