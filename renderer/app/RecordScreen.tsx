import AddIcon from '@mui/icons-material/Add';
import { Box, Button, LinearProgress } from '@mui/material';
import {
  lazy,
  memo,
  Suspense,
  useDeferredValue,
  useEffect,
  useMemo,
  useState,
  type ReactElement,
} from 'react';
import { Panel, usePanelRef } from 'react-resizable-panels';
import { project as settingsKind } from '../../schemas/settings/project';
import type { Kind } from '../../shared/core/project/kind';
import type { Handle } from '../../shared/core/store/draft';
import { noun } from '../../shared/base/wording';
import { actions, viewsOf } from '../features';
import { useLayout } from '../state/grid-layout';
import { ItemSources } from '../features/items/ItemSources';
import { UsedBy } from '../features/records/UsedBy';
import { StaleNumbers } from '../features/writing/StaleNumbers';
import { SourcePane, useSourceShown } from '../linked/SourcePane';
import { useApp, type Route } from '../state/app-state';
import { DeferredPreview, useEntry, useSelected } from '../state/live';
import { goToPage } from '../state/navigation';
import { Column } from '../ui/Column';
import { EmptyState } from '../ui/EmptyState';
import { FormulaFigures } from '../ui/FormulaFigures';
import { Message } from '../ui/Message';
import { PanelBoundary } from '../ui/PanelBoundary';
import { RecordFigures } from '../ui/RecordFigures';
import { COLUMN, Divider, Split } from '../ui/Split';
import { CommandButton } from './CommandButton';
import { RecordEditor } from './RecordEditor';
import { KindActions, RecordList } from './RecordList';
import { runCommand } from './run-command';

type Records = Extract<Route, { type: 'records' }>;

const Grid = lazy(async () => ({ default: (await import('../features/grid/Grid')).Grid }));

/** Decides the panes' first sizes. A wide window spends its room on the list and the editor. */
const IS_WIDE = innerWidth >= 1700;

/** In a narrower window, the list folds away while the form and the JSON stand side by side. */
const ROOM_FOR_BOTH = 1400;

const PreviewPane = memo(function PreviewPane({ handle }: { handle: Handle }): ReactElement | null {
  const entry = useEntry(handle);
  if (!entry) return null;
  const { Preview = entry.kind.figures && RecordFigures } = viewsOf(entry.kind.name);
  return (
    <Column gap={20}>
      <StaleNumbers key={handle} entry={entry} />
      {entry.link && !entry.link.faults && <SourcePane entry={entry} />}
      {entry.kind.formulas && (
        <PanelBoundary name="The formulas" subject={entry}>
          <FormulaFigures entry={entry} />
        </PanelBoundary>
      )}
      {Preview && (
        <PanelBoundary name="The preview" subject={entry}>
          <div className="lw-optional">
            <Preview entry={entry} />
          </div>
        </PanelBoundary>
      )}
      <PanelBoundary name="The sources" subject={entry}>
        <ItemSources entry={entry} />
      </PanelBoundary>
      <UsedBy entry={entry} />
    </Column>
  );
});

function NoRecord({ kind, route }: { kind: Kind; route: Records }): ReactElement {
  const isEmpty = useSelected(({ project }) => project.catalog.handlesOf(kind.name).length === 0);
  if (kind.name === settingsKind.name)
    return (
      <EmptyState title="project.json is gone" advice="Put the file back, and the settings reappear here." />
    );
  const title = isEmpty
    ? `No ${noun(kind.plural)} yet`
    : route.id === undefined
      ? 'Nothing is open'
      : `There is no ${noun(kind.singular)} “${route.id}”`;
  return (
    <EmptyState
      title={title}
      advice={isEmpty ? <Message text={kind.about} /> : 'Choose one from the list, or make a new one.'}
    >
      <Button variant="contained" startIcon={<AddIcon />} onClick={() => runCommand('newRecord')}>
        New {noun(kind.singular)}
      </Button>
      {isEmpty &&
        actions
          .filter(({ forKind }) => forKind === kind.name)
          .map(({ label, run }) => (
            <Button key={label} onClick={run}>
              {label}
            </Button>
          ))}
      {isEmpty && <Button onClick={() => goToPage('import')}>Import from files</Button>}
    </EmptyState>
  );
}

