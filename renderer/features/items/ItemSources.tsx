import { Box, Button, Stack, Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import { useState, type ReactElement, type SyntheticEvent } from 'react';
import { items } from '../../../schemas/kinds/items';
import { pluralize } from '../../../shared/base/wording';
import type { DropSource } from '../../../shared/core/project/drops';
import type { Entry } from '../../../shared/core/project/entry';
import { multiplyChances, sourcesOfItem } from '../../../shared/game/drops/sources';
import { brief } from '../../../shared/rules';
import { dropFigures } from '../../../shared/rules/drops';
import { NumberAt } from '../../forms/NumberAt';
import { FormScope } from '../../forms/RecordFields';
import { edit } from '../../state/actions';
import { notify } from '../../state/app-state';
import { useDerived } from '../../state/live';
import { Aside } from '../../ui/Aside';
import { FirstFew } from '../../ui/FirstFew';
import { formatNumber } from '../../ui/format';
import { NumberInput } from '../../ui/NumberInput';
import { RecordLink } from '../../ui/RecordLink';
import { Section } from '../../ui/Section';

/** The preview has no room for a percentage beside the digits. */
const CHANCE_CELL = {
  minWidth: 58,
  '& .lw-unit': { display: 'none' },
  '& .lw-frame': { pr: 0 },
};

const HEADINGS = ['Source', 'Chance', 'Items a clear', 'Clears a drop', 'Clears for 90%'];

function SourceRow({ source }: { source: DropSource }): ReactElement {
  const { entry, chancePath } = source;
  return (
    <TableRow>
      <TableCell>
        <RecordLink kind={entry.kind.name} id={entry.id} path={chancePath} />
      </TableCell>
      <TableCell sx={CHANCE_CELL}>
        {chancePath ? (
          <FormScope handle={entry.handle}>
            <NumberAt path={chancePath} label={`Chance at ${entry.title}`} />
          </FormScope>
        ) : (
          'Always'
        )}
      </TableCell>
      {Object.entries(dropFigures(source)).map(([name, value]) => (
        <TableCell key={name} align="right">
          {value === null ? '—' : value < 1 ? brief(value) : formatNumber(value)}
        </TableCell>
      ))}
    </TableRow>
  );
}

/** Every drop of a record, of whichever kind. Only an item says so when it has none. */
export function ItemSources({ entry: { kind, id, title } }: { entry: Entry }): ReactElement | null {
  const [level, setLevel] = useState(1);
  const [factor, setFactor] = useState<number>();
  const isLevel = Number.isInteger(level) && level >= 1;
  const sources = useDerived(
    (project) => sourcesOfItem(project, kind.name, id, isLevel ? level : 1),
    [kind, id, level, isLevel],
  );
  const canMultiply = factor !== undefined && factor >= 0;
  const multiply = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (!canMultiply) return;
    const done = edit(`Multiply the chances of ${title}`, (transaction) =>
      multiplyChances(transaction, sources, factor),
    );
    if (!done) return;
    const capped = done.capped > 0 ? `, of which ${done.capped} stopped at 100%` : '';
    notify('success', `Changed ${pluralize(done.changed, 'chance')}${capped}.`);
    setFactor(undefined);
  };
  const hasOwnKinds = useDerived(
    ({ settings }) => [...settings.registry.values()].some(({ own }) => own),
    [],
  );
  const none = hasOwnKinds
    ? "No drop list names this. A kind's lists count once they are declared under Drops, on Fields and kinds."
    : 'Nothing drops this.';
  if (sources.length === 0) return kind.name === items.name && !kind.own ? <Aside>{none}</Aside> : null;
  return (
    <Section title="Sources">
      <Stack direction="row" sx={{ gap: 1, my: 1.5, alignItems: 'flex-start' }}>
        {sources.some(({ chancePath }) => chancePath) && (
          <Stack
            component="form"
            direction="row"
            onSubmit={multiply}
            sx={{ flex: 2, gap: 0.5, alignItems: 'flex-start' }}
          >
            <NumberInput
              optional
              label="All chances"
              unit="×"
              value={factor}
              error={factor !== undefined && !canMultiply}
              onChange={setFactor}
            />
            <Button type="submit" sx={{ flexShrink: 0 }} disabled={!canMultiply}>
              Multiply
            </Button>
          </Stack>
        )}
        {sources.some(({ growsWithLevel }) => growsWithLevel) && (
          <Box sx={{ flex: 1 }}>
            <NumberInput
              label="Boss level"
              value={level}
              error={!isLevel}
              onChange={(value = 1) => setLevel(value)}
            />
          </Box>
        )}
      </Stack>
      <FirstFew items={sources} count={20}>
        {(shown) => (
          <Table
            sx={{
              '& td, & th': { px: '3px' },
              '& th': { whiteSpace: 'normal', lineHeight: 1.25, verticalAlign: 'bottom' },
            }}
          >
            <TableHead>
              <TableRow>
                {HEADINGS.map((heading, at) => (
                  <TableCell key={heading} align={at > 1 ? 'right' : 'left'}>
                    {heading}
                  </TableCell>
                ))}
              </TableRow>
            </TableHead>
            <TableBody>
              {shown.map((source) => (
                <SourceRow key={`${source.entry.handle} ${source.chancePath?.join('.')}`} source={source} />
              ))}
            </TableBody>
          </Table>
        )}
      </FirstFew>
    </Section>
  );
}
