import type { Command } from 'commander';
import { formatPath } from '../../schemas/base/json-value';
import type { FieldLocation } from '../../shared/core/editing/mentions';
import { recordRename } from '../../shared/core/editing/rename';
import { homeOf } from '../../shared/core/project/linked';
import { Failure } from '../../shared/base/failure';
import { builtInKinds } from '../../shared/game';
import { diskPort } from '../../shared/node/disk-port';
import { pluralize, quoted } from '../../shared/base/wording';
import { Workspace } from '../../shared/core/workspace/workspace';
import type { IdMention } from '../../shared/tools/links/id-mentions';
import { namedEntry, respond, rootOf } from '../support/context';
import { namedKind } from '../support/named-kind';
import { printLine } from '../support/output';
import { saveAll, soleHolder } from '../support/workspace';

const shown = ({ entry, path }: FieldLocation): { file: string; path: string } => ({
  file: homeOf(entry).file,
  path: formatPath(path),
});

function stillUsed(id: string, mentions: readonly IdMention[]): Failure {
  return new Failure(
    `Nothing was renamed: the game holds ${quoted(id)} in ${pluralize(mentions.length, 'other place')}, which a rename leaves alone. Add --anyway to go on.`,
    'content',
    mentions.map(({ file, line, type, text }) => ({
      severity: 'warning',
      code: 'id-in-game',
      file,
      line,
      column: 1,
      path: '',
      message: `This ${type} holds the id: ${text}`,
    })),
  );
}

async function rename(command: Command): Promise<void> {
  const [kindName = '', from = '', to = ''] = command.args;
  const root = rootOf(command);
  const port = diskPort(root);
  const workspace = await Workspace.open(port, builtInKinds);
  const { project } = workspace;
  const kind = namedKind(project, kindName);
  const entry = namedEntry(project, kind, from);
  if (entry.hasId && entry.id !== from)
    throw new Failure(
      `${quoted(from)} is an alias of ${quoted(entry.id)}. Rename that, or change $editor.keys in ${entry.draft.path}.`,
      'call',
    );
  soleHolder(project, entry);

  const renaming = recordRename(project, entry);
  workspace.transact('Rename', (transaction) => renaming.apply(transaction, to));
  const isLinked = project.settings.sources.length > 0;
  const inGame = isLinked
    ? await (await import('../../shared/node/game-mentions')).mentionsInGame(port, root, kind.name, from)
    : undefined;
  if (inGame?.length && !command.opts().anyway) throw stillUsed(from, inGame);
  await saveAll(workspace);

  const [rewritten, leftAlone] = [renaming.uses.map(shown), renaming.leftAlone.map(shown)];
  const { file } = homeOf(project.catalog.get(entry.handle) ?? entry);
  respond(command, { kind: kind.name, from, to, file, rewritten, leftAlone, inGame }, () => {
    printLine(`Renamed ${from} to ${to}, with ${pluralize(rewritten.length, 'reference')}.`);
    for (const { file, path } of rewritten) printLine(`  ${file} ${path}`);
    if (leftAlone.length > 0) printLine('Left alone, since these fields are not known to be references:');
    for (const { file, path } of leftAlone) printLine(`  ${file} ${path}`);
    if (inGame?.length) printLine("Left alone in the game's files:");
    for (const { file, line, text } of inGame ?? []) printLine(`  ${file}:${line} ${text}`);
  });
}

export function addCommand(program: Command): void {
  program
    .command('rename')
    .description('rename a record, its file and every reference to it')
    .argument('<kind>', 'the folder, such as monsters')
    .argument('<old>', 'the id that it has')
    .argument('<new>', 'the id to give it')
    .option('--anyway', "go on although the game's own files use the id in other ways")
    .action((...args: unknown[]) => rename(args.at(-1) as Command));
}
