import type { Command } from 'commander';
import { setUpGit } from '../../shared/node/git-setup';
import { respond, rootOf } from '../support/context';
import { printLine } from '../support/output';

export function addCommand(program: Command): void {
  program
    .command('setup-git')
    .description("have git merge the project's files field by field")
    .action(async (_options: unknown, command: Command) => {
      const setup = await setUpGit(rootOf(command));
      respond(command, setup, () => {
        printLine("Git now merges this project's files field by field, in this clone.");
        if (setup.added.length > 0)
          printLine(`Commit ${setup.attributes}. Each teammate runs this command once.`);
      });
    });
}
