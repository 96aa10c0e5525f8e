import { Alert, Button, CssBaseline, Snackbar, ThemeProvider, useMediaQuery } from '@mui/material';
import { useMemo, type ReactElement } from 'react';
import { SaveQuestion } from '../linked/SaveQuestion';
import { useApp } from '../state/app-state';
import { Live } from '../state/live';
import { Message } from '../ui/Message';
import { PanelBoundary } from '../ui/PanelBoundary';
import { themeFor, useThemeMode } from '../ui/theme';
import { Shell } from './Shell';
import { useFocusReturn } from './use-focus-return';
import { Welcome } from './Welcome';

const dismiss = (): void => useApp.setState({ notice: undefined });

function NoticeBar(): ReactElement | null {
  const notice = useApp((state) => state.notice);
  if (!notice) return null;
  const { severity, message, action } = notice;
  const act = (): void => {
    dismiss();
    action?.run();
  };
  return (
    <Snackbar
      key={message}
      open
      autoHideDuration={severity === 'error' ? null : action || severity === 'warning' ? 10_000 : 4000}
      // Over the toolbar's search button, where it hides neither the work nor its problems.
      anchorOrigin={{ vertical: 'top', horizontal: 'center' }}
      style={{ top: 4 }}
      onClose={(_event, reason) => reason !== 'clickaway' && dismiss()}
    >
      <Alert
        severity={severity}
        onClose={dismiss}
        sx={{ maxWidth: 520, py: 0, boxShadow: 6, overflowWrap: 'anywhere' }}
      >
        <Message text={message} />
        {action && (
          <Button color="inherit" onClick={act} sx={{ ml: 1, my: -1, textDecoration: 'underline' }}>
            {action.label}
          </Button>
        )}
      </Alert>
    </Snackbar>
  );
}

function OpenDialog(): ReactElement {
  const dialog = useApp((state) => state.dialog);
  useFocusReturn(dialog !== undefined);
  return (
    <PanelBoundary name="The dialog" subject={dialog}>
      {dialog}
    </PanelBoundary>
  );
}

export function App(): ReactElement {
  const mode = useThemeMode();
  const systemMode = useMediaQuery('(prefers-color-scheme: dark)', { noSsr: true }) ? 'dark' : 'light';
  const theme = useMemo(() => themeFor(mode === 'system' ? systemMode : mode), [mode, systemMode]);
  const root = useApp((state) => state.project?.root);
  return (
    <ThemeProvider theme={theme}>
      <CssBaseline enableColorScheme />
      {root === undefined ? (
        <>
          <Welcome />
          <OpenDialog />
        </>
      ) : (
        <Live key={root}>
          <Shell />
          <OpenDialog />
          <SaveQuestion />
        </Live>
      )}
      <NoticeBar />
    </ThemeProvider>
  );
}
