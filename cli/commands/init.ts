import type { Command } from 'commander';
import { join } from 'node:path';
import { packageFolder, respond } from '../support/context';
import { printLine } from '../support/output';

export function addCommand(program: Command): void {
  program
    .command('init')
    .description('start a project from the sample')
    .argument('<dir>', 'the folder to make it in')
    .option('--empty', 'start with no records')
    .action(async (folder: string, { empty }: { empty?: boolean }, command: Command) => {
      const { startProject } = await import('../../shared/node/new-project');
      const root = await startProject(folder, undefined, empty ? undefined : join(packageFolder, 'content'));
      respond(command, { project: root }, () => {
        printLine(`Made ${empty ? 'an empty project' : 'a project from the sample'} in ${root}`);
        printLine(`Open it with: lorewright open --project ${/\s/.test(folder) ? `"${folder}"` : folder}`);
      });
    });
}
