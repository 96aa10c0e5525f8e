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
  level: number;
  partyLevel?: number;
}

const FIRST: Picked = { level: 1 };
const MEMBER = {
  name: 'Hero',
  stats: { hp: '900 + 100 * level', atk: '180 + 20 * level', def: 50, spd: 80 },
};

const newParty = (): void =>
  openDialog(<NewRecordDialog kindName={parties.name} fields={{ members: [MEMBER] }} />);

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
  const party = all.find(({ handle }) => handle === picked.party) ?? all[0];
  const { level, partyLevel } = picked;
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
      >
        <Button variant="contained" onClick={newParty}>
          New party
        </Button>
      </EmptyState>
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
            onPick={({ handle }) => setPicked({ level, party: handle })}
          />
        </div>
        <NumberInput
          optional
          label="Party level"
          placeholder={String(typeof party.value?.level === 'number' ? party.value.level : 1)}
          value={partyLevel}
          onChange={(to) => setPicked({ ...picked, partyLevel: to })}
        />
        <NumberInput
          label="Boss level"
          value={level}
          onChange={(to = 1) => setPicked({ ...picked, level: to })}
        />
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
            onPick={(to, at) => setPicked({ ...picked, level: to, partyLevel: at })}
          />
        )}
      </Previewed>
    </Stack>
  );
}
