import { Menu } from '@mui/material';
import { useState, type MouseEvent, type ReactElement, type ReactNode } from 'react';

interface DropDown {
  /** Props for the button that opens it. */
  opener: { 'aria-haspopup': 'menu'; onClick: (event: MouseEvent<HTMLElement>) => void };
  /** Draws the menu while it is open. Choosing an item closes it. */
  menu: (items: ReactNode) => ReactElement | undefined;
}

export function useMenu(): DropDown {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const close = (): void => setAnchor(undefined);
  return {
    opener: { 'aria-haspopup': 'menu', onClick: (event) => setAnchor(event.currentTarget) },
    menu: (items) =>
      anchor && (
        <Menu open anchorEl={anchor} onClose={close} onClick={close}>
          {items}
        </Menu>
      ),
  };
}
