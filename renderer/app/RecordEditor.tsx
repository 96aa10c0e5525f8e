import { LinearProgress, Link } from '@mui/material';
import { Suspense, useEffect, useRef, type ReactElement } from 'react';
import { Panel } from 'react-resizable-panels';
import { project as settingsKind } from '../../schemas/settings/project';
import { wordsOf } from '../../shared/core/problems/problem';
import { hasMarkers, type Entry } from '../../shared/core/project/entry';
import { shownTitle } from '../../shared/core/project/shown-title';
import type { Handle } from '../../shared/core/store/draft';
import { viewsOf } from '../features';
import type { EntryView } from '../feature-api/feature';
import { MarkedRecord } from '../features/conflicts/Markers';
import { detourToForm, useChosenView } from '../features/records/show-record';
import { RecordForm } from '../forms/RecordForm';
import { useReveal } from '../forms/use-reveal';
import { JsonEditor } from '../json/lazy';
import { homeInWords } from '../linked/words';
import { Banner } from '../parts/Banner';
import { useApp, type View } from '../state/app-state';
import { useWorkspace } from '../state/live';
import { goToProblem } from '../state/navigation';
import { Message } from '../ui/Message';
import { PanelBoundary } from '../ui/PanelBoundary';
import { QuickFixLinks } from '../ui/ProblemNote';
import { COLUMN, Divider, Split } from '../ui/Split';
import { RecordHeader } from './RecordHeader';
import { RecordNotes } from './RecordNotes';
import { UnreadRecord } from './UnreadRecord';

/** A jump to a field that the workbench does not show goes on to the form. */
function Workbench({ entry, Bench }: { entry: Entry; Bench: EntryView }): ReactElement {
  const container = useRef<HTMLDivElement>(null);
  useReveal(container, entry.handle, detourToForm);
  return (
    <div ref={container} style={{ flex: 1, minHeight: 0, overflowY: 'auto', padding: 16, scrollPadding: 24 }}>
      <Bench entry={entry} />
    </div>
  );
}

/**
 * A record that has no value opens as text, unless it has a conflict to settle. The keystroke that repairs it does
 * not take the text away.
 */
function useShownView(entry: Entry | undefined, hasWorkbench: boolean): View {
  const chosen = useChosenView();
  const repairing = useApp((state) => state.repairing);
  const awaitsChoice = entry && hasMarkers(entry) && chosen !== 'json';
  const broken = entry && !entry.value && !entry.link?.faults && !awaitsChoice ? entry.handle : undefined;
  useEffect(() => {
    if (broken !== undefined) useApp.setState({ repairing: broken });
  }, [broken, repairing]);
  if (chosen !== 'both' && (broken !== undefined || repairing === entry?.handle)) return 'json';
  return chosen === 'workbench' && !hasWorkbench ? 'form' : chosen;
}

export function RecordEditor({ handle }: { handle: Handle }): ReactElement | null {
  const workspace = useWorkspace();
  const { project, files } = workspace;
  const entry = project.catalog.get(handle);
  const { workbench, widgets } = viewsOf(entry?.kind.name ?? '');
  const view = useShownView(entry, workbench !== undefined);
  if (!entry) return null;
  if (entry.link?.faults) return <UnreadRecord entry={entry} />;

  const showsConflict = hasMarkers(entry) && (view === 'form' || view === 'workbench');
  const problems = showsConflict ? [] : project.problemsOf(handle);
  const urgent = entry.value
    ? problems.find(({ code }) => code === 'file-name' && view === 'json')
    : problems[0];
  const form = (
    <PanelBoundary name="The form" subject={entry}>
      <RecordForm key={handle} entry={entry} widgets={widgets} />
    </PanelBoundary>
  );
  const json = (
    <PanelBoundary name="The JSON editor" subject={handle}>
      <Suspense fallback={<LinearProgress aria-label="Loading" />}>
        <JsonEditor entry={entry} takesFocus={view === 'json' || !entry.value} />
      </Suspense>
    </PanelBoundary>
  );
  return (
    <>
      <RecordHeader
        title={shownTitle(project, entry)}
        file={homeInWords(workspace, entry)}
        hasSource={entry.link && !entry.link.faults}
        view={view}
        workbenchLabel={workbench?.label}
        unsaved={files.unsaved.has(handle)}
        isSettings={entry.kind.name === settingsKind.name}
      />
      {project.settings.sources.length > 0 && <RecordNotes key={handle} entry={entry} />}
      {showsConflict && <MarkedRecord entry={entry} />}
      {view === 'workbench' && workbench && !showsConflict && (
        <PanelBoundary name={workbench.label} subject={entry}>
          <Suspense fallback={<LinearProgress aria-label="Loading" />}>
            <Workbench key={handle} entry={entry} Bench={workbench.View} />
          </Suspense>
        </PanelBoundary>
      )}
      {view === 'form' && !showsConflict && form}
      {view === 'json' && json}
      {view === 'both' && (
        <Split id="both">
          <Panel id="form" minSize={160} style={COLUMN}>
            {form}
          </Panel>
          <Divider aria-label="Form width" />
          <Panel id="json" minSize={160} style={COLUMN}>
            {json}
          </Panel>
        </Split>
      )}
      {urgent && (
        <Banner severity={urgent.severity === 'error' ? 'error' : 'warning'} role="status">
          <Link
            component="button"
            color="inherit"
            underline="always"
            sx={{ font: 'inherit', verticalAlign: 'baseline' }}
            onClick={() => goToProblem(urgent)}
          >
            Line {urgent.line}
          </Link>
          : <Message text={wordsOf(urgent)} />
          <QuickFixLinks problem={urgent} />
        </Banner>
      )}
    </>
  );
}
