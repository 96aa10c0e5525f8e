import { Box, Stack, Tab, Tabs } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

interface Props<Name extends string> {
  label: string;
  panels: Readonly<Record<Name, ReactNode>>;
  shown: Name;
  onShow: (name: Name) => void;
  /** Stands at the right of the tabs. */
  aside?: ReactNode;
}

export function BenchTabs<Name extends string>({
  label,
  panels,
  shown,
  onShow,
  aside,
}: Props<Name>): ReactElement {
  return (
    <div>
      <Stack direction="row" sx={{ alignItems: 'center', borderBottom: 1, borderColor: 'divider' }}>
        <Tabs
          aria-label={label}
          value={shown}
          variant="scrollable"
          scrollButtons={false}
          onChange={(_event, name: Name) => onShow(name)}
          sx={{ flex: 1, minHeight: 34, '& [role="tab"]': { minHeight: 34, minWidth: 0, px: 1.25, py: 0.5 } }}
        >
          {Object.keys(panels).map((name) => (
            <Tab key={name} value={name} label={name} />
          ))}
        </Tabs>
        {aside}
      </Stack>
      <Box role="tabpanel" aria-label={shown} sx={{ pt: 2 }}>
        {panels[shown]}
      </Box>
    </div>
  );
}
