import { LinearProgress, Table, TableBody, TableCell, TableRow } from '@mui/material';
import type { ReactElement } from 'react';
import { lootOdds } from '../../../../shared/game/dungeons/loot';
import { GenericField } from '../../../forms/FieldView';
import { useForm, type FieldProps, type Widgets } from '../../../forms/parts/form';
import { FiguresHead } from '../../../parts/FiguresHead';
import { useSelected } from '../../../state/live';
import { Aside } from '../../../ui/Aside';
import { formatNumber } from '../../../ui/format';
import { RecordLink } from '../../../ui/RecordLink';
import { Section } from '../../../ui/Section';
import { memoDeep } from '../../../ui/memo-deep';

const percent = (chance: number): string => `${formatNumber(chance * 100)}%`;

function Odds({ chance }: { chance: number | undefined }): ReactElement {
  return (
    <TableCell
      align="right"
      sx={{ width: 84 }}
      title={chance ? `1 in ${formatNumber(1 / chance)}` : undefined}
    >
      {chance === undefined ? '–' : percent(chance)}
      {chance !== undefined && (
        <LinearProgress
          aria-hidden
          variant="determinate"
          value={Math.max(0, Math.min(100, chance * 100))}
          sx={{ borderRadius: 2, bgcolor: 'divider' }}
        />
      )}
    </TableCell>
  );
}

export const LootOdds = memoDeep(function LootOdds({
  drops,
}: {
  drops: ReturnType<typeof lootOdds>;
}): ReactElement {
  return (
    <Section title="Loot odds">
      {drops.length === 0 ? (
        <Aside>It drops nothing. Add to its loot table to see the odds.</Aside>
      ) : (
        <Table>
          <FiguresHead name="Item" figures={['By weight', 'Chance']} />
          <TableBody>
            {drops.map(({ itemId, share, dropChance }, at) => (
              <TableRow key={at}>
                <TableCell>
                  <RecordLink kind="items" id={itemId} />
                </TableCell>
                <Odds chance={share} />
                <Odds chance={dropChance} />
              </TableRow>
            ))}
          </TableBody>
        </Table>
      )}
    </Section>
  );
});

/** A weight means little by itself, so its box shows the share that it comes to. */
function WeightField(props: FieldProps): ReactElement {
  const { handle } = useForm();
  const share = useSelected(
    ({ project }) => lootOdds(project.catalog.get(handle)?.value)[Number(props.path[1])]?.share,
  );
  const { field } = props;
  return (
    <GenericField
      {...props}
      field={
        field.type === 'number' && share !== undefined
          ? { ...field, unit: `${percent(share)} of table` }
          : field
      }
    />
  );
}

export const monsterWidgets: Widgets = { 'lootTable.*.weight': WeightField };
