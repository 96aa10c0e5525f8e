import type { Command } from 'commander';
import { relative } from 'node:path';
import { Failure } from '../../shared/base/failure';
import { formatFirst, pluralize } from '../../shared/base/wording';
import { byReason, placeInGame, type PassedOver } from '../../shared/tools/adopt/adoption';
import { respond } from '../support/context';
import { printLine, printTable } from '../support/output';

const MOST_NAMED = 3;

function printPassedOver(passedOver: readonly PassedOver[]): void {
  for (const [reason, items] of byReason(passedOver)) {
    const names = items.map(({ file, name }) => placeInGame(file, name));
    printLine(`Passed over ${formatFirst(names, MOST_NAMED)}. ${reason}`);
  }
}

async function adopt(game: string, { dryRun }: { dryRun?: boolean }, command: Command): Promise<void> {
  const { adoptGame } = await import('../../shared/node/adopt-game');
  const { project, json } = command.optsWithGlobals<{ project?: string; json?: boolean }>();
  const request = { game, project, nearby: ['.', 'content'], dryRun };
  const { tables, passedOver, root, hadProject, errors, warnings } = await adoptGame(request);
  if (tables.length === 0 && !dryRun && !hadProject) {
    if (!json) printPassedOver(passedOver);
    throw new Failure(
      `No tables of records were found in ${game}. \`lorewright link\` takes one that you name.`,
    );
  }
  const linked = tables.map(({ kind, file, from, records }) => ({ kind, file, from, records }));
  respond(command, { linked, passedOver }, () => {
    printPassedOver(passedOver);
    if (tables.length === 0) return printLine('There is nothing to link.');
    printLine();
    printTable(
      ['Kind', 'Records', 'From', 'Refers to'],
      tables.map(({ kind, isNewKind, records, file, from, refersTo }) => [
        isNewKind ? `${kind} (new)` : kind,
        records,
        placeInGame(file, from),
        refersTo.join(', '),
      ]),
    );
    printLine();
    const problems = `${pluralize(errors, 'error')} and ${pluralize(warnings, 'warning')}, pictures aside`;
    const place = relative('.', root) || '.';
    printLine(
      dryRun
        ? `Nothing was written. The project would have ${problems}.`
        : `Linked, with ${problems}. Open it with \`lorewright open --project ${place}\`.`,
    );
  });
}

export function addCommand(program: Command): void {
  program
    .command('adopt')
    .description("find a game's data and link all of it, making a project if there is none")
    .argument('<game>', "the game's folder")
    .option('--dry-run', 'say what would be linked, and write nothing')
    .action(adopt);
}
