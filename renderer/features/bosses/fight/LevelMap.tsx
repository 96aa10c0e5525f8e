import { Box, Stack } from '@mui/material';
import { useMemo, type ReactElement } from 'react';
import type { Entry } from '../../../../shared/core/project/entry';
import { preview } from '../../../../shared/core/project/reader';
import { readBoss } from '../../../../shared/game/bosses/read';
import { BANDS, MAP, rowLevels } from '../../../../shared/game/fights/level-map';
import { ownLevel, type FightChoice } from '../../../../shared/game/fights/read';
import { readMap, readPartyLevels } from '../../../../shared/game/fights/read-map';
import { percent } from '../../../../shared/game/fights/wording';
import { FIGHT_DEFAULTS } from '../../../../shared/rules/fight-setup';
import { THREADS } from '../../../jobs/solver-thread';
import { useWorkspace } from '../../../state/live';
import { useKept } from '../../../state/use-kept';
import { usePaused } from '../../../state/use-paused';
import { Aside } from '../../../ui/Aside';
import { Message } from '../../../ui/Message';
import { NumberInput } from '../../../ui/NumberInput';
import { LegendItem } from '../../../ui/Overlays';
import { Section } from '../../../ui/Section';
import { MAP_LOOK, MapColumns } from './MapColumns';

interface Props {
  boss: Entry;
  party: Entry;
  choice: FightChoice;
  onPick: (level: number, partyLevel: number) => void;
}

const BAND_WORDS = {
  hopeless: `Hopeless, under ${percent(BANDS.hopeless)}`,
  fair: 'Fair',
  trivial: `Trivial, over ${percent(BANDS.trivial)}`,
};

/** Boss level against party level. It is read at a pause in typing, and dimmed until its fights are over. */
export function LevelMap({ boss, party, choice, onPick }: Props): ReactElement {
  const { project, documents } = useWorkspace();
  const [typedHighest, setHighest] = useKept<number | undefined>(
    `highest party level ${party.handle}`,
    undefined,
  );
  const first = choice.level - ((choice.level - 1) % MAP.columns);
  const wanted = [documents.version, boss.handle, party.handle, first, typedHighest].join();
  const shown = usePaused(wanted);
  const map = useMemo(
    () =>
      preview(project, (reader) => {
        const { maxPowerLevel } = readBoss(reader, boss);
        const usual = Math.max(Math.ceil(maxPowerLevel * 1.5), ownLevel(reader, party) * 2);
        const levels = readPartyLevels(reader, party, Math.max(1, Math.floor(typedHighest ?? usual)));
        const columns = readMap(reader, boss, first, { parties: levels, seed: FIGHT_DEFAULTS.seed });
        const size = Math.ceil(columns.length / THREADS);
        const parts = Array.from({ length: THREADS }, (_, at) => columns.slice(at * size, (at + 1) * size));
        return {
          usual,
          maxPowerLevel,
          rows: rowLevels(levels.length),
          count: columns.length,
          parts: parts.filter(({ length }) => length > 0),
        };
      }),
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- `shown` stands for all that is read
    [shown],
  );
  const highest = (
    <Box sx={{ width: 130 }}>
      <NumberInput
        optional
        label="Party levels to"
        placeholder={map.ok ? String(map.value.usual) : ''}
        value={typedHighest}
        onChange={setHighest}
      />
    </Box>
  );
  if (!map.ok)
    return (
      <Section title="Win rate by level" aside={highest}>
        <Aside>
          <Message text={map.reason} />
        </Aside>
      </Section>
    );
  const { rows, count, parts, maxPowerLevel } = map.value;
  const headings = [
    'Boss level',
    ...rows.toReversed().map((level) => `Party ${level}`),
    'Winnable at',
    'Power',
  ];
  return (
    <Section title="Win rate by level" aside={highest}>
      <Box sx={{ ...MAP_LOOK, gridTemplateColumns: `auto repeat(${count}, minmax(0, 1fr))` }}>
        <div className="column headings">
          {headings.map((heading) => (
            <span key={heading}>{heading}</span>
          ))}
        </div>
        {parts.map((levels, at) => (
          <MapColumns
            key={at}
            boss={boss}
            levels={levels}
            rows={rows}
            choice={choice}
            isStale={shown !== wanted}
            onPick={onPick}
          />
        ))}
      </Box>
      <Stack direction="row" sx={{ ...MAP_LOOK, display: 'flex', gap: 1.5, flexWrap: 'wrap', mt: 0.5 }}>
        {Object.entries(BAND_WORDS).map(([band, words]) => (
          <LegendItem key={band} mark={<Box className={band} sx={{ width: 12, height: 12 }} />}>
            {words}
          </LegendItem>
        ))}
      </Stack>
      <Aside>
        Each cell is the percentage won of {MAP.runs.toLocaleString('en-US')} fights. A level is winnable from{' '}
        {percent(BANDS.winnable)}, and Power is the design’s recommended power.
        {maxPowerLevel > MAP.columns &&
          ` The boss has ${maxPowerLevel} levels: type one into Boss level to map those around it.`}
        {rows.length === 1 && ' Write the party’s stats as formulas over level to get more rows.'}
      </Aside>
    </Section>
  );
}
