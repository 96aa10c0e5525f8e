import type { Command } from 'commander';
import { Failure } from '../../shared/base/failure';
import { pluralize } from '../../shared/base/wording';
import { loadProject } from '../../shared/core/workspace/load';
import { builtInKinds } from '../../shared/game';
import { diskPort } from '../../shared/node/disk-port';
import { respond, rootOf } from '../support/context';
import { namedKind } from '../support/named-kind';
import { printLine } from '../support/output';

export function addCommand(program: Command): void {
  program
    .command('unlink')
    .description("copy a kind's linked records into the project, and leave the game's files alone")
    .argument('<kind>', 'the folder, such as monsters')
    .action(async (kindName: string, _options: unknown, command: Command) => {
      const port = diskPort(rootOf(command));
      const kind = namedKind((await loadProject(port, builtInKinds, 'read')).project, kindName);
      const result = await port.withLinks((linked, files) => files.unlink(linked, kind));
      if (!result) throw new Failure('This project has no linked sources.', 'call');
      const { records } = result;
      const leftBehind = result.leftBehind.map(({ file, line, text }) => ({ file, line, text }));
      respond(command, { kind: kind.name, records, leftBehind }, () => {
        printLine(`Copied ${pluralize(records, 'record')} into the project.`);
        if (leftBehind.length > 0) printLine('Not copied, since a record file cannot hold code:');
        for (const { file, line, text } of leftBehind)
          printLine(`  ${file}:${line} ${text.split(/\r?\n/)[0]}`);
      });
    });
}
