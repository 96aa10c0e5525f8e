import { Alert, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { formatList, pluralize } from '../../shared/base/wording';
import { openQuestions } from '../../shared/core/workspace/shared-edits';
import { replacedExpressions } from '../../shared/core/workspace/sharing';
import { ActionAlert } from '../parts/ActionAlert';
import { fieldName } from '../state/actions';
import { askForPlace, isLinked, useQuestion } from '../state/before-saving';
import { DeferredPreview, useSelected, useWorkspace } from '../state/live';
import { Message } from '../ui/Message';
import { ReachButtons, ReachText } from './ReachQuestion';
import { useForecast } from './use-forecast';
import { fileAndLine, RecordNames } from './words';

const BAR = {
  borderRadius: 0,
  py: 0,
  flex: 'none',
  alignItems: 'center',
  overflowWrap: 'anywhere',
  '& .MuiAlert-action': { py: 0.5, mr: 0 },
};
const PAUSE_MS = 600;

/** A bar takes its height from the form, whose last row may be the one that is being typed in. */
function keepTypingInSight(bar: HTMLElement | null): void {
  if (bar && document.activeElement?.matches('input'))
    document.activeElement.scrollIntoView({ block: 'nearest' });
}

/** Asks without taking the keyboard, so that the typing which raised the question can go on. */
function ReachBar(): ReactElement | null {
  const questions = openQuestions(useWorkspace().documents);
  const isInDialog = useQuestion(({ question }) => question?.type === 'reach');
  const edits = questions.at(-1);
  if (!edits || isInDialog) return null;
  return (
    <Alert
      ref={keepTypingInSight}
      severity="info"
      role="group"
      aria-label="Shared value"
      aria-live="polite"
      sx={{ ...BAR, borderTop: 2, borderColor: 'primary.main' }}
      action={
        <Stack direction="row" sx={{ gap: 1 }}>
          <ReachButtons edits={edits} />
        </Stack>
      }
    >
      <ReachText edits={edits} />
      {questions.length > 1 &&
        ` ${pluralize(questions.length - 1, 'more edit needs', 'more edits need')} an answer after this one.`}
    </Alert>
  );
}

function BrokenSourceBar(): ReactElement | null {
  const { project, documents } = useWorkspace();
  const kinds = new Set(project.settings.sources.map(({ kind }) => kind));
  const broken = [...kinds].filter((kind) => documents.sourceFaultsOf(kind).length > 0);
  const stale = broken.filter((kind) => project.catalog.all(kind).some(({ link }) => link?.isOutOfDate));
  const [fault] = stale.flatMap((kind) => documents.sourceFaultsOf(kind));
  if (!fault) return null;
  const names = stale.map((kind) => project.settings.registry.get(kind)?.plural ?? kind);
  return (
    <Alert severity="warning" role="status" aria-label="Out of date" sx={BAR}>
      <strong>Out of date: {formatList(names, 'and')}.</strong> {fileAndLine(fault)} cannot be read at
      present. Records that need it are shown as they last were, and edits to them wait.
    </Alert>
  );
}

function RefusalBar(): ReactElement | null {
  const { project, files } = useWorkspace();
  const { value } = useForecast(PAUSE_MS);
  // Broken JSON, a broken source, a conflict and a failed save each have a message of their own.
  const [first, ...others] = (value?.refused ?? []).filter(({ handle }) => {
    const entry = project.catalog.get(handle);
    return files.stateOf(handle).state === 'dirty' && (!entry || (entry.value && !entry.link?.isOutOfDate));
  });
  if (!first) return null;
  const { handle, path, reason, needsPlace } = first;
  return (
    <ActionAlert
      severity="warning"
      role="status"
      aria-label="Cannot be saved"
      sx={BAR}
      actions={needsPlace ? { 'Choose a place…': () => void askForPlace(handle) } : undefined}
    >
      {project.catalog.get(handle) ? (
        <RecordNames handles={[handle]} />
      ) : (
        `The deletion of ${path.replace(/\.json$/, '')}`
      )}{' '}
      cannot be saved yet. <Message text={reason} />
      {others.length > 0 &&
        ` ${value?.isCutShort ? 'Other records' : pluralize(others.length, 'other record')} cannot be either.`}
    </ActionAlert>
  );
}

/** The form says this before the edit. The grid, JSON and workbenches have no room to. */
function ExpressionBar(): ReactElement | null {
  const { documents, files } = useWorkspace();
  const [first, ...others] = [...files.unsaved].flatMap((handle) =>
    replacedExpressions(documents, handle).map((expression) => ({ handle, ...expression })),
  );
  if (!first) return null;
  return (
    <Alert severity="info" role="status" aria-label="Replaced expressions" sx={BAR}>
      {fieldName(first.handle, first.path)} is written as <code>{first.text}</code>. Saving replaces that
      {others.length > 0
        ? `, and ${pluralize(others.length, 'other expression')}, with plain values.`
        : ' with a plain value.'}
    </Alert>
  );
}

/** What unsaved edits mean for the game's files. They stand at the foot, where they move no box under the pointer. */
export function LinkBars(): ReactElement | null {
  if (!useSelected(isLinked)) return null;
  return (
    <DeferredPreview>
      <BrokenSourceBar />
      <ExpressionBar />
      <RefusalBar />
      <ReachBar />
    </DeferredPreview>
  );
}
