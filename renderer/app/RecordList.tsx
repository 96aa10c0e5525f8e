import AddIcon from '@mui/icons-material/Add';
import GridOnIcon from '@mui/icons-material/GridOnOutlined';
import HistoryIcon from '@mui/icons-material/History';
import MoreVertIcon from '@mui/icons-material/MoreVert';
import { Button, IconButton, MenuItem, Stack, TextField, Typography } from '@mui/material';
import { memo, useMemo, useState, type CSSProperties, type KeyboardEvent, type ReactElement } from 'react';
import { memoizeWeak } from '../../shared/base/memoize-weak';
import type { Entry } from '../../shared/core/project/entry';
import type { Kind } from '../../shared/core/project/kind';
import { picturesIn } from '../../shared/core/project/pictures';
import type { Project } from '../../shared/core/project/project';
import { shownTitle } from '../../shared/core/project/shown-title';
import type { Handle } from '../../shared/core/store/draft';
import { noun } from '../../shared/base/wording';
import { actions, viewsOf } from '../features';
import { changeLayout } from '../state/grid-layout';
import { currentWorkspace } from '../state/app-state';
import { useSelected } from '../state/live';
import { goToRecord } from '../state/navigation';
import { isComposing } from '../ui/composing';
import { EmptyState } from '../ui/EmptyState';
import { Picture } from '../ui/Picture';
import { SeverityIcon, worstOf } from '../ui/ProblemNote';
import { search } from '../ui/search';
import { VirtualList } from '../ui/VirtualList';
import { useMenu } from '../ui/use-menu';
import { CommandButton } from './CommandButton';
import { UnsavedMark } from './UnsavedMark';

const TITLE = {
  flex: 1,
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 'var(--lines)',
  overflow: 'hidden',
  overflowWrap: 'anywhere',
  lineHeight: 1.25,
} as const;

const SAMPLED = 20;
/** About what a line holds in a list of the usual width. */
const LINE_LENGTH = 20;
const MOST_LINES = 4;

/** Builds and expectations tend to be named by a phrase, which needs several lines. The first few records decide. */
function linesForTitles(project: Project, kind: string): number {
  const first = project.catalog.handlesOf(kind).slice(0, SAMPLED);
  const lengths = first.map((handle) => project.catalog.get(handle)?.title.length ?? 0);
  const long = lengths.filter((length) => length > LINE_LENGTH + 4);
  if (long.length * 3 <= first.length) return 1;
  return Math.min(MOST_LINES, Math.ceil(Math.max(...long) / LINE_LENGTH));
}

const Row = memo(function Row({ handle }: { handle: Handle }): ReactElement | null {
  const entry = useSelected(({ project }) => project.catalog.get(handle));
  const title = useSelected(({ project }) => entry && shownTitle(project, entry));
  const severity = useSelected(({ project }) => worstOf(project.problemsOf(handle)));
  const unsaved = useSelected(({ files }) => files.unsaved.has(handle));
  if (!entry) return null;
  const { Marks } = viewsOf(entry.kind.name);
  const [picture] = picturesIn(entry.kind.field, entry.value);
  return (
    <>
      {picture && <Picture file={picture.file} size={22} />}
      <Typography variant="body2" title={`${title} (${entry.id})`} sx={TITLE}>
        {title}
      </Typography>
      {entry.link?.isOutOfDate && (
        <HistoryIcon titleAccess="Out of date" color="warning" sx={{ fontSize: 15 }} />
      )}
      {unsaved && <UnsavedMark />}
      {severity && <SeverityIcon severity={severity} />}
      {Marks && <Marks entry={entry} />}
    </>
  );
});

export function KindActions({ kind }: { kind: Kind }): ReactElement | null {
  const { opener, menu } = useMenu();
  const offered = actions.filter(({ forKind }) => forKind === kind.name || forKind === '*');
  if (offered.length === 0) return null;
  return (
    <>
      <IconButton aria-label={`More for ${kind.plural}`} {...opener} sx={{ px: 0.25 }}>
        <MoreVertIcon />
      </IconButton>
      {menu(
        offered.map(({ label, run }) => (
          <MenuItem key={label} onClick={run}>
            {label}
          </MenuItem>
        )),
      )}
    </>
  );
}

