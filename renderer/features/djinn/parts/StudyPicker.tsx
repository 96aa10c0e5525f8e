import type { ReactElement } from 'react';
import { firstForms } from '../../../../shared/game/djinn/chains';
import { createStarterProfile } from '../../../../shared/game/djinn/starter-profile';
import type { Entry } from '../../../../shared/core/project/entry';
import { edit } from '../../../state/actions';
import { openDialog } from '../../../state/app-state';
import { useDerived, useProject } from '../../../state/live';
import { EmptyState } from '../../../ui/EmptyState';
import { RecordPicker } from '../../../ui/RecordPicker';
import { memoDeep } from '../../../ui/memo-deep';
import { NewChainDialog } from './NewChainDialog';
import { useChoices, type Study } from './study';

export const ProfilePicker = memoDeep(function ProfilePicker({
  profile,
}: Pick<Study, 'profile'>): ReactElement {
  return (
    <RecordPicker
      label="Play profile"
      kind="play-profiles"
      chosen={profile}
      onPick={({ id }) => useChoices.setState({ profileId: id })}
    />
  );
});

function ChainPicker({ djinnId }: Pick<Study, 'djinnId'>): ReactElement {
  const starts = useDerived((project) => new Set(firstForms(project)), []);
  const chosen = useProject().catalog.find('djinn', djinnId ?? '');
  return (
    <RecordPicker
      label="Chain"
      kind="djinn"
      chosen={chosen}
      offers={(form) => starts.has(form)}
      onPick={({ id }) => useChoices.setState({ chainId: id })}
    />
  );
}

/** Chooses the half of a study that the open record is not. */
export function StudyPicker({ entry, study }: { entry: Entry; study: Study }): ReactElement {
  return entry.kind.name === 'play-profiles' ? <ChainPicker {...study} /> : <ProfilePicker {...study} />;
}

/** Says what a study lacks, and offers to make it. */
export function NoStudy({ entry, study }: { entry: Entry; study: Study }): ReactElement {
  const project = useProject();
  if (!study.profile)
    return (
      <EmptyState
        title="No play profile yet"
        advice="A profile says how a player fights through the chapters. Bond is projected from it."
        action={{
          label: 'Add an average player',
          run: () => edit('New play profile', (transaction) => createStarterProfile(transaction, project)),
        }}
      />
    );
  if (entry.kind.name === 'evolutions')
    return (
      <EmptyState
        title="This evolution has no source yet"
        advice="Choose the Djinn that it is from, and the one that it leads into."
      />
    );
  return (
    <EmptyState
      title="No Djinn yet"
      advice="Make a chain to see how its bond grows under this profile."
      action={{ label: 'New chain', run: () => openDialog(<NewChainDialog />) }}
    />
  );
}
