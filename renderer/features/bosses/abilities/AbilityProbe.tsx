import CheckIcon from '@mui/icons-material/Check';
import CloseIcon from '@mui/icons-material/Close';
import { Box, Chip, Stack, Table, TableBody, TableCell, TableRow } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { buffName } from '../../../../shared/game/bosses/ability-wording';
import {
  buffsIn,
  probe,
  type Eligibility,
  type KitAbility,
  type Moment,
} from '../../../../shared/game/bosses/probe';
import { NumberInput } from '../../../ui/NumberInput';
import { Section } from '../../../ui/Section';
import { TickBox } from '../../../ui/TickBox';
import { toggled } from '../../../ui/toggled';

const VERDICTS: Record<Eligibility['verdict'], { label: string; color: 'success' | 'info' | 'default' }> = {
  eligible: { label: 'Eligible', color: 'success' },
  onHit: { label: 'Fires if hit', color: 'info' },
  ineligible: { label: 'Not now', color: 'default' },
  locked: { label: 'Locked', color: 'default' },
  unknown: { label: 'Unknown', color: 'default' },
};

function Verdict({ item, moment }: { item: KitAbility; moment: Moment }): ReactElement {
  const { verdict, reasons } = probe(item, moment);
  const { label, color } = VERDICTS[verdict];
  return (
    <TableRow>
      <TableCell component="th" scope="row" sx={{ fontWeight: 600 }}>
        {item.title}
      </TableCell>
      <TableCell>
        <Chip label={label} color={color} variant={color === 'default' ? 'outlined' : 'filled'} />
      </TableCell>
      <TableCell>
        {reasons.map(({ holds, text }, at) => (
          <Stack
            key={at}
            direction="row"
            sx={{ gap: 0.5, alignItems: 'center', fontSize: 12, '& svg': { fontSize: 14 } }}
          >
            {holds ? (
              <CheckIcon color="success" titleAccess="Holds" />
            ) : (
              <CloseIcon color="error" titleAccess="Fails" />
            )}
            {text}
          </Stack>
        ))}
      </TableCell>
    </TableRow>
  );
}

/** Shows which abilities the boss may use at a moment of the fight, and why. */
export function AbilityProbe({ kit, highest }: { kit: KitAbility[]; highest: number }): ReactElement {
  const [changed, setChanged] = useState<Partial<Moment>>({});
  const moment: Moment = {
    level: highest,
    turn: 1,
    bossHp: 100,
    lowestHeroHp: 100,
    buffs: [],
    used: [],
    ...changed,
  };
  const box = (
    key: 'level' | 'turn' | 'bossHp' | 'lowestHeroHp',
    label: string,
    unit?: string,
  ): ReactElement => (
    <NumberInput
      label={label}
      unit={unit}
      value={moment[key]}
      onChange={(value = moment[key]) => setChanged({ ...changed, [key]: value })}
    />
  );
  const tick = (key: 'buffs' | 'used', name: string, label: string): ReactElement => (
    <TickBox
      key={`${key} ${name}`}
      label={label}
      checked={moment[key].includes(name)}
      onChange={(isOn) => setChanged({ ...changed, [key]: toggled(moment[key], name, isOn) })}
    />
  );
  const onceOnly = new Map(
    kit.filter(({ ability }) => ability?.behavior?.once).map(({ id, title }) => [id, title]),
  );
  return (
    <Section title="Probe a moment of the fight">
      <Box sx={{ display: 'grid', gridTemplateColumns: '2fr 2fr 3fr 3fr', gap: 1, mt: 1.5, mb: 0.5 }}>
        {box('level', 'Level')}
        {box('turn', 'Turn')}
        {box('bossHp', 'Boss HP', '%')}
        {box('lowestHeroHp', 'Lowest hero', '%')}
      </Box>
      {buffsIn(kit).map((buff) => tick('buffs', buff, `Has its ${buffName(buff)}`))}
      {Array.from(onceOnly, ([id, title]) => tick('used', id, `Has used ${title}`))}
      <Table aria-label="Eligible abilities">
        <TableBody>
          {kit.map((item, at) => (
            <Verdict key={at} item={item} moment={moment} />
          ))}
        </TableBody>
      </Table>
    </Section>
  );
}