function PreviewPanel({ opened }: { opened: Handle | undefined }): ReactElement {
  // A heavy preview must not hold up an arrow key or the first form. After a jump it goes at once, or its popover would keep the focus.
  const deferred = useDeferredValue<Handle | undefined | null>(opened, null) ?? undefined;
  const handle = useApp(({ reveal }) => reveal?.handle === opened) ? opened : deferred;
  const panel = usePanelRef();
  useEffect(() => useSourceShown.subscribe(({ isShown }) => isShown && panel.current?.expand()), [panel]);
  return (
    <>
      <Divider aria-label="Preview width" />
      <Panel
        id="preview"
        panelRef={panel}
        defaultSize={IS_WIDE ? '25%' : '29%'}
        minSize={220}
        collapsible
        style={COLUMN}
      >
        <aside aria-label="Preview" className="lw-body" style={COLUMN}>
          <div key={handle} style={{ padding: 12, overflowY: 'auto', flex: 1 }}>
            <PanelBoundary name="The preview">
              <DeferredPreview>{handle !== undefined && <PreviewPane handle={handle} />}</DeferredPreview>
            </PanelBoundary>
          </div>
        </aside>
      </Panel>
    </>
  );
}

interface ViewProps {
  kind: Kind;
  route: Records;
  handle: Handle | undefined;
}

const MAIN = { ...COLUMN, bgcolor: 'background.paper' };

function GridView({ kind, route, handle }: ViewProps): ReactElement {
  const tools = useMemo(
    () => (
      <>
        <CommandButton id="newRecord">
          <AddIcon />
        </CommandButton>
        <KindActions kind={kind} />
      </>
    ),
    [kind],
  );
  return (
    <Split id="grid">
      <Panel id="grid" minSize={320} style={COLUMN}>
        <Box component="main" aria-label={`${kind.plural} grid`} sx={MAIN}>
          <PanelBoundary name="The grid" subject={kind}>
            <Suspense fallback={<LinearProgress aria-label="Loading" />}>
              <Grid
                key={kind.name}
                kind={kind}
                handle={handle}
                tools={tools}
                empty={<NoRecord kind={kind} route={route} />}
              />
            </Suspense>
          </PanelBoundary>
        </Box>
      </Panel>
      <PreviewPanel opened={handle} />
    </Split>
  );
}

function Editor({ kind, route, handle }: ViewProps): ReactElement {
  return (
    <Box component="main" sx={MAIN}>
      <PanelBoundary name="The editor" subject={handle}>
        {handle === undefined ? <NoRecord kind={kind} route={route} /> : <RecordEditor handle={handle} />}
      </PanelBoundary>
    </Box>
  );
}

function ListView(props: ViewProps): ReactElement {
  const { kind, handle } = props;
  const list = usePanelRef();
  const [isFolded, setFolded] = useState(false);
  const isCramped =
    useApp(({ view }) => view === 'both') && handle !== undefined && innerWidth < ROOM_FOR_BOTH;
  useEffect(() => (isCramped ? list.current?.collapse() : list.current?.expand()), [isCramped, list]);
  return (
    <Split id="records">
      <Panel
        id="list"
        panelRef={list}
        collapsible
        onResize={({ inPixels }) => setFolded(inPixels === 0)}
        defaultSize={IS_WIDE ? 240 : 204}
        minSize={120}
        groupResizeBehavior="preserve-pixel-size"
        style={COLUMN}
      >
        <PanelBoundary name="The list" subject={kind}>
          {!isFolded && <RecordList key={kind.name} kind={kind} selected={handle} />}
        </PanelBoundary>
      </Panel>
      <Divider aria-label="List width" />
      <Panel id="editor" minSize={320} style={COLUMN}>
        <Editor {...props} />
      </Panel>
      <PreviewPanel opened={handle} />
    </Split>
  );
}

export function RecordScreen({ route }: { route: Records }): ReactElement {
  // A translation's kind is in no registry, and its file opens here only to be repaired.
  const kind = useSelected(
    ({ project: { settings, catalog } }) =>
      settings.registry.get(route.kind) ?? catalog.translations.entryOf(route.handle ?? '')?.kind,
  );
  const handle = useSelected(({ project }) => project.catalog.get(route.handle ?? '')?.handle);
  const { view } = useLayout(route.kind);
  if (!kind) {
    return (
      <EmptyState
        title={`The project does not declare “${route.kind}”`}
        advice="Its files and any unsaved edits are kept. Declare the kind again, or undo, and they come back."
      />
    );
  }
  const isAlone = kind.name === settingsKind.name || kind.language !== undefined;
  const Screen = isAlone ? Editor : view === 'grid' ? GridView : ListView;
  return <Screen kind={kind} route={route} handle={handle} />;
}
