import { Stack } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { bondGain } from '../../../shared/rules';
import { Aside } from '../../ui/Aside';
import { Breakdown } from '../../ui/Breakdown';
import { NumberInput } from '../../ui/NumberInput';
import { Previewed, usePreview } from '../../ui/Previewed';
import { TickBox } from '../../ui/TickBox';

const isCount = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;

export function BattleCalculator(): ReactElement {
  const [deeds, setDeeds] = useState({ uses: 3, summons: 1, wins: 1 });
  const rules = usePreview((reader) => reader.rules('bond').bond, []);
  const box = (key: 'uses' | 'summons', label: string): ReactElement => (
    <NumberInput
      label={label}
      value={deeds[key]}
      error={!isCount(deeds[key])}
      helperText={!isCount(deeds[key]) && 'A whole number from 0 on.'}
      onChange={(value = 0) => setDeeds({ ...deeds, [key]: value })}
    />
  );
  return (
    <Stack spacing={1.5} sx={{ maxWidth: 440 }}>
      <Stack direction="row" sx={{ gap: 1, alignItems: 'flex-start' }}>
        {box('uses', 'Ability uses')}
        {box('summons', 'Summons')}
        <TickBox
          label="Won"
          checked={deeds.wins > 0}
          onChange={(won) => setDeeds({ ...deeds, wins: won ? 1 : 0 })}
        />
      </Stack>
      {isCount(deeds.uses) && isCount(deeds.summons) && (
        <Previewed result={rules}>
          {(bond) => <Breakdown title="Bond gained" figure={bondGain(deeds, bond)} />}
        </Previewed>
      )}
      <Aside>Each row leads to its rate in the project's rules.</Aside>
    </Stack>
  );
}
