import AddIcon from '@mui/icons-material/Add';
import CheckBoxIcon from '@mui/icons-material/CheckBox';
import CheckBoxOutlineBlankIcon from '@mui/icons-material/CheckBoxOutlineBlank';
import ChevronRightIcon from '@mui/icons-material/ChevronRight';
import ExpandMoreIcon from '@mui/icons-material/ExpandMore';
import ViewColumnIcon from '@mui/icons-material/ViewColumnOutlined';
import { Button, Divider, ListSubheader, Menu, MenuItem, TextField, Typography } from '@mui/material';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { groupsByKey } from '../../../shared/base/maps';
import type { Column } from '../../../shared/tools/table';
import { figureColumns, figureNamesOf } from '../../../shared/tools/table/figure-columns';
import { isIdColumn } from '../../../shared/tools/table/range-edits';
import { openDialog } from '../../state/app-state';
import { toggled } from '../../ui/toggled';
import { AddColumnDialog } from '../own-fields/AddColumnDialog';
import { useDerived } from '../../state/live';
import { changeLayout, type GridLayout } from '../../state/grid-layout';
import { search } from '../../ui/search';
import type { Table } from './use-table';

/** A family of more columns than this is one line of the menu until it is opened. */
const MOST_UNFOLDED = 3;
/** A kind with no more fields than this lists them all. */
const FEW_FIELDS = 20;

function tick(
  key: string,
  label: string,
  checked: boolean,
  onClick: () => void,
  isInset = false,
): ReactElement {
  return (
    <MenuItem
      key={key}
      dense
      role="menuitemcheckbox"
      aria-checked={checked}
      onClick={onClick}
      sx={{ gap: 1, pl: isInset ? 5 : 2 }}
    >
      {checked ? <CheckBoxIcon color="primary" /> : <CheckBoxOutlineBlankIcon color="action" />}
      {label}
    </MenuItem>
  );
}

/** In the box, letters and Home are for the text, where the menu would take them as a jump to an item. */
function keysOfSearch(event: KeyboardEvent): void {
  if (event.key === 'Escape' || event.key === 'Tab') return;
  event.stopPropagation();
  if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
  event.preventDefault();
  event.currentTarget.closest('[role="menu"]')?.querySelector<HTMLElement>('[role^="menuitem"]')?.focus();
}

export function ColumnMenu({ table: { kind, layout, allColumns, columns } }: { table: Table }): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const change = (to: Partial<GridLayout>): void => changeLayout(kind.name, to);
  const optional = allColumns.filter((column) => !isIdColumn(column));
  const hiddenCount = allColumns.length - columns.filter(({ figure }) => !figure).length;
  const shown = layout.figures ?? [];
  const figures = useDerived(
    (project) => (anchor ? figureColumns(project, kind, figureNamesOf(project, kind)) : []),
    [kind, anchor],
  );
  const [query, setQuery] = useState('');
  const [opened, setOpened] = useState<string>();
  const isSearching = query.trim() !== '';
  const isShown = ({ key }: Column): boolean => columns.some((column) => column.key === key);
  const toggle = ({ figure, key }: Column): void => {
    if (figure) change({ figures: toggled(shown, key.slice(1), !shown.includes(key.slice(1))) });
    else change({ hidden: toggled(layout.hidden, key, !layout.hidden.includes(key)) });
  };
  const section = (
    title: string,
    all: readonly Column[],
    familyOf: (column: Column) => string | undefined,
  ): ReactElement[] => {
    const found = search(all, query, ({ header, family = '' }) => [header, family]);
    const families = groupsByKey(
      found,
      (column) => (isSearching ? undefined : familyOf(column)) ?? column.key,
    );
    const lines = [...families].flatMap(([name, members]) => {
      const folds = members.length > MOST_UNFOLDED;
      const ticks = (): ReactElement[] =>
        members.map((column) =>
          tick(column.key, column.header, isShown(column), () => toggle(column), folds),
        );
      if (!folds) return ticks();
      const key = `${title} ${name}`;
      const isOpen = opened === key;
      return [
        <MenuItem
          key={key}
          dense
          aria-expanded={isOpen}
          onClick={() => setOpened(isOpen ? undefined : key)}
          sx={{ gap: 1 }}
        >
          {isOpen ? <ExpandMoreIcon color="action" /> : <ChevronRightIcon color="action" />}
          {name}
          <Typography variant="caption" color="textSecondary" sx={{ ml: 'auto', pl: 2 }}>
            {members.filter(isShown).length} of {members.length}
          </Typography>
        </MenuItem>,
        ...(isOpen ? ticks() : []),
      ];
    });
    return lines.length === 0
      ? []
      : [
          <ListSubheader key={title} disableSticky sx={{ lineHeight: '28px' }}>
            {title}
          </ListSubheader>,
          ...lines,
        ];
  };
  const lines = anchor
    ? [
        ...section('Figures', figures, ({ family }) => family),
        ...section('Fields', optional, ({ header }) =>
          optional.length > FEW_FIELDS ? header.split(' › ')[0]?.replace(/ \d+$/, '') : undefined,
        ),
      ]
    : [];
  const addColumn = (): void => {
    setAnchor(undefined);
    openDialog(<AddColumnDialog kind={kind} onAdded={(key) => change({ figures: [...shown, key] })} />);
  };
  const isSpread = layout.lists === 'spread';
  return (
    <>
      <Button
        color={hiddenCount > 0 ? 'primary' : 'inherit'}
        startIcon={<ViewColumnIcon />}
        aria-haspopup="menu"
        onClick={(event) => {
          setQuery('');
          setAnchor(event.currentTarget);
        }}
      >
        Columns{hiddenCount > 0 && ` (${hiddenCount} hidden)`}
      </Button>
      {anchor && (
        <Menu
          open
          anchorEl={anchor}
          autoFocus={false}
          onClose={() => setAnchor(undefined)}
          slotProps={{ paper: { sx: { maxHeight: 520, minWidth: 300, scrollPaddingTop: 56 } } }}
        >
          <ListSubheader sx={{ py: 0.75, lineHeight: 1 }}>
            <TextField
              autoFocus
              autoComplete="off"
              label="Find a column"
              value={query}
              data-own-undo=""
              onChange={({ target }) => setQuery(target.value)}
              onKeyDown={keysOfSearch}
            />
          </ListSubheader>
          {!isSearching && [
            <MenuItem key="add" dense onClick={addColumn} sx={{ gap: 1 }}>
              <AddIcon color="action" />
              Add column…
            </MenuItem>,
            tick('lists', 'Spread lists over numbered columns', isSpread, () =>
              change({ lists: isSpread ? 'whole' : 'spread' }),
            ),
            tick('all', 'All fields', hiddenCount === 0, () =>
              change({ hidden: hiddenCount === 0 ? optional.map(({ key }) => key) : [] }),
            ),
            <Divider key="line" />,
          ]}
          {lines.length > 0 ? lines : <ListSubheader disableSticky>No column matches.</ListSubheader>}
        </Menu>
      )}
    </>
  );
}
