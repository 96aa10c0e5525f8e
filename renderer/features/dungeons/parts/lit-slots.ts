import { useEffect, type HTMLAttributes } from 'react';
import { create } from 'zustand';

/** The slots that feed the synergy under the pointer. The board and the figures stand in different panes. */
export const useLitSlots = create<{ slotIds?: readonly string[] }>(() => ({}));

const dim = (): void => useLitSlots.setState({ slotIds: undefined });

/** Gives the handlers by which an element lights slots while it has the pointer or the keyboard. */
export function useLighting(): (slotIds: readonly string[]) => HTMLAttributes<HTMLElement> {
  useEffect(() => dim, []);
  return (slotIds) => {
    const light = (): void => useLitSlots.setState({ slotIds });
    return { onMouseEnter: light, onFocus: light, onMouseLeave: dim, onBlur: dim };
  };
}
