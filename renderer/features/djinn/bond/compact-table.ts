/** Lets a column be narrower than its heading. */
export const WRAPPED_HEADING = { whiteSpace: 'normal', lineHeight: 1.25, verticalAlign: 'bottom' } as const;

/** Rows of boxes, as low as a row of text. */
export const COMPACT_TABLE = {
  tableLayout: 'fixed',
  '& td, & th': { px: 0.5, py: '3px' },
  '& th': WRAPPED_HEADING,
  '& .MuiAutocomplete-inputRoot, & .lw-picker .lw-frame': { py: '1.5px !important', pl: '2px !important' },
} as const;
