import type { Command } from 'commander';
import { join } from 'node:path';
import { messageOf } from '../../shared/base/failure';
import { editableRoot } from '../../shared/node/projects';
import { defaultDataFolder, recentProjects } from '../../shared/node/user-data';
import { packageFolder, respond, rootOf } from '../support/context';
import { openInBrowser, runDesktop } from '../support/launch';
import { wholeNumber } from '../support/options';
import { printLine } from '../support/output';

interface Options {
  browser?: boolean;
  port?: number;
  launch: boolean;
  last?: boolean;
  project?: string;
}

/** The project that the editor opened last. One that has since gone is named, and is no reason not to start. */
async function lastProject(): Promise<string | undefined> {
  const [last] = await recentProjects(defaultDataFolder());
  if (!last) return undefined;
  try {
    const root = editableRoot(last.root);
    printLine(`Reopening ${root}`, process.stderr);
    return root;
  } catch (error) {
    printLine(`The last project cannot be reopened. ${messageOf(error)}`, process.stderr);
    return undefined;
  }
}

export function addCommand(program: Command): void {
  program
    .command('open')
    .description('open the editor: the desktop app where it can start, and otherwise in a browser')
    .option('--browser', 'serve the editor on this computer for a browser')
    .option('--port <N>', 'the port to serve on; 0 takes any free one', wholeNumber(0, 65_535))
    .option('--no-launch', 'only print the address')
    .option('--last', 'reopen the project that was opened last, unless --project names one')
    .action(async (_options: Options, command: Command) => {
      const { browser, port, launch, last, project } = command.optsWithGlobals<Options>();
      const reopened = last && project === undefined ? await lastProject() : undefined;
      const root = reopened ?? editableRoot(rootOf(command));
      if (!browser && launch && port === undefined) {
        const obstacle = await runDesktop(packageFolder, root);
        if (obstacle === undefined) return;
        printLine(
          `The desktop app cannot start: ${obstacle}. Serving the same editor for a browser.`,
          process.stderr,
        );
      }
      const { serve } = await import('../support/server');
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
