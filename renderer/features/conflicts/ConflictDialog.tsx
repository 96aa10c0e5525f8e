import { useEffect, type ReactElement } from 'react';
import { mergeByField } from '../../../shared/base/json/clashes';
import type { Handle } from '../../../shared/core/store/draft';
import { conflictOf } from '../../../shared/core/workspace/outside-changes';
import { recordName } from '../../../shared/core/workspace/record-name';
import { closeDialog } from '../../state/app-state';
import { useWorkspace } from '../../state/live';
import { ClashDialog } from './ClashDialog';
import { WholeConflict } from './WholeConflict';

export function ConflictDialog({ handle }: { handle: Handle }): ReactElement | null {
  const workspace = useWorkspace();
  const conflict = conflictOf(workspace.documents, handle);
  const isSettled = conflict === undefined;
  useEffect(() => {
    if (isSettled) closeDialog();
  }, [isSettled]);
  if (!conflict) return null;
  const { outcomes } = conflict;
  const title = `Conflict in ${recordName(workspace.documents, handle)}`;
  const texts = [
    workspace.documents.baseOf(handle),
    conflict.mine,
    workspace.documents.contentOf(conflict.theirs),
  ];
  const [base, mine, theirs] = texts.map((draft) => draft?.text);
  const isByField =
    base !== undefined && conflict.clashes.length > 0 && conflict.clashes.every(({ length }) => length > 0);
  const merge =
    isByField && mine !== undefined && theirs !== undefined ? mergeByField(base, mine, theirs) : undefined;
  if (merge)
    return (
      <ClashDialog
        key={theirs}
        title={title}
        handle={handle}
        merge={merge}
        onSettle={(text) => {
          const side = (['mine', 'theirs'] as const).find((each) => outcomes[each]?.text === text);
          workspace.resolve(handle, side ?? 'mine', side ? undefined : text);
        }}
      />
    );
  return <WholeConflict title={title} handle={handle} conflict={conflict} />;
}
