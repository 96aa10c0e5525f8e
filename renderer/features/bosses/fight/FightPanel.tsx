import { Button, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { parties } from '../../../../schemas/kinds/parties';
import type { Entry } from '../../../../shared/core/project/entry';
import { readFight, type FightChoice } from '../../../../shared/game/fights/read';
import type { FightSetup } from '../../../../shared/rules/fight-setup';
import { openDialog } from '../../../state/app-state';
import { useProject } from '../../../state/live';
import { goToRecord } from '../../../state/navigation';
import { useKept } from '../../../state/use-kept';
import { EmptyState } from '../../../ui/EmptyState';
import { useDeepStable } from '../../../ui/memo-deep';
import { NumberInput } from '../../../ui/NumberInput';
import { Previewed, usePreview } from '../../../ui/Previewed';
import { RecordPicker } from '../../../ui/RecordPicker';
import { NewRecordDialog } from '../../records/NewRecordDialog';
import { FightResult } from './FightResult';
import { FightStudyView } from './FightStudyView';
import { LevelMap } from './LevelMap';

interface Picked {
  /** A handle, so that it follows a rename. */
  party?: string;
  /** The parties that there were when a new one was asked for, so that the new one is chosen once it is made. */
  older?: readonly string[];
  /** The boss that `level` was chosen for. */
  boss?: string;
  level: number;
  partyLevel?: number;
}

const FIRST: Picked = { level: 1 };
const MEMBER = {
  name: 'Hero',
  stats: { hp: '900 + 100 * level', atk: '180 + 20 * level', def: 50, spd: 80 },
};

/** A level chosen for another boss carries over as far as this one's levels go. */
function levelFor({ handle, value }: Entry, { boss, level }: Picked): number {
  const highest = value?.maxPowerLevel;
  return boss !== handle && typeof highest === 'number' ? Math.min(level, highest) : level;
}

interface FightProps {
  boss: Entry;
  party: Entry;
  choice: FightChoice;
  setup: FightSetup;
  onPick: (level: number, partyLevel: number) => void;
}

function Fight({ setup: read, boss, party, choice, onPick }: FightProps): ReactElement {
  const setup = useDeepStable(read);
  return (
    <Stack spacing={2.5}>
      <FightResult setup={setup} choice={choice} />
      <LevelMap boss={boss} party={party} choice={choice} onPick={onPick} />
      <FightStudyView setup={setup} boss={boss} party={party} />
    </Stack>
  );
}

export function FightPanel({ entry }: { entry: Entry }): ReactElement {
  const { catalog } = useProject();
  const [picked, setPicked] = useKept('fight', FIRST);
  const all = catalog.all(parties.name).filter(({ kind }) => !kind.own);
  const made = all.find(({ handle }) => picked.older?.includes(handle) === false);
  const party = made ?? all.find(({ handle }) => handle === picked.party) ?? all[0];
  const [level, partyLevel] = [levelFor(entry, picked), made ? undefined : picked.partyLevel];
  const pick = (change: Partial<Picked>): void =>
    setPicked({ party: party?.handle, boss: entry.handle, level, partyLevel, ...change });
  const newParty = (): void => {
    pick({ older: all.map(({ handle }) => handle) });
    openDialog(<NewRecordDialog kindName={parties.name} fields={{ members: [MEMBER] }} />);
  };
  const choice = useDeepStable({ bossId: entry.id, level, partyId: party?.id ?? '', partyLevel });
  const fight = usePreview(
    (reader) => {
      if (partyLevel !== undefined && !(Number.isInteger(partyLevel) && partyLevel >= 1))
        reader.stop('A party level is a whole number from 1.');
      return { choice, setup: readFight(reader, choice) };
    },
    [choice, partyLevel],
  );
  if (!party)
    return (
      <EmptyState
        title="No party yet"
        advice="A party is up to eight heroes, typed in or taken from a kind of your own."
        action={{ label: 'New party', run: newParty }}
      />
    );
  return (
    <Stack spacing={2}>
      <Stack
        direction="row"
        sx={{ gap: 1, alignItems: 'flex-start', flexWrap: 'wrap', '& > div': { flex: '1 1 90px' } }}
      >
        <div style={{ flex: '2 1 160px' }}>
          <RecordPicker
            label="Party"
            kind={parties.name}
            chosen={party}
            onPick={({ handle }) => pick({ party: handle, partyLevel: undefined })}
          />
        </div>
        <NumberInput
          optional
          label="Party level"
          placeholder={String(typeof party.value?.level === 'number' ? party.value.level : 1)}
          value={partyLevel}
          onChange={(to) => pick({ partyLevel: to })}
        />
        <NumberInput label="Boss level" value={level} onChange={(to = 1) => pick({ level: to })} />
        <span>
          <Button onClick={() => goToRecord(party.handle)}>Edit party</Button>
          <Button onClick={newParty}>New</Button>
        </span>
      </Stack>
      <Previewed key={`${entry.handle} ${party.handle}`} result={fight}>
        {(value) => (
          <Fight
            {...value}
            boss={entry}
            party={party}
            onPick={(to, at) => pick({ level: to, partyLevel: at })}
          />
        )}
      </Previewed>
    </Stack>
  );
}
