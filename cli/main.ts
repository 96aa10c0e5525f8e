import { Command, CommanderError } from 'commander';
import { version } from '../package.json' with { type: 'json' };
import { Failure, messageOf } from '../shared/failure';
import { printFailure } from './output';

const program = new Command('lorewright')
  .description('Edit, check, preview and export game content.')
  .version(version)
  .option('--project <dir>', 'the project (default: this folder if it has project.json, else ./content)')
  .option('--json', 'print one JSON document, and nothing else, on standard output')
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: () => undefined })
  .exitOverride();

const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', {
  eager: true,
  import: 'addCommand',
});
for (const addCommand of Object.values(commands)) addCommand(program);

function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (!(error instanceof CommanderError)) return new Failure(messageOf(error));
  const message = error.code === 'commander.help' ? 'Name a command.' : error.message.replace(/^error: /, '');
  return new Failure(message, 'call');
}

// A reader such as `head` may close the pipe early, which is no failure of ours.
process.stdout.on('error', () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError && error.exitCode === 0)) {
    const failure = asFailure(error);
    printFailure(failure, process.argv.includes('--json'));
    process.exitCode = failure.blame === 'call' ? 2 : 1;
  }
}
