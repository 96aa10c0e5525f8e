import type { Command } from 'commander';
import type { KindShape } from '../../schemas/fields/kind';
import { builds } from '../../schemas/kinds/builds';
import { djinn } from '../../schemas/kinds/djinn';
import { genusLoci } from '../../schemas/kinds/genus-loci';
import { playProfiles } from '../../schemas/kinds/play-profiles';
import { Failure } from '../../shared/base/failure';
import { bondResult } from '../../shared/game/djinn/read';
import { bossResult } from '../../shared/game/bosses/read';
import { buildResult } from '../../shared/game/dungeons/read';
import { preview, type Reader } from '../../shared/core/project/reader';
import { bondReport, bossReport, buildReport } from '../../shared/game/settings/reports';
import type { Entry } from '../../shared/core/project/entry';
import { reported } from '../../shared/core/problems/problem';
import { namedEntry, readProject, respond, rootOf } from '../support/context';
import { printBond, printBoss, printBuild } from '../support/preview-tables';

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
    .description('print what the rules engine makes of a build, a boss or a Djinn');
  group
    .command('build')
    .description('synergies, totals, power and duration of a saved build')
    .argument('<id>', 'the build')
    .action(async (id: string, _options: unknown, command: Command) => {
      const result = await compute(command, builds, id, buildResult);
      respond(command, buildReport(result), () => printBuild(result));
    });
  group
    .command('boss')
    .description('stats, abilities and rewards at every level')
    .argument('<id>', 'the boss')
    .action(async (id: string, _options: unknown, command: Command) => {
      const report = bossReport(await compute(command, genusLoci, id, bossResult));
      respond(command, report, () => printBoss(report));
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