const ROW_LOOK = {
  '& [role="option"]': {
    display: 'flex',
    alignItems: 'center',
    gap: 0.75,
    px: 1,
    mx: 0.75,
    borderRadius: 1,
    cursor: 'pointer',
  },
  '& [role="option"]:hover': { bgcolor: 'action.hover' },
  '& [role="option"][aria-selected="true"]': { bgcolor: 'action.selected', '& p': { fontWeight: 600 } },
};

/** Short top-level values count too, so that "fire" finds every Fire monster. */
const shortValuesOf = memoizeWeak((entry: Entry): string =>
  Object.values(entry.value ?? {})
    .filter((value) => typeof value === 'string')
    .filter(({ length }) => length < 30)
    .join('\n'),
);

function searchedTexts(entry: Entry): string[] {
  return [entry.id, shownTitle(currentWorkspace().project, entry), shortValuesOf(entry)];
}

export function RecordList({ kind, selected }: { kind: Kind; selected: Handle | undefined }): ReactElement {
  const [query, setQuery] = useState('');
  const all = useSelected(({ project }) => project.catalog.handlesOf(kind.name));
  // Without a search, an edit that leaves the order alone does not draw the list again.
  const version = useSelected(({ documents }) => (query === '' ? undefined : documents.version));
  const handles = useMemo(
    () =>
      version === undefined
        ? all
        : search(currentWorkspace().project.catalog.all(kind.name), query, searchedTexts).map(
            ({ handle }) => handle,
          ),
    [all, version, kind, query],
  );
  const lines = useSelected(({ project }) => linesForTitles(project, kind.name));
  const at = selected === undefined ? -1 : handles.indexOf(selected);

  const step = (event: KeyboardEvent): void => {
    const to = { ArrowDown: at + 1, ArrowUp: at - 1, Enter: Math.max(at, 0) }[event.key];
    if (to === undefined || event.altKey || isComposing(event.nativeEvent)) return;
    event.preventDefault();
    if (handles[to] !== undefined) goToRecord(handles[to]);
  };
  return (
    <Stack component="section" aria-label={`${kind.plural} list`} sx={{ height: '100%', ...ROW_LOOK }}>
      <Stack direction="row" sx={{ p: 0.75, alignItems: 'center', gap: 0.25 }}>
        <TextField
          type="search"
          placeholder="Search"
          value={query}
          data-own-undo=""
          onChange={({ target }) => setQuery(target.value)}
          onKeyDown={step}
          slotProps={{
            htmlInput: { 'aria-label': `Search ${noun(kind.plural)}`, style: { padding: '6px 8px' } },
          }}
        />
        <CommandButton id="newRecord">
          <AddIcon />
        </CommandButton>
        <KindActions kind={kind} />
      </Stack>
      {handles.length === 0 ? (
        query !== '' && <EmptyState title="No match" advice="Try part of a name or an id." />
      ) : (
        <VirtualList
          key={lines}
          role="listbox"
          aria-label={kind.plural}
          aria-activedescendant={at < 0 ? undefined : `row-${selected}`}
          tabIndex={0}
          onKeyDown={step}
          count={handles.length}
          rowHeight={12 + 16 * lines}
          style={{ '--lines': lines } as CSSProperties}
          activeIndex={at}
        >
          {(index, style) => {
            const handle = handles[index] ?? '';
            return (
              <div
                key={handle}
                id={`row-${handle}`}
                role="option"
                aria-selected={index === at}
                style={style}
                onClick={() => goToRecord(handle)}
              >
                <Row handle={handle} />
              </div>
            );
          }}
        </VirtualList>
      )}
      <Button
        startIcon={<GridOnIcon />}
        onClick={() => changeLayout(kind.name, { view: 'grid' })}
        sx={{ mt: 'auto', py: 0.75, flex: 'none', borderTop: 1, borderColor: 'divider', borderRadius: 0 }}
      >
        Show as a grid
      </Button>
    </Stack>
  );
}
