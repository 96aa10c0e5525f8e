import { create } from 'zustand';
import { defaultProfile, endOf, firstFormOf, firstForms } from '../../../../shared/game/djinn/chains';
import { defaultSpreadModel, type SpreadModel } from '../../../../shared/game/djinn/spread';
import type { Entry } from '../../../../shared/core/project/entry';
import type { Project } from '../../../../shared/core/project/project';
import { useDerived } from '../../../state/live';

/** What the workbench and the preview look at together. It outlives the open record, and is not saved. */
interface Choices {
  profileId?: string;
  chainId?: string;
  /** The profiles that are laid over the chart. */
  overlayIds: string[];
  /** Whose save record is shown. */
  battle?: number;
  model: SpreadModel;
  tab: 'Bond' | 'Before and after' | 'All chains' | 'One battle';
  lowerTab: 'Gates and profile' | 'Players vary' | 'Save record';
}

export const useChoices = create<Choices>(() => ({
  overlayIds: [],
  model: defaultSpreadModel,
  tab: 'Bond',
  lowerTab: 'Gates and profile',
}));

export const showTab = (tab: Choices['tab']): void => useChoices.setState({ tab });
export const showLowerTab = (lowerTab: Choices['lowerTab']): void => useChoices.setState({ lowerTab });

/** A chain, by its first form, under a profile. Either is absent while the project has none. */
export interface Study {
  djinnId?: string;
  profile?: Entry;
}

function chainOf(project: Project, entry: Entry, chosenId: string | undefined): string | undefined {
  if (entry.kind.name === 'play-profiles') {
    const starts = firstForms(project);
    return (starts.find(({ id }) => id === chosenId) ?? starts[0] ?? project.catalog.all('djinn')[0])?.id;
  }
  const form = entry.kind.name === 'evolutions' ? endOf(project, entry, 'sourceDjinnId') : entry.id;
  return form && firstFormOf(project, form);
}

/** The open record is one half of the study, and the designer's last choice is the other. */
export function useStudy(entry: Entry): Study {
  const profileId = useChoices((choices) => choices.profileId);
  const chainId = useChoices((choices) => choices.chainId);
  return useDerived(
    (project) => ({
      djinnId: chainOf(project, entry, chainId),
      profile:
        entry.kind.name === 'play-profiles'
          ? entry
          : (project.catalog.find('play-profiles', profileId ?? '') ?? defaultProfile(project)),
    }),
    [entry, profileId, chainId],
  );
}
