import { styled } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Group, Separator, useDefaultLayout } from 'react-resizable-panels';

/** The line between two panes, which is dragged or moved with the arrow keys. */
export const Divider = styled(Separator)(({ theme }) => ({
  minWidth: 1,
  minHeight: 1,
  background: theme.palette.divider,
  outline: 'none',
  '&:hover, &:focus-visible, &[data-separator="active"]': {
    background: theme.palette.primary.main,
    boxShadow: `0 0 0 1px ${theme.palette.primary.main}`,
    zIndex: 1,
  },
}));

interface Props {
  /** Names the sizes that are remembered. */
  id: string;
  orientation?: 'horizontal' | 'vertical';
  /** The panels present, where that varies. */
  panelIds?: string[];
  children: ReactNode;
}

export function Split({ id, orientation, panelIds, children }: Props): ReactElement {
  const { defaultLayout, onLayoutChanged } = useDefaultLayout({
    id: `lorewright.${id}`,
    panelIds,
    storage: localStorage,
    // Sizes are kept as shares, so one that nobody chose would come back wrong in a window of another size.
    onlySaveAfterUserInteractions: true,
  });
  return (
    <Group
      orientation={orientation}
      defaultLayout={defaultLayout}
      onLayoutChanged={onLayoutChanged}
      style={{ flex: 1, minHeight: 0 }}
    >
      {children}
    </Group>
  );
}

/** For a panel whose content is a column that scrolls for itself. */
export const COLUMN = {
  display: 'flex',
  flexDirection: 'column',
  overflow: 'hidden',
  height: '100%',
} as const;
