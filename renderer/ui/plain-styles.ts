import type { CSSObject, Theme } from '@mui/material/styles';

/**
 * Classes that give a plain element the look of its MUI counterpart. They are for what is drawn again on each
 * keystroke, where a styled component costs many times what its element does.
 */
export function plainStyles({ palette, typography }: Theme): Record<string, CSSObject> {
  const bareButton = { padding: 0, border: 0, background: 'none', font: 'inherit', cursor: 'pointer' };
  const tones = (['primary', 'error', 'warning', 'info', 'success'] as const).map(
    (tone) => [`.lw-${tone}`, { color: palette[tone].main }] as const,
  );
  return {
    '.lw-body': { margin: 0, ...typography.body2 },
    '.lw-caption': { margin: 0, ...typography.caption },
    '.lw-subtitle': { margin: 0, ...typography.subtitle2 },
    '.lw-overline': { margin: 0, ...typography.overline },
    '.lw-row': { display: 'flex', alignItems: 'center', gap: 4 },
    '.lw-wraps': { overflowWrap: 'anywhere' },
    '.lw-optional:empty, tr.lw-optional:has(> :empty)': { display: 'none' },
    '.lw-link': {
      ...bareButton,
      color: palette.primary.main,
      textDecoration: 'underline 1px color-mix(in srgb, currentColor 30%, transparent)',
      textUnderlineOffset: 2,
      '&:hover': { textDecorationColor: 'inherit' },
    },
    '.lw-mend': { marginLeft: 8, fontWeight: 600, whiteSpace: 'nowrap' },
    '.lw-figure': {
      ...bareButton,
      color: 'inherit',
      whiteSpace: 'nowrap',
      textDecoration: `underline dotted 1px ${palette.text.disabled}`,
      textUnderlineOffset: 3,
      '&:hover': { color: palette.primary.main },
    },
    '.lw-icon-button': {
      ...bareButton,
      position: 'relative',
      display: 'inline-flex',
      flex: 'none',
      alignItems: 'center',
      justifyContent: 'center',
      verticalAlign: 'middle',
      padding: 5,
      borderRadius: '50%',
      color: palette.action.active,
      '&:hover:enabled': { background: palette.action.hover },
      '&:disabled': { color: palette.action.disabled, cursor: 'default' },
    },
    '.lw-table': { width: '100%', borderCollapse: 'collapse' },
    // These have no weight of their own, so that any rule of a table's owner wins.
    ':where(.lw-table td, .lw-table th, .lw-number)': {
      ...typography.body2,
      padding: '4px var(--cell-padding, 8px)',
      borderBottom: `1px solid ${palette.divider}`,
      textAlign: 'left',
      fontVariantNumeric: 'tabular-nums',
    },
    ':where(.lw-table thead th)': {
      color: palette.text.secondary,
      fontSize: 12,
      fontWeight: 600,
      lineHeight: '22px',
      whiteSpace: 'nowrap',
    },
    '.lw-number': { textAlign: 'right' },
    '.lw-quiet': { color: palette.text.secondary },
    ...Object.fromEntries(tones),
  };
}
