import type { Command } from 'commander';
import { pluralize } from '../../shared/base/wording';
import { readProject, respond, rootOf } from '../support/context';
import { printLine } from '../support/output';

export function addCommand(program: Command): void {
  program
    .command('schemas')
    .description(
      "refresh the JSON Schemas that give VS Code completion, with the project's own fields and kinds",
    )
    .action(async (_options: unknown, command: Command) => {
      const { setUpVsCode } = await import('../../shared/node/vs-code');
      const root = rootOf(command);
      const files = await setUpVsCode(root, [...(await readProject(root)).settings.registry.values()]);
      respond(command, { files }, () => printLine(`Wrote ${pluralize(files.length, 'file')} under .vscode.`));
    });
}
