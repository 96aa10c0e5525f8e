import { useState, type ReactElement } from 'react';
import { create } from 'zustand';
import { newPlaythrough } from '../../../shared/game/bosses/player-path';
import type { Entry } from '../../../shared/core/project/entry';
import { FormScope } from '../../forms/RecordFields';
import { BenchTabs } from '../../ui/BenchTabs';
import { AbilitiesPanel } from './abilities/AbilitiesPanel';
import { CurvesPanel } from './curves/CurvesPanel';
import { FightPanel } from './fight/FightPanel';
import { KeysPanel } from './keys/KeysPanel';
import { MapButton } from './map/MapButton';
import { PlayPanel } from './play/PlayPanel';

type Tab = 'Curves' | 'Abilities' | 'Fight' | 'Keys' | 'Play';

/** It outlives the record, so that bosses can be compared tab by tab. */
const useTab = create<Tab>(() => 'Curves');
const showTab = (tab: Tab): void => useTab.setState(tab, true);

export function BossWorkbench({ entry }: { entry: Entry }): ReactElement {
  // Kept here so that a designer can leave the Play tab to tune, and come back to the same player.
  const [playthrough, setPlaythrough] = useState(newPlaythrough);

  return (
    <div style={{ marginTop: -12 }}>
      <FormScope handle={entry.handle}>
        <BenchTabs
          label="Boss workbench"
          shown={useTab()}
          onShow={showTab}
          panels={{
            Curves: <CurvesPanel entry={entry} />,
            Abilities: <AbilitiesPanel entry={entry} />,
            Fight: <FightPanel entry={entry} />,
            Keys: <KeysPanel entry={entry} />,
            Play: <PlayPanel entry={entry} playthrough={playthrough} onChange={setPlaythrough} />,
          }}
          aside={<MapButton region={entry.value?.region} />}
        />
      </FormScope>
    </div>
  );
}
