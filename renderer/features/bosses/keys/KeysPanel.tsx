import { Box, Stack, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { genusLoci } from '../../../../schemas/kinds/genus-loci';
import {
  climbTo,
  keySources,
  uniqueDropCaveat,
  type KeySource,
} from '../../../../shared/game/bosses/key-economy';
import type { Entry } from '../../../../shared/core/project/entry';
import type { ChallengedBoss } from '../../../../shared/rules';
import { useProject } from '../../../state/live';
import { FigureTile } from '../../../ui/Explained';
import { formatName } from '../../../ui/format';
import { NumberInput } from '../../../ui/NumberInput';
import { Previewed, usePreview } from '../../../ui/Previewed';
import { Section } from '../../../ui/Section';
import { KeySources, sourceKey } from './KeySources';

function Climb({ boss, farmed }: { boss: ChallengedBoss; farmed?: KeySource }): ReactElement {
  const { catalog } = useProject();
  const [typedLevel, setLevel] = useState<number>();
  const [winPercent, setWinPercent] = useState(80);
  const level = typedLevel ?? boss.maxPowerLevel;
  const isLevel = Number.isInteger(level) && level >= 1 && level <= boss.maxPowerLevel;
  const isRate = winPercent > 0 && winPercent <= 100;
  const climb = isLevel && isRate ? climbTo(boss, level, winPercent / 100, farmed?.chance) : undefined;
  return (
    <Section title="The way up">
      <Stack direction="row" sx={{ gap: 1, my: 1.5, '& > *': { maxWidth: 170 } }}>
        <NumberInput
          optional
          label="Up to level"
          value={level}
          error={!isLevel}
          helperText={!isLevel && `From 1 to ${boss.maxPowerLevel}.`}
          onChange={setLevel}
        />
        <NumberInput
          label="Win rate"
          unit="%"
          value={winPercent}
          error={!isRate}
          helperText={!isRate && 'Above 0, and up to 100.'}
          onChange={(value = winPercent) => setWinPercent(value)}
        />
      </Stack>
      {climb && (
        <>
          <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(160px, 1fr))', gap: 1 }}>
            <FigureTile title="Keys spent" figure={climb.keys} />
            {climb.clears && <FigureTile title={`Clears of ${farmed?.entry.title}`} figure={climb.clears} />}
            {climb.currencies.map(([name, figure]) => (
              <FigureTile key={name} title={`${formatName(name)} earned`} figure={figure} />
            ))}
            <FigureTile
              title={catalog.find('items', boss.uniqueDrop.itemId)?.title ?? 'Unique drops'}
              figure={climb.uniqueDrops}
            />
          </Box>
          <Typography variant="caption" component="p" color="textSecondary" sx={{ mt: 1 }}>
            Averages for a player who beats each level once. A loss spends a key and pays nothing.{' '}
            {uniqueDropCaveat(boss)}
          </Typography>
        </>
      )}
    </Section>
  );
}

export function KeysPanel({ entry }: { entry: Entry }): ReactElement {
  const [picked, setPicked] = useState<string>();
  const result = usePreview(
    (reader) => {
      const fields = [
        'maxPowerLevel',
        'currencyRewards',
        'firstClearBonus',
        'uniqueDrop',
        'keyItemId',
      ] as const;
      const boss = reader.read(entry, genusLoci, fields, 'dangling-reference');
      return { boss, sources: keySources(reader.project, boss.keyItemId) };
    },
    [entry],
  );
  return (
    <Previewed result={result}>
      {({ boss, sources }) => {
        const likeliest = sources
          .filter((source) => source.chance && !source.isLocked)
          .toSorted((a, b) => (b.chance ?? 0) - (a.chance ?? 0))[0];
        const farmed = sources.find((source) => sourceKey(source) === picked) ?? likeliest;
        return (
          <Stack spacing={3}>
            <KeySources keyId={boss.keyItemId} sources={sources} farmed={farmed} onFarm={setPicked} />
            <Climb boss={boss} farmed={farmed} />
          </Stack>
        );
      }}
    </Previewed>
  );
}
