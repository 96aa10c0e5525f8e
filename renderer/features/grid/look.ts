import { alpha, styled } from '@mui/material';

export const ACTIVE_CELL = 'grid-active-cell';
export const ROW_HEIGHT = 26;
export const HEADER_HEIGHT = 36;

/** All of the grid's styles are here, so that its thousands of cells can be plain elements. */
export const Scroller = styled('div')(({ theme: { palette, typography, shadows } }) => {
  const line = `1px solid ${palette.divider}`;
  const wash = (colour: string, strength: number): string =>
    `linear-gradient(${alpha(colour, strength)}, ${alpha(colour, strength)})`;
  const flagged = (colour: string): object => ({
    '--flag': `linear-gradient(225deg, ${colour} 6px, ${alpha(colour, 0.13)} 6px)`,
  });
  return {
    ...typography.body2,
    flex: 1,
    minHeight: 0,
    overflow: 'auto',
    outline: 'none',
    userSelect: 'none',
    fontVariantNumeric: 'tabular-nums',
    '& [role="row"]': { display: 'flex', height: ROW_HEIGHT },
    '& .cell': {
      position: 'relative',
      flex: 'none',
      display: 'flex',
      alignItems: 'center',
      gap: 2,
      padding: '0 6px',
      borderRight: line,
      borderBottom: line,
      cursor: 'cell',
      backgroundImage: 'var(--flag, none), var(--selected, none)',
    },
    '& .cell:first-of-type': {
      position: 'sticky',
      left: 0,
      zIndex: 2,
      backgroundColor: palette.background.default,
    },
    '& .starts-group .cell': { boxShadow: `inset 0 1px ${palette.text.secondary}` },
    '& .text': { flex: 1, minWidth: 0, overflow: 'hidden', whiteSpace: 'nowrap', textOverflow: 'ellipsis' },
    '& .number': { textAlign: 'right' },
    '& .faint': { color: palette.text.secondary, fontStyle: 'italic' },
    '& .cell[aria-selected="true"]': { '--selected': wash(palette.primary.main, 0.14) },
    '& .cell[data-severity="error"]': flagged(palette.error.main),
    '& .cell[data-severity="warning"]': flagged(palette.warning.main),
    '& .cell[data-severity="advice"]': flagged(palette.info.main),
    '& .cell.active': { outline: `2px solid ${palette.text.secondary}`, outlineOffset: -2 },
    // By id, or each move of the focus would restyle every cell.
    [`&:focus-within #${ACTIVE_CELL}`]: { outlineColor: palette.primary.main },
    '& input[type="checkbox"]': { margin: '0 auto', accentColor: palette.primary.main, cursor: 'pointer' },
    '& .unsaved': {
      flex: 'none',
      width: 7,
      height: 7,
      borderRadius: '50%',
      background: palette.primary.main,
    },

    '& .head': { position: 'sticky', top: 0, zIndex: 4, background: palette.background.default },
    '& .head [role="row"]:first-of-type': { height: HEADER_HEIGHT },
    '& [role="columnheader"]': {
      paddingRight: 2,
      fontSize: 12,
      fontWeight: 600,
      lineHeight: 1.2,
      cursor: 'pointer',
    },
    '& [role="columnheader"] small': {
      display: 'block',
      fontSize: 11,
      fontWeight: 400,
      color: palette.text.secondary,
    },
    '& .sort': { all: 'unset', display: 'flex', padding: 3, cursor: 'pointer', color: palette.text.disabled },
    '& .sort:hover, & [aria-sort] .sort': { color: palette.primary.main },
    '& .resize': { position: 'absolute', inset: '0 -3px 0 auto', width: 6, zIndex: 1, cursor: 'col-resize' },
    '& .filter': { all: 'unset', width: '100%', cursor: 'text' },
    '& .cell.filtering': { backgroundColor: palette.background.paper },
    '& .filtering:focus-within': { outline: `2px solid ${palette.primary.main}`, outlineOffset: -2 },

    '& .editor': {
      position: 'absolute',
      top: 0,
      left: 0,
      zIndex: 1,
      minWidth: '100%',
      background: palette.background.paper,
      boxShadow: shadows[4],
      outline: `2px solid ${palette.primary.main}`,
      outlineOffset: -1,
      userSelect: 'text',
    },
    '& .editor > input, & .editor > textarea': {
      all: 'unset',
      display: 'block',
      boxSizing: 'border-box',
      minWidth: '100%',
      maxWidth: 420,
      maxHeight: 200,
      padding: '3px 6px',
      fieldSizing: 'content',
      cursor: 'text',
    },
    '& .editor > textarea': {
      width: 420,
      minHeight: 64,
      whiteSpace: 'pre-wrap',
      overflowWrap: 'anywhere',
      overflowY: 'auto',
    },
    '& .editor [role="alert"]': {
      width: 240,
      padding: '2px 6px 4px',
      fontSize: 12,
      color: palette.error.main,
    },
    '& .editor .lw-picker': { minWidth: 150 },
    '& .editor .lw-picker .lw-frame': { padding: 0, font: 'inherit' },
    '& .editor .lw-picker .lw-outline': { border: 'none' },
  };
});
