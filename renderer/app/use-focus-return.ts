import { useEffect, useRef } from 'react';
import { useApp } from '../state/app-state';

/** Gives the focus back to whatever opened a dialog, unless closing it has put the focus somewhere else. */
export function useFocusReturn(isOpen: boolean): void {
  const opener = useRef<Element>(null);
  // By the time an effect runs, the dialog's first box has already taken the focus.
  useEffect(
    () =>
      useApp.subscribe(({ dialog }, before) => {
        if (dialog && !before.dialog) opener.current = document.activeElement;
      }),
    [],
  );
  useEffect(() => {
    if (isOpen) return;
    if (document.activeElement === document.body && opener.current instanceof HTMLElement)
      opener.current.focus({ preventScroll: true });
    opener.current = null;
  }, [isOpen]);
}
