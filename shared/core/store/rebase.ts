import type { Path } from '../../../schemas/base/json-value';
import { mergeTexts, type Side } from '../../base/json/merge';
import { sameDraft, type Draft } from './draft';

export interface Rebased {
  draft: Draft | undefined;
  /** The fields that both sides changed. An empty path stands for the whole file. */
  clashes: Path[];
}

/** The three-way merge behind reloads, and behind undo across someone else's change. */
export function rebase(
  base: Draft | undefined,
  mine: Draft | undefined,
  theirs: Draft | undefined,
  prefer: Side = 'mine',
): Rebased {
  if (sameDraft(base, mine) || sameDraft(mine, theirs)) return { draft: theirs, clashes: [] };
  if (sameDraft(base, theirs)) return { draft: mine, clashes: [] };
  if (!base || !mine || !theirs || mine.fault || theirs.fault)
    return { draft: prefer === 'mine' ? mine : theirs, clashes: [[]] };
  const { text, clashes } = mergeTexts(base.text, mine.text, theirs.text, prefer);
  const movedApart = new Set([base.path, mine.path, theirs.path]).size === 3;
  const takesTheirs = movedApart ? prefer === 'theirs' : mine.path === base.path;
  return {
    draft: {
      path: takesTheirs ? theirs.path : mine.path,
      text,
      ...(mine.choices && { choices: mine.choices }),
    },
    clashes: movedApart && clashes.length === 0 ? [[]] : clashes,
  };
}
