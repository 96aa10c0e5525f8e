import { InvalidArgumentError, type Command } from 'commander';
import { join } from 'node:path';
import { SETTINGS_FILE } from '../../schemas/project';
import { readRecordFile } from '../../shared/node/read-files';
import { defaultDataFolder } from '../../shared/node/user-data';
import { refuseNewer } from '../../shared/workspace/migrations';
import { packageFolder, respond, rootOf } from '../context';
import { openInBrowser, runDesktop } from '../launch';
import { printLine } from '../output';

interface Options {
  browser?: boolean;
  port?: number;
  launch: boolean;
}

function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError('A port is a number from 0 to 65535.');
  return Number(text);
}

export function addCommand(program: Command): void {
  program
    .command('open')
    .description('open the editor: the desktop app where it can start, and otherwise in a browser')
    .option('--browser', 'serve the editor on this computer for a browser')
    .option('--port <N>', 'the port to serve on; 0 takes any free one', portNumber)
    .option('--no-launch', 'only print the address')
    .action(async ({ browser, port, launch }: Options, command: Command) => {
      const root = rootOf(command);
      const settings = readRecordFile(root, SETTINGS_FILE);
      if (settings) refuseNewer(settings);
      if (!browser && launch && port === undefined) {
        const obstacle = await runDesktop(packageFolder, root);
        if (obstacle === undefined) return;
        printLine(
          `The desktop app cannot start: ${obstacle}. Serving the same editor for a browser.`,
          process.stderr,
        );
      }
      const { serve } = await import('../server');
      const url = await serve({
        port,
        rendererFolder: join(packageFolder, 'out/renderer'),
        sampleFolder: join(packageFolder, 'content'),
        dataFolder: defaultDataFolder(),
        initialProject: root,
      });
      respond(command, { url }, () => printLine(`Lorewright is at ${url}`));
      printLine('Stop it with Ctrl+C.', process.stderr);
      if (launch) openInBrowser(url);
    });
}
