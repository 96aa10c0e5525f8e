import type { Command } from 'commander';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { valueAt } from '../../schemas/base/json-value';
import { Failure } from '../../shared/base/failure';
import { mergeByField, settledFor, type FieldMerge } from '../../shared/base/json/clashes';
import { decode, encode, type Decoded } from '../../shared/base/json/encoding';
import { withMarkers } from '../../shared/base/json/markers';
import { parseJson } from '../../shared/base/json/parse';
import { causeOf, unreadable } from '../../shared/node/system-errors';
import { respond } from '../support/context';
import { printLine } from '../support/output';

function read(path: string): Decoded {
  try {
    return decode(readFileSync(path));
  } catch (error) {
    throw unreadable(path, error);
  }
}

/** Git gives a driver no file's name, so a manifest is known by what it holds. */
function clashesOnHashesOnly({ clashes }: FieldMerge, ours: string): boolean {
  const isHash = (spelled: unknown): boolean =>
    spelled === undefined || (typeof spelled === 'string' && /^"[\da-f]{64}"$/.test(spelled));
  return (
    valueAt(parseJson(ours).value, ['formatVersion']) !== undefined &&
    clashes.every(
      ({ path, mine, theirs }) => path.length === 2 && path[0] === 'files' && isHash(mine) && isHash(theirs),
    )
  );
}

/** Returns whether the merge is clean. */
function mergeFiles(basePath: string, oursPath: string, theirsPath: string): boolean {
  const [base, ours, theirs] = [read(basePath), read(oursPath), read(theirsPath)];
  // Where both sides added the file, git's base is empty.
  const merge = [base, ours, theirs].some(({ fault }) => fault)
    ? undefined
    : mergeByField(
        base.text === '' ? '{}' : base.text,
        ours.text,
        theirs.text,
        ours.text === base.text ? 'theirs' : 'mine',
      );
  if (!merge) {
    const labels = ['ours', 'base', 'theirs'].flatMap((label) => ['-L', label]);
    const { status, error } = spawnSync(
      'git',
      ['merge-file', ...labels, '--', oursPath, basePath, theirsPath],
      { stdio: ['ignore', 'ignore', 'inherit'] },
    );
    if (error)
      throw new Failure(`This is not JSON, and git could not be run to merge its lines: ${causeOf(error)}.`);
    return status === 0;
  }
  const mine = settledFor(merge, 'mine');
  const isClean = merge.clashes.length === 0 || clashesOnHashesOnly(merge, ours.text);
  if (isClean && merge.clashes.length > 0)
    printLine(
      'Both sides changed an export. Its manifest keeps ours: export again with `lorewright export`.',
      process.stderr,
    );
  writeFileSync(
    oursPath,
    encode(isClean ? mine : withMarkers(mine, settledFor(merge, 'theirs')), ours.encoding),
  );
  return isClean;
}

export function addCommand(program: Command): void {
  program
    .command('merge-driver')
    .description(
      'for git: merge two edits of a file field by field, into <ours>; exit 1 when a clash remains',
    )
    .argument('<base>')
    .argument('<ours>')
    .argument('<theirs>')
    .action((base: string, ours: string, theirs: string, _options: unknown, command: Command) => {
      const clean = mergeFiles(base, ours, theirs);
      respond(command, { clean }, () => undefined);
      if (!clean) process.exitCode = 1;
    });
}
