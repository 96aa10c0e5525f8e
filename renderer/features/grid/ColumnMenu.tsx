import CheckBoxIcon from '@mui/icons-material/CheckBox';
import CheckBoxOutlineBlankIcon from '@mui/icons-material/CheckBoxOutlineBlank';
import ViewColumnIcon from '@mui/icons-material/ViewColumnOutlined';
import { Button, Divider, ListSubheader, Menu, MenuItem, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { figureColumns, figureNamesOf } from '../../../shared/tools/table/figure-columns';
import { isIdColumn } from '../../../shared/tools/table/range-edits';
import { openDialog } from '../../state/app-state';
import { AddColumnDialog } from '../own-fields/AddColumnDialog';
import { useDerived } from '../../state/live';
import { changeLayout, type GridLayout } from '../../state/grid-layout';
import type { Table } from './use-table';

function tick(key: string, label: string, checked: boolean, onClick: () => void): ReactElement {
  return (
    <MenuItem
      key={key}
      dense
      role="menuitemcheckbox"
      aria-checked={checked}
      onClick={onClick}
      sx={{ gap: 1 }}
    >
      {checked ? <CheckBoxIcon color="primary" /> : <CheckBoxOutlineBlankIcon color="action" />}
      {label}
    </MenuItem>
  );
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
  const [search, setSearch] = useState('');
  const matches = ({ header }: { header: string }): boolean =>
    header.toLowerCase().includes(search.trim().toLowerCase());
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
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        Columns{hiddenCount > 0 && ` (${hiddenCount} hidden)`}
      </Button>
      {anchor && (
        <Menu
          open
          anchorEl={anchor}
          onClose={() => setAnchor(undefined)}
          slotProps={{ paper: { sx: { maxHeight: 520 } } }}
        >
          <ListSubheader disableSticky>
            <TextField
              fullWidth
              label="Find a column"
              value={search}
              onChange={({ target }) => setSearch(target.value)}
              // The menu would take a letter as a jump to an item.
              onKeyDown={(event) => event.key.length === 1 && event.stopPropagation()}
            />
          </ListSubheader>
          <MenuItem dense onClick={addColumn}>
            Add column…
          </MenuItem>
          {tick('lists', 'Spread lists over numbered columns', isSpread, () =>
            change({ lists: isSpread ? 'whole' : 'spread' }),
          )}
          {tick('all', 'All columns', hiddenCount === 0, () =>
            change({ hidden: hiddenCount === 0 ? optional.map(({ key }) => key) : [] }),
          )}
          <Divider />
          {optional.filter(matches).map(({ key, header }) => {
            const others = layout.hidden.filter((each) => each !== key);
            const isShown = others.length === layout.hidden.length;
            return tick(key, header, isShown, () => change({ hidden: isShown ? [...others, key] : others }));
          })}
          {figures.length > 0 && <ListSubheader disableSticky>Figures</ListSubheader>}
          {figures.filter(matches).map(({ key, header }) => {
            const name = key.slice(1);
            const others = shown.filter((each) => each !== name);
            return tick(key, header, shown.includes(name), () =>
              change({ figures: shown.includes(name) ? others : [...others, name] }),
            );
          })}
        </Menu>
      )}
    </>
  );
}
