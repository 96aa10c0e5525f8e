import { Box, Button, Stack, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { aimPerLevel, aimScaling, type Aim } from '../../../../shared/game/bosses/aim';
import type { BossCurve } from '../../../../shared/game/bosses/curves';
import { valueAt } from '../../../../schemas/base/json-value';
import { useForm } from '../../../forms/parts/form';
import { useSelected } from '../../../state/live';
import { memoDeep } from '../../../ui/memo-deep';
import { formatName, formatNumber } from '../../../ui/format';
import { NumberInput } from '../../../ui/NumberInput';

interface Props {
  measure: Omit<BossCurve, 'figure'>;
  highest: number;
}

/** Turns the value that a designer wants at a level into the scaling that gives it. */
export const AimRow = memoDeep(function AimRow({ measure, highest }: Props): ReactElement {
  const form = useForm();
  const bossStatRounding = useSelected(({ project }) => project.settings.rules.bossStatRounding);
  const [typed, setTyped] = useState<{ key: string; wanted?: number }>();
  const [typedLevel, setLevel] = useState<number>();
  const wanted = typed?.key === measure.key ? typed.wanted : undefined;
  const level = typedLevel ?? highest;
  const isCurrency = measure.of === 'bossReward';
  // Until a value is wanted, nothing here follows from the boss.
  const record = useSelected(() => (wanted === undefined ? undefined : form.record));
  const base = valueAt(record, measure.basePath);

  const solve = (value: number): Aim => {
    if (level > highest) return { outcome: 'impossible', reason: `The highest level is ${highest}.` };
    const target = { base: typeof base === 'number' ? base : 0, level, wanted: value };
    return isCurrency ? aimPerLevel(target) : aimScaling(target, bossStatRounding);
  };
  const aim = wanted === undefined ? undefined : solve(wanted);
  const growth = aim?.outcome === 'found' ? aim.growth : undefined;
  const isApplied = growth === valueAt(record, measure.growthPath);
  return (
    <Stack
      component="form"
      aria-label="Aim for a value"
      direction="row"
      onSubmit={(event) => {
        event.preventDefault();
        if (growth !== undefined) form.set(measure.growthPath, growth);
      }}
      sx={{
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: 1,
        p: 1,
        pt: 1.5,
        borderRadius: 1,
        bgcolor: 'background.default',
      }}
    >
      <Box sx={{ width: 130 }}>
        <NumberInput
          optional
          label={`Wanted ${formatName(measure.name)}`}
          value={wanted}
          onChange={(value) => setTyped({ key: measure.key, wanted: value })}
        />
      </Box>
      <Box sx={{ width: 80 }}>
        <NumberInput optional label="At level" value={level} onChange={setLevel} />
      </Box>
      <Typography
        role="status"
        variant="body2"
        color={aim?.outcome === 'impossible' ? 'error' : aim ? 'textPrimary' : 'textSecondary'}
        sx={{ flex: '1 1 140px' }}
      >
        {aim?.outcome === 'found'
          ? `${isCurrency ? `${aim.growth} a level` : `× ${aim.growth}`} gives ${formatNumber(aim.gives)}`
          : (aim?.reason ??
            `Type a value to get the ${isCurrency ? 'amount per level' : 'scaling'} that gives it.`)}
      </Typography>
      <Button type="submit" variant="contained" disabled={growth === undefined || isApplied}>
        {growth !== undefined && isApplied ? 'Applied' : 'Apply'}
      </Button>
    </Stack>
  );
});
