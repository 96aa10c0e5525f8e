import type { ReactElement } from 'react';
import { mergeByField } from '../../../shared/base/json/clashes';
import { readMarkers } from '../../../shared/base/json/markers';
import { pluralize } from '../../../shared/base/wording';
import type { Entry } from '../../../shared/core/project/entry';
import { recordName } from '../../../shared/core/workspace/record-name';
import { callHost } from '../../host/host';
import { Banner } from '../../parts/Banner';
import { reportError } from '../../state/actions';
import { closeDialog, currentWorkspace, notify, openDialog, useApp } from '../../state/app-state';
import { useWorkspace } from '../../state/live';
import { goToRecord } from '../../state/navigation';
import { EmptyState } from '../../ui/EmptyState';
import { ClashDialog } from './ClashDialog';

async function compare({ handle, draft }: Entry): Promise<void> {
  const {
    mine,
    theirs,
    base = (await callHost('mergeBaseOf', { path: draft.path })) ?? undefined,
  } = readMarkers(draft.text);
  const merge = mergeByField(base, mine, theirs, 'mine') ?? mergeByField(undefined, mine, theirs, 'mine');
  if (!merge) {
    notify('warning', 'One side of this conflict is not valid JSON, so it has to be settled in the file.');
    goToRecord(handle);
    return useApp.setState({ repairing: handle });
  }
  const name = recordName(currentWorkspace().documents, handle);
  const settle = (text: string): void => {
    const workspace = currentWorkspace();
    closeDialog();
    if (workspace.documents.draftOf(handle)?.text !== draft.text)
      return notify('warning', `${name} changed meanwhile, so nothing was settled.`);
    workspace.transact(`Settle the conflict in ${name}`, (transaction) => transaction.setText(handle, text));
    notify('success', `Settled. Save, and then mark ${draft.path} as resolved in git.`);
  };
  const note = 'During a rebase, git calls your own commit “theirs”.';
  openDialog(
    <ClashDialog title={`Conflict in ${name}`} handle={handle} merge={merge} note={note} onSettle={settle} />,
  );
}

/** Takes the place of the form of a record that has git's conflict markers. */
export function MarkedRecord({ entry }: { entry: Entry }): ReactElement {
  return (
    <EmptyState
      title="Git could not merge this"
      advice="You and someone else both changed it. Choose between the two, field by field, to go on editing."
      action={{ label: 'Settle the conflict…', run: () => void compare(entry).catch(reportError) }}
    />
  );
}

/** Leads to the files that git has left conflict markers in, one after another. */
export function MarkerBanner(): ReactElement | null {
  const { project, documents } = useWorkspace();
  const { problems, catalog } = project;
  const marked = problems.filter(({ code }) => code === 'merge-conflict');
  const entry = marked[0] && catalog.get(marked[0].handle);
  if (!entry) return null;
  const choose = (): void => void compare(entry).catch(reportError);
  return (
    <Banner severity="warning" actions={{ 'Compare and choose': choose }}>
      Git could not merge {recordName(documents, entry.handle)}
      {marked.length > 1 && ` and ${pluralize(marked.length - 1, 'more file')}`}.
    </Banner>
  );
}
