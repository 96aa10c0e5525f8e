import {
  Autocomplete,
  Button,
  Checkbox,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableRow,
  TextField,
} from '@mui/material';
import { Fragment, useState, type ReactElement, type ReactNode } from 'react';
import { pluralize } from '../../../shared/base/wording';
import { placeInGame, type AdoptedGame } from '../../../shared/tools/adopt/adoption';
import { isComposing } from '../../ui/composing';
import { Message } from '../../ui/Message';

/** An unticked table keeps its kind, for when it is ticked again. */
export interface Choice {
  kind: string;
  isTicked: boolean;
}

interface Props {
  proposal: AdoptedGame;
  /** The same tables with the choices made, once that is known. */
  revised: AdoptedGame | undefined;
  /** One for each table of the proposal. */
  chosen: readonly Choice[];
  faultOf: (kind: string) => string | undefined;
  onChange: (chosen: Choice[]) => void;
}

interface RowProps extends Props {
  /** The positions of the tables that the row stands for. */
  positions: readonly number[];
  label: string;
  children?: ReactNode;
}

const MOST_FIELDS = 8;

function Row({
  proposal,
  revised,
  chosen,
  faultOf,
  onChange,
  positions,
  label,
  children = label,
}: RowProps): ReactElement {
  const [isListed, setListed] = useState(false);
  const own = <Item,>(items: readonly Item[]): Item[] => positions.flatMap((at) => items[at] ?? []);
  const change = (to: Partial<Choice>): void =>
    onChange(chosen.map((each, at) => (positions.includes(at) ? { ...each, ...to } : each)));
  const ticked = own(chosen).filter(({ isTicked }) => isTicked);
  const [kind = '', ...otherKinds] = new Set(
    (ticked.length > 0 ? ticked : own(chosen)).map((each) => each.kind),
  );
  const [isMixed, name] = [otherKinds.length > 0, kind.trim()];
  const fault = ticked.length > 0 && !isMixed ? faultOf(name) : undefined;
  const fields = [...new Set(own(proposal.tables).flatMap((table) => table.fields))];
  const more = fields.length > MOST_FIELDS ? ` and ${fields.length - MOST_FIELDS} more` : '';
  const targets = new Set(own(revised?.tables ?? []).flatMap(({ refersTo }) => refersTo));
  return (
    <TableRow
      sx={{ '& td': { color: ticked.length > 0 ? undefined : 'text.secondary', overflowWrap: 'anywhere' } }}
    >
      <TableCell padding="checkbox">
        <Checkbox
          size="small"
          checked={ticked.length > 0}
          indeterminate={ticked.length > 0 && ticked.length < positions.length}
          slotProps={{ input: { 'aria-label': `Link ${label}` } }}
          onChange={(_event, isTicked) => change({ isTicked })}
        />
      </TableCell>
      <TableCell>{children}</TableCell>
      <TableCell align="right">
        {own(proposal.tables).reduce((sum, { records }) => sum + records, 0)}
      </TableCell>
      <TableCell>
        <Autocomplete
          freeSolo
          disableClearable
          forcePopupIcon
          disabled={ticked.length === 0}
          open={isListed}
          onOpen={() => setListed(true)}
          onClose={() => setListed(false)}
          options={[
            ...new Set([
              ...proposal.kinds,
              ...chosen.map((each) => each.kind.trim()).filter((each) => !faultOf(each)),
            ]),
          ]}
          filterOptions={(all) => all}
          value={isMixed ? '' : kind}
          inputValue={isMixed ? '' : kind}
          onInputChange={(_event, text, reason) =>
            (reason === 'input' || reason === 'selectOption') && change({ kind: text })
          }
          // Enter ends the typing of a name and shuts the list. It must not link the game.
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || isComposing(event.nativeEvent)) return;
            event.preventDefault();
            setListed(false);
          }}
          renderInput={({ slotProps, ...box }) => (
            <TextField
              {...box}
              error={fault !== undefined}
              placeholder={isMixed ? 'Several' : undefined}
              helperText={fault && <Message text={fault} />}
              slotProps={{
                ...slotProps,
                htmlInput: { ...slotProps.htmlInput, 'aria-label': `Kind of ${label}` },
              }}
            />
          )}
        />
      </TableCell>
      <TableCell>
        {ticked.length === 0
          ? 'Left out'
          : isMixed || fault
            ? ''
            : proposal.kinds.includes(name)
              ? 'Existing'
              : 'New'}
      </TableCell>
      <TableCell title={fields.join(', ')}>{fields.slice(0, MOST_FIELDS).join(', ') + more}</TableCell>
      <TableCell>{[...targets].join(', ')}</TableCell>
    </TableRow>
  );
}

/** One row for each proposed kind, which opens into its tables where it has several. */
export function FoundTables(props: Props): ReactElement {
  const { tables } = props.proposal;
  const [opened, setOpened] = useState<string>();
  const labelAt = (at: number): string => placeInGame(tables[at]?.file ?? '', tables[at]?.from ?? null);
  return (
    <Table size="small" aria-label="Tables" sx={{ tableLayout: 'fixed', '& td, & th': { px: 1 } }}>
      <TableHead>
        <TableRow>
          <TableCell width={48}>Link</TableCell>
          <TableCell width="26%">Table</TableCell>
          <TableCell width={72} align="right">
            Records
          </TableCell>
          <TableCell width={200}>Kind</TableCell>
          <TableCell width={72}>Status</TableCell>
          <TableCell>Fields</TableCell>
          <TableCell width="15%">Refers to</TableCell>
        </TableRow>
      </TableHead>
      <TableBody>
        {[...new Set(tables.map(({ kind }) => kind))].map((kind) => {
          const positions = tables.flatMap((table, at) => (table.kind === kind ? at : []));
          const [label, isOpen] = [`${pluralize(positions.length, 'table')} of ${kind}`, opened === kind];
          return (
            <Fragment key={kind}>
              {positions.length > 1 && (
                <Row {...props} positions={positions} label={label}>
                  {label}{' '}
                  <Button aria-expanded={isOpen} onClick={() => setOpened(isOpen ? undefined : kind)}>
                    {isOpen ? 'Hide them' : 'Show them'}
                  </Button>
                </Row>
              )}
              {(isOpen || positions.length === 1) &&
                positions.map((at) => (
                  <Row key={at} {...props} positions={[at]} label={labelAt(at)}>
                    <div style={{ paddingLeft: isOpen ? 16 : 0 }}>{labelAt(at)}</div>
                  </Row>
                ))}
            </Fragment>
          );
        })}
      </TableBody>
    </Table>
  );
}
