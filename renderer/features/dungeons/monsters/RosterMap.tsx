import AddIcon from '@mui/icons-material/Add';
import {
  alpha,
  Box,
  ButtonBase,
  Stack,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableRow,
} from '@mui/material';
import { useState, type ReactElement } from 'react';
import type { JsonObject } from '../../../../schemas/base/json-value';
import { rosterMap, rosterOf, valuesOn } from '../../../../shared/game/dungeons/roster';
import type { Monster } from '../../../../shared/rules';
import { pluralize } from '../../../../shared/base/wording';
import { optionInWords } from '../../../../shared/core/labels/option-words';
import { openDialog } from '../../../state/app-state';
import { useDerived } from '../../../state/live';
import { EmptyState } from '../../../ui/EmptyState';
import { FirstFew } from '../../../ui/FirstFew';
import { PageHeader } from '../../../ui/PageHeader';
import { RecordLink } from '../../../ui/RecordLink';
import { Term, useElementColour } from '../../../ui/TermMark';
import { NewRecordDialog } from '../../records/NewRecordDialog';
import { AxisFilter } from '../parts/AxisFilter';

const startMonster = (fields: JsonObject): void =>
  openDialog(<NewRecordDialog kindName="monsters" fields={fields} />);

interface CellProps {
  type: string;
  element: string;
  biome: string | undefined;
  monsters: readonly Monster[];
}

function Cell({ type, element, biome, monsters }: CellProps): ReactElement {
  const colour = useElementColour(element);
  if (monsters.length === 0)
    return (
      <TableCell>
        <ButtonBase
          aria-label={`New ${optionInWords(element)} ${optionInWords(type)}`}
          title={`New ${optionInWords(element)} ${optionInWords(type)}`}
          onClick={() => startMonster({ type, element, ...(biome !== undefined && { biome }) })}
          sx={{
            position: 'absolute',
            inset: 3,
            border: '1px dashed',
            borderColor: 'divider',
            borderRadius: 1,
            color: 'text.secondary',
            '&:hover': { color: 'primary.main', borderColor: 'primary.main' },
          }}
        >
          <AddIcon />
        </ButtonBase>
      </TableCell>
    );
  return (
    <TableCell style={{ background: alpha(colour, Math.min(0.3, 0.08 + 0.06 * monsters.length)) }}>
      <Stack sx={{ fontSize: 12.5, lineHeight: 1.25, gap: 0.375, '& a': { color: 'text.primary' } }}>
        <FirstFew items={monsters} count={4}>
          {(shown) => shown.map(({ id }) => <RecordLink key={id} kind="monsters" id={id} />)}
        </FirstFew>
      </Stack>
    </TableCell>
  );
}

/** Types against elements, to show where the roster is thin. */
export function RosterMap(): ReactElement {
  const [biome, setBiome] = useState<string>();
  const biomes = useDerived((project) => valuesOn(project, rosterOf(project), 'biome'), []);
  const { elements, rows, gaps } = useDerived((project) => rosterMap(project, biome), [biome]);
  if (rows.length === 0 || elements.length === 0)
    return (
      <EmptyState
        title="Nothing to map yet"
        advice="Make a monster, or list types and elements in the project settings."
        action={{ label: 'New monster', run: () => startMonster({}) }}
      />
    );
  return (
    <>
      <PageHeader
        title="Roster map"
        summary={`${pluralize(gaps, 'gap')} in ${pluralize(rows.length * elements.length, 'pairing')}. An empty cell starts a monster.`}
      >
        <Box sx={{ width: 160 }}>
          <AxisFilter axis="biome" values={biomes} value={biome} onChange={setBiome} />
        </Box>
      </PageHeader>
      <Box sx={{ flex: 1, minHeight: 0, overflow: 'auto', px: 2, pb: 2 }}>
        <Table
          stickyHeader
          aria-label="Monsters by type and element"
          sx={{
            tableLayout: 'fixed',
            minWidth: 112 * (elements.length + 1),
            '& td': { position: 'relative', height: 54 },
            '& thead th': { bgcolor: 'background.paper', py: 1 },
          }}
        >
          <TableHead>
            <TableRow>
              <TableCell>Type</TableCell>
              {elements.map((element) => (
                <TableCell key={element}>
                  <Term vocabulary="elements" value={element} />
                </TableCell>
              ))}
            </TableRow>
          </TableHead>
          <TableBody>
            {rows.map(({ type, cells }) => (
              <TableRow key={type}>
                <TableCell component="th" scope="row" sx={{ fontWeight: 600 }}>
                  <Term vocabulary="types" value={type} />
                </TableCell>
                {cells.map((cell) => (
                  <Cell key={cell.element} {...cell} type={type} biome={biome} />
                ))}
              </TableRow>
            ))}
          </TableBody>
        </Table>
      </Box>
    </>
  );
}
