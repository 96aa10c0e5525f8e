import { Command, CommanderError } from 'commander';
import { version } from '../package.json' with { type: 'json' };
import { Failure, messageOf } from '../shared/base/failure';
import { causeOf, codeOf } from '../shared/node/system-errors';
import { recoverProject } from './support/context';
import { print, printFailure } from './support/output';

const program = new Command('lorewright')
  .description('Edit, check, preview and export game content.')
  .version(version)
  .option('--project <dir>', 'the project (default: this folder, ./content or ./lorewright)')
  .option('--json', 'print one JSON document, and nothing else, on standard output')
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ writeOut: print, outputError: () => undefined })
  .hook('preAction', (_program, command) => recoverProject(command))
  .exitOverride();

/** Each file is named after its command. */
const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', { import: 'addCommand' });

/** Loads only the command that is asked for. Help, and the hint for a misspelt name, need them all. */
async function addCommands(): Promise<void> {
  const [name] = program.parseOptions(process.argv.slice(2)).operands;
  const named = commands[`./commands/${name}.ts`];
  for (const load of named ? [named] : Object.values(commands)) (await load())(program);
}

function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (!(error instanceof CommanderError)) return new Failure(messageOf(error));
  const message = error.code === 'commander.help' ? 'Name a command.' : error.message.replace(/^error: /, '');
  return new Failure(message, 'call');
}

process.stdout.on('error', (error) => {
  // A reader such as `head` may close the pipe early, which is no failure of ours.
  if (['EPIPE', 'ECONNRESET', 'EOF'].includes(codeOf(error) ?? '')) process.exit();
  printFailure(new Failure(`The output could not be written: ${causeOf(error)}.`), false);
  process.exit(1);
});
// There is nowhere left to report this, and it must not stop a command halfway.
process.stderr.on('error', () => undefined);

async function run(): Promise<void> {
  try {
    await addCommands();
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError && error.exitCode === 0)) {
      const failure = asFailure(error);
      printFailure(failure, process.argv.includes('--json'));
      process.exitCode = failure.blame === 'call' ? 2 : 1;
    }
  }
}

void run();
