import { createTheme, type Theme } from '@mui/material/styles';
import { create } from 'zustand';
import { plainStyles } from './plain-styles';
import { textBoxStyles } from './text-box-styles';

export type ThemeMode = 'system' | 'light' | 'dark';

export const MONOSPACE =
  'ui-monospace, "Cascadia Mono", "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace';

const MODE_KEY = 'lorewright.theme';

export const useThemeMode = create<ThemeMode>(
  () => (['light', 'dark'] as const).find((mode) => mode === localStorage.getItem(MODE_KEY)) ?? 'system',
);

export function setThemeMode(mode: ThemeMode): void {
  localStorage.setItem(MODE_KEY, mode);
  useThemeMode.setState(mode, true);
}

const palettes = {
  light: {
    primary: { main: '#5546d6' },
    secondary: { main: '#0b7a75' },
    warning: { main: '#a35a00' },
    error: { main: '#c62839' },
    success: { main: '#1f7a43' },
    info: { main: '#1565b8' },
    background: { default: '#f5f5f8', paper: '#ffffff' },
    text: { primary: '#1c1d26', secondary: '#5b5e70' },
    divider: '#e0e1e9',
  },
  dark: {
    primary: { main: '#a89dff' },
    secondary: { main: '#55d0c5' },
    warning: { main: '#f2b455' },
    error: { main: '#ff8590' },
    success: { main: '#6fd496' },
    info: { main: '#7db9f7' },
    background: { default: '#14161c', paper: '#1b1e26' },
    text: { primary: '#e7e8ef', secondary: '#a2a6b8' },
    divider: '#2e323f',
    action: { selected: 'rgba(255, 255, 255, 0.11)' },
  },
};

/** What gets the focus ring. A tick box and a chart keep the focus in an element that cannot be seen. */
const FOCUSED = [
  'a:focus-visible',
  'button:focus-visible',
  '.lw-chart:focus-visible',
  '[role="listbox"]:focus-visible',
  '.Mui-focusVisible',
  '.MuiButtonBase-root:focus-visible',
  '.MuiButtonBase-root:has(> input:focus-visible)',
  '.MuiChartsSurface-root:has(:focus-visible)',
];

export function themeFor(mode: 'light' | 'dark'): Theme {
  const palette = palettes[mode];
  return createTheme({
    palette: { mode, ...palette },
    shape: { borderRadius: 6 },
    typography: {
      fontFamily: '"Inter Variable", system-ui, sans-serif',
      fontSize: 13,
      body1: { fontSize: 13.5 },
      body2: { fontSize: 13 },
      caption: { fontSize: 12, lineHeight: 1.4 },
      h6: { fontSize: 17, fontWeight: 600 },
      subtitle2: { fontSize: 13, fontWeight: 600 },
      overline: { fontSize: 11, fontWeight: 600, letterSpacing: 0.6, lineHeight: 1.8 },
      button: { textTransform: 'none', fontWeight: 550 },
    },
    components: {
      MuiCssBaseline: {
        styleOverrides: (theme) => ({
          ...plainStyles(theme),
          ...textBoxStyles(theme),
          'html, body, #root': { height: '100%', overflow: 'hidden' },
          '*': { scrollbarWidth: 'thin' },
          // The browser repaints a stacking context only when something in it changes.
          'header, nav, aside, section, [role="form"], [role="row"], [data-path], .lw-table, .lw-chart': {
            isolation: 'isolate',
          },
          code: { fontFamily: MONOSPACE, fontSize: '0.92em' },
          [FOCUSED.join()]: { outline: `2px solid ${palette.primary.main}`, outlineOffset: -2 },
          // Inside a filled control the ring would have the colour of the fill.
          '.MuiButtonBase-root:is(.MuiButton-contained, .MuiChip-filled):focus-visible': { outlineOffset: 1 },
        }),
      },
      MuiButtonBase: { defaultProps: { disableRipple: true } },
      MuiButton: {
        defaultProps: { size: 'small', disableElevation: true },
        // Save and Undo change with the first keystroke, and a fade would repaint the window for a quarter of a second.
        styleOverrides: { root: { whiteSpace: 'nowrap', transition: 'none' } },
      },
      MuiIconButton: { defaultProps: { size: 'small' }, styleOverrides: { root: { transition: 'none' } } },
      MuiSvgIcon: { defaultProps: { fontSize: 'small' } },
      MuiChip: { defaultProps: { size: 'small' } },
      MuiTextField: { defaultProps: { size: 'small', fullWidth: true } },
      // Those styles only detect autofill, for a label that floats. Ours always stand above their box.
      MuiInputBase: { defaultProps: { disableInjectingGlobalStyles: true } },
      MuiInputLabel: { defaultProps: { shrink: true }, styleOverrides: { root: { fontSize: 15 } } },
      MuiOutlinedInput: {
        defaultProps: { notched: true },
        styleOverrides: { notchedOutline: { fontSize: 15 } },
      },
      MuiFormHelperText: { styleOverrides: { root: { marginInline: 2, fontSize: 11.5 } } },
      MuiAutocomplete: {
        defaultProps: { size: 'small' },
        styleOverrides: { paper: { border: `1px solid ${palette.divider}` } },
      },
      MuiTable: { defaultProps: { size: 'small' } },
      MuiTableCell: {
        styleOverrides: {
          root: { padding: '4px 8px', fontVariantNumeric: 'tabular-nums', borderColor: palette.divider },
          head: { color: palette.text.secondary, fontSize: 12, fontWeight: 600, whiteSpace: 'nowrap' },
        },
      },
      MuiToggleButtonGroup: { defaultProps: { size: 'small' } },
      MuiToggleButton: {
        styleOverrides: { root: { padding: '3px 9px', whiteSpace: 'nowrap', color: palette.text.secondary } },
      },
      MuiTooltip: {
        defaultProps: { disableInteractive: true, enterDelay: 400 },
        styleOverrides: { tooltip: { fontSize: 12 } },
      },
      // A centred dialog would move under the pointer whenever its content arrives or grows.
      MuiDialog: {
        styleOverrides: {
          container: { alignItems: 'flex-start' },
          paper: { marginTop: '8vh', maxHeight: 'calc(92vh - 32px)' },
        },
      },
      // Colour alone does not set a link apart from the sentence around it.
      MuiLink: {
        styleOverrides: {
          root: {
            textUnderlineOffset: 2,
            textDecorationThickness: 1,
            textDecorationColor: 'color-mix(in srgb, currentColor 30%, transparent)',
          },
        },
      },
      // A shadow does not show on a dark page.
      MuiPopover: { styleOverrides: { paper: { border: `1px solid ${palette.divider}` } } },
      MuiPaper: { styleOverrides: { root: { backgroundImage: 'none' } } },
    },
  });
}
