import { alpha, type CSSObject, type Theme } from '@mui/material/styles';

/** The classes of `TextBox`. They match MUI's small outlined field, beside which it often stands. */
export function textBoxStyles({ palette, typography, shape }: Theme): Record<string, CSSObject> {
  const isLight = palette.mode === 'light';
  return {
    '.lw-box': {
      display: 'inline-flex',
      flexDirection: 'column',
      width: '100%',
      minWidth: 0,
      verticalAlign: 'top',
      '& > p': { ...typography.caption, margin: '4px 2px 0', fontSize: 11.5, color: palette.text.secondary },
      '&.has-error > p': { color: palette.error.main },
    },
    '.lw-frame': {
      ...typography.body1,
      position: 'relative',
      display: 'flex',
      alignItems: 'center',
      lineHeight: 1.4375,
      color: palette.text.primary,
      borderRadius: shape.borderRadius,
      cursor: 'text',
    },
    '.lw-frame.has-start': { paddingLeft: 14 },
    '.lw-frame.has-end': { paddingRight: 14 },
    '.lw-input': {
      flex: 1,
      width: '100%',
      minWidth: 0,
      padding: '8.5px 14px',
      border: 0,
      outline: 0,
      background: 'none',
      font: 'inherit',
      color: 'inherit',
      textOverflow: 'ellipsis',
      '&::placeholder': { color: 'currentColor', opacity: isLight ? 0.42 : 0.5 },
    },
    ':where(.has-start) > .lw-input': { paddingLeft: 0 },
    ':where(.has-end) > .lw-input': { paddingRight: 0 },
    // The gap that a legend leaves in a fieldset's border shows whatever is behind the box.
    '.lw-outline': {
      position: 'absolute',
      inset: 0,
      minWidth: 0,
      margin: 0,
      padding: '0 8px',
      border: `1px solid ${alpha(isLight ? '#000' : '#fff', 0.23)}`,
      borderRadius: 'inherit',
      color: palette.text.secondary,
      pointerEvents: 'none',
      '&.has-label': { top: -7.5 },
      '& legend': {
        maxWidth: '100%',
        padding: '0 5px',
        overflow: 'clip',
        textOverflow: 'ellipsis',
        whiteSpace: 'nowrap',
        fontSize: 11.25,
        lineHeight: '16px',
        pointerEvents: 'auto',
      },
    },
    '.lw-frame:hover > .lw-outline': { borderColor: palette.text.primary },
    '.lw-frame:focus-within > .lw-outline': {
      padding: '0 7px',
      border: '2px solid',
      color: palette.primary.main,
    },
    '.lw-box.has-error .lw-outline': { borderColor: 'currentColor', color: palette.error.main },
    '.lw-unit': { marginLeft: 8, fontSize: 12, color: palette.text.secondary, whiteSpace: 'nowrap' },
    '.lw-picker': { width: '100%' },
    '.lw-picker .lw-frame': { padding: '6px 9px 6px 6px' },
    '.lw-frame > .lw-arrow': { margin: '-4px -2px -4px 4px', padding: 2 },
    '.lw-picker .lw-input': { width: 0, minWidth: 30, padding: '2.5px 4px 2.5px 8px' },
  };
}
