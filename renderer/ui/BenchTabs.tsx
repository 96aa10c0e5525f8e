import { Tab, Tabs, useTheme } from '@mui/material';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { useDeepStable } from './memo-deep';

interface Props<Name extends string> {
  label: string;
  panels: Readonly<Record<Name, ReactNode>>;
  shown: Name;
  /** Pass the same function each time. */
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
  const { divider } = useTheme().palette;
  const names = useDeepStable(Object.keys(panels));
  // MUI's tabs measure themselves whenever they are drawn, which lays the whole page out.
  const tabs = useMemo(
    () => (
      <Tabs
        aria-label={label}
        value={shown}
        variant="scrollable"
        scrollButtons={false}
        onChange={(_event, name: Name) => onShow(name)}
        sx={{ flex: 1, minHeight: 34, '& [role="tab"]': { minHeight: 34, minWidth: 0, px: 1.25, py: 0.5 } }}
      >
        {names.map((name) => (
          <Tab key={name} value={name} label={name} />
        ))}
      </Tabs>
    ),
    [label, shown, names, onShow],
  );
  return (
    <div>
      <div className="lw-row" style={{ gap: 0, borderBottom: `1px solid ${divider}` }}>
        {tabs}
        {aside}
      </div>
      <div role="tabpanel" aria-label={shown} style={{ paddingTop: 16 }}>
        {panels[shown]}
      </div>
    </div>
  );
}
