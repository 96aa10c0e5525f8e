import { Failure } from '../../base/failure';
import { noun, quoted } from '../../base/wording';
import { idPathOf, wholeNumberIn } from '../project/identity';
import type { Kind } from '../project/kind';
import type { Project } from '../project/project';
import type { Transaction } from '../store/transaction';
import { rewrite } from './mentions';
import { folderBeside, usesOfId } from './records';

/** Gives each record of a kind that is known by position the number of its place, and brings references along. */
export function renumber(transaction: Transaction, project: Project, kind: Kind): void {
  const { catalog } = project;
  const entries = catalog.all(kind.name);
  const unreadable = [...catalog.entries()].find(({ value }) => !value);
  if (unreadable)
    throw new Failure(
      `Repair ${unreadable.draft.path} first, since it may hold a position that would be missed.`,
    );
  // A reference to a record that is gone would silently come to mean the one that takes its number.
  const orphan = catalog
    .namesInUse(kind.name)
    .find((name) => !catalog.has(kind.name, name) && entries[wholeNumberIn(name) ?? -1]);
  if (orphan !== undefined)
    throw new Failure(
      `First change the references to ${noun(kind.singular)} ${quoted(orphan)}, which no longer exists.`,
    );
  for (const [position, entry] of entries.entries()) {
    if (entry.writtenId === position) continue;
    rewrite(transaction, usesOfId(project, entry), String(position));
    transaction.set(entry.handle, idPathOf(kind), position);
    transaction.move(entry.handle, `${folderBeside(entry)}/${position}.json`);
  }
}
