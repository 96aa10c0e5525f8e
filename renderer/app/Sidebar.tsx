import DescriptionIcon from '@mui/icons-material/DescriptionOutlined';
import SettingsIcon from '@mui/icons-material/SettingsOutlined';
import { Box, ListItemButton, Typography } from '@mui/material';
import { Fragment, memo, type KeyboardEvent, type ReactElement } from 'react';
import { project as settingsKind } from '../../schemas/settings/project';
import { folderOf } from '../../shared/core/store/draft';
import type { Severity } from '../../shared/core/problems/codes';
import type { Workspace } from '../../shared/core/workspace/workspace';
import { pages, viewsOf } from '../features';
import type { Icon } from '../feature-api/feature';
import { useApp, type Route } from '../state/app-state';
import { useWorkspace } from '../state/live';
import { goToKind, goToPage, OVERVIEW } from '../state/navigation';
import { SeverityIcon } from '../ui/ProblemNote';
import { memoDeep } from '../ui/memo-deep';
import { UnsavedMark } from './UnsavedMark';

interface ItemProps {
  target: string;
  go: (target: string) => void;
  label: string;
  Symbol: Icon;
  selected: boolean;
  /** Whether Tab stops at it although it is not selected. */
  tabbable: boolean;
  count?: number;
  severity?: Severity;
  unsaved?: boolean;
}

function bringIntoSight(item: HTMLElement | null): void {
  item?.scrollIntoView({ block: 'nearest' });
}

/** The sidebar is one stop for Tab, and the arrow keys move within it. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>('[role="button"]')];
  const at = items.findIndex((item) => item === event.target);
  const to = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  items.at(to)?.focus();
}

const Item = memo(function Item({
  target,
  go,
  label,
  Symbol,
  selected,
  tabbable,
  count,
  severity,
  unsaved,
}: ItemProps): ReactElement {
  return (
    <ListItemButton
      ref={selected ? bringIntoSight : undefined}
      selected={selected}
      aria-current={selected}
      tabIndex={selected || tabbable ? 0 : -1}
      title={label}
      onClick={() => go(target)}
      sx={{ gap: 0.75, px: 1, py: 0, flex: '0 1 28px', minHeight: 20, borderRadius: 1 }}
    >
      <Symbol sx={{ fontSize: 17, color: selected ? 'primary.main' : 'text.secondary' }} />
      <Typography variant="body2" noWrap sx={{ flex: 1, fontWeight: selected ? 600 : 400 }}>
        {label}
      </Typography>
      {unsaved && <UnsavedMark />}
      {severity ? (
        <SeverityIcon severity={severity} />
      ) : (
        <Typography variant="caption" color="textSecondary">
          {count}
        </Typography>
      )}
    </ListItemButton>
  );
});

// Items and headings close up in a low window, so that all of them fit at 720 pixels.
const COLUMN_OF_ITEMS = {
  display: 'flex',
  flexDirection: 'column',
  px: 0.75,
  pb: 0.5,
  overflow: 'hidden auto',
};
const HEADING = { px: 1, flex: '0 1 28px', minHeight: 16, alignContent: 'end', lineHeight: 1.3 };

interface Group {
  section: string;
  items: ItemProps[];
}

function groupsOf({ project, files, documents }: Workspace, route: Route): Group[] {
  const kinds = [...project.settings.registry.values()];
  // A game's own kinds go first, or a low window would show only built-in ones that the game does not use.
  const linked = kinds.filter(
    ({ name, own }) => own && project.settings.sources.some(({ kind }) => kind === name),
  );
  const sections = new Set(
    [{ section: '' }, ...linked, ...kinds, ...pages]
      .map(({ section }) => section)
      .filter((section) => section !== settingsKind.section),
  ).add(settingsKind.section);
  const unsaved = new Set(Array.from(files.unsaved, (handle) => folderOf(documents.pathOf(handle))));
  const worst = new Map<string, Severity>();
  for (const { file, severity } of project.problems) {
    if (severity !== 'advice' && worst.get(folderOf(file)) !== 'error') worst.set(folderOf(file), severity);
  }
  const isNowhere =
    route.type === 'page'
      ? !pages.some(({ id }) => id === route.page)
      : !project.settings.registry.has(route.kind);
  return Array.from(sections, (section) => ({
    section,
    items: [
      ...kinds
        .filter((kind) => kind.section === section)
        .map(({ name, plural }) => ({
          target: name,
          go: goToKind,
          label: plural,
          Symbol: name === settingsKind.name ? SettingsIcon : (viewsOf(name).icon ?? DescriptionIcon),
          selected: route.type === 'records' && route.kind === name,
          tabbable: isNowhere,
          count: name === settingsKind.name ? undefined : project.catalog.handlesOf(name).length,
          severity: worst.get(name),
          unsaved: unsaved.has(name),
        })),
      ...pages
        .filter((page) => page.section === section)
        .toSorted((a, b) => Number(b.id === OVERVIEW) - Number(a.id === OVERVIEW))
        .map(({ id, label, icon }) => ({
          target: id,
          go: goToPage,
          label,
          Symbol: icon,
          selected: route.type === 'page' && route.page === id,
          tabbable: isNowhere,
        })),
    ],
  }));
}

const Groups = memoDeep(function Groups({ groups }: { groups: readonly Group[] }): ReactElement {
  return (
    <Box component="nav" aria-label="Kinds and tools" onKeyDown={moveFocus} sx={COLUMN_OF_ITEMS}>
      {groups.map(({ section, items }) => (
        <Fragment key={section}>
          <Typography
            variant="overline"
            component="div"
            color="textSecondary"
            noWrap
            sx={section ? HEADING : { pt: 0.25 }}
          >
            {section}
          </Typography>
          {items.map((item) => (
            <Item key={`${item.target} ${item.label}`} {...item} />
          ))}
        </Fragment>
      ))}
    </Box>
  );
});

export function Sidebar(): ReactElement {
  const route = useApp((state) => state.route);
  return <Groups groups={groupsOf(useWorkspace(), route)} />;
}
