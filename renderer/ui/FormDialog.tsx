import { Alert, Button, Dialog, DialogActions, DialogContent, DialogTitle, Stack } from '@mui/material';
import { useId, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { messageOf } from '../../shared/base/failure';
import { closeDialog } from '../state/app-state';
import { Message } from './Message';

interface Props {
  title: string;
  /** The main button, which Enter presses. What it throws is shown in the dialog. */
  action?: { label: string; run: () => unknown; disabled?: boolean; danger?: boolean };
  /** Buttons to the left of Cancel. */
  otherActions?: ReactNode;
  cancelLabel?: string;
  onCancel?: () => void;
  width?: 'xs' | 'sm' | 'md' | 'lg';
  children: ReactNode;
}

const FIRST_BOX = 'input[type="text"]:enabled, [role="combobox"]';

/** Where no box has asked for the keyboard the first takes it, so that Enter and typing work at once. */
function takeFocus(form: HTMLElement | null): void {
  if (form && !form.contains(document.activeElement)) form.querySelector<HTMLElement>(FIRST_BOX)?.focus();
}

export function FormDialog({
  title,
  action,
  otherActions,
  cancelLabel = 'Cancel',
  onCancel = closeDialog,
  width = 'sm',
  children,
}: Props): ReactElement {
  const titleId = useId();
  const [progress, setProgress] = useState<{ busy?: boolean; error?: string }>({});
  const isUsed = useRef(false);
  const markUsed = (): void => void (isUsed.current = true);
  const submit = async (): Promise<void> => {
    if (!action || action.disabled || progress.busy) return;
    setProgress({ busy: true });
    try {
      await action.run();
      setProgress({});
    } catch (error) {
      setProgress({ error: messageOf(error) });
    }
  };
  return (
    <Dialog
      open
      fullWidth
      maxWidth={width}
      // A stray click outside must not cost what was typed or chosen.
      onClose={(_event, reason) => (reason !== 'backdropClick' || !isUsed.current) && onCancel()}
      aria-labelledby={titleId}
      transitionDuration={0}
      disableRestoreFocus
    >
      <Stack
        ref={takeFocus}
        component="form"
        sx={{ minHeight: 0 }}
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          void submit();
        }}
      >
        <DialogTitle id={titleId} sx={{ pb: 1, overflowWrap: 'anywhere' }}>
          {title}
        </DialogTitle>
        <DialogContent
          onInputCapture={markUsed}
          onClickCapture={markUsed}
          onKeyDownCapture={markUsed}
          onDropCapture={markUsed}
        >
          <Stack spacing={2} sx={{ pt: 1.5 }}>
            {children}
            {progress.error && (
              <Alert severity="error">
                <Message text={progress.error} />
              </Alert>
            )}
          </Stack>
        </DialogContent>
        <DialogActions sx={{ px: 3, pb: 2 }}>
          {otherActions}
          <Button color="inherit" onClick={onCancel}>
            {cancelLabel}
          </Button>
          {action && (
            <Button
              type="submit"
              variant="contained"
              color={action.danger ? 'error' : 'primary'}
              disabled={action.disabled}
              loading={progress.busy}
            >
              {action.label}
            </Button>
          )}
        </DialogActions>
      </Stack>
    </Dialog>
  );
}
