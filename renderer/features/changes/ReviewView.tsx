import { Box, Button, Chip, Link, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { formatPath, type Path } from '../../../schemas/base/json-value';
import { project as settingsKind } from '../../../schemas/settings/project';
import { languageOfFolder } from '../../../shared/core/texts/languages';
import type { FigureChange } from '../../../shared/core/project/figure-group';
import type { Project } from '../../../shared/core/project/project';
import { changeInWords } from '../../../shared/game/fights/win-rates';
import { sizeOfChange } from '../../../shared/tools/review/effect';
import { reviewAsMarkdown } from '../../../shared/tools/review/markdown';
import { review, withSurveys } from '../../../shared/tools/review/review';
import { isPhraseId } from '../../../shared/tools/texts/phrases';
import { pluralize } from '../../../shared/base/wording';
import { placeInWords } from '../../../shared/tools/words/field-words';
import { MessageAlert } from '../../parts/MessageAlert';
import { reportError } from '../../state/actions';
import { currentWorkspace, notify, openDialog } from '../../state/app-state';
import { goToPage } from '../../state/navigation';
import { useDerived, useSelected } from '../../state/live';
import { ChangedValue } from '../../ui/ChangedValue';
import { EmptyState } from '../../ui/EmptyState';
import { Paged } from '../../ui/Paged';
import { RecordLink } from '../../ui/RecordLink';
import { Section } from '../../ui/Section';
import { JobStatus } from '../../jobs/JobStatus';
import { Rows, type RowsColumn } from '../../ui/Rows';
import { useJob } from '../../jobs/use-job';
import { PhrasesDialog } from '../writing/PhrasesDialog';
import { changedEntry, type Named } from './changed-entry';
import { rowsOf, type FieldRow } from './field-rows';
import { WhyNotComputed } from './WhyNotComputed';

const PAGE_SIZE = 30;
const COLOURS = { added: 'success', removed: 'error', changed: 'info' } as const;

type Shown = Named & { title?: string };

/** The desk does not list the codex's phrases. */
function showTranslation(id: string, language: string): void {
  const isTarget = currentWorkspace().project.settings.languages?.targets.includes(language);
  if (isTarget && isPhraseId(id)) openDialog(<PhrasesDialog language={language} />);
  else goToPage('desk', language);
}

function NamedRecord({ kind, id, title }: Shown): ReactElement {
  const singular = useSelected(({ project }) => project.settings.registry.get(kind)?.singular);
  const isGone = useSelected(({ project }) => !project.catalog.find(kind, id));
  const language = languageOfFolder(kind);
  if (language !== undefined) {
    return (
      <Link component="button" sx={{ textAlign: 'left' }} onClick={() => showTranslation(id, language)}>
        {title}
      </Link>
    );
  }
  return (
    <>
      {isGone && title !== undefined ? title : <RecordLink kind={kind} id={id} />}{' '}
      <Typography variant="caption" color="textSecondary">
        {kind !== settingsKind.name && (singular ?? kind)}
      </Typography>
    </>
  );
}

function FieldLabel({ kind, id, path }: { kind: string; id: string; path: Path }): string {
  return useSelected(({ project }) => {
    const entry = project.catalog.find(kind, id);
    return entry ? placeInWords(project, entry, path) : formatPath(path);
  });
}

const recordColumn: RowsColumn<Shown> = {
  title: 'Record',
  width: '30%',
  cell: ({ kind, id, title }) => <NamedRecord kind={kind} id={id} title={title} />,
};

const valueColumn = (title: string, side: 'before' | 'after'): RowsColumn<FieldRow> => ({
  title,
  width: '25%',
  cell: ({ kind, id, file, field }) =>
    field && (
      <ChangedValue
        entry={changedEntry(currentWorkspace().project, { kind, id, file })}
        {...field}
        side={side}
      />
    ),
});

const FIELD_COLUMNS: RowsColumn<FieldRow>[] = [
  recordColumn,
  {
    title: 'Change',
    cell: ({ kind, id, change, field, label }) =>
      field && change === 'changed' ? (
        (label ?? (
          <RecordLink kind={kind} id={id} path={field.path}>
            <FieldLabel kind={kind} id={id} path={field.path} />
          </RecordLink>
        ))
      ) : (
        <Chip label={change} color={COLOURS[change]} variant="outlined" />
      ),
  },
  valueColumn('Before', 'before'),
  valueColumn('After', 'after'),
];

const EFFECT_COLUMNS: RowsColumn<FigureChange>[] = [
  recordColumn,
  {
    title: 'Figure',
    cell: ({ kind, id, figure, label, after }) => (
      <>
        {label}
        {figure === 'computable' && after === false && <WhyNotComputed kind={kind} id={id} />}
      </>
    ),
  },
  { title: 'Before', align: 'right', cell: (effect) => changeInWords(effect)[0] },
  { title: 'After', align: 'right', cell: (effect) => <strong>{changeInWords(effect)[1]}</strong> },
  {
    title: 'Size of change',
    width: 140,
    cell: (effect) => (
      <Box
        role="img"
        aria-label={`${Math.round(sizeOfChange(effect) * 100)}%`}
        sx={{
          height: 8,
          borderRadius: 1,
          bgcolor: 'primary.main',
          minWidth: 2,
          width: `${sizeOfChange(effect) * 100}%`,
        }}
      />
    ),
  },
];

/** The records as they are now, unsaved edits included, against an earlier state. */
export function ReviewView({ before, since }: { before: Project; since: string }): ReactElement {
  const quick = useDerived((project) => review(before, project), [before]);
  const job = useJob('survey', quick.surveys);
  const whole = job.state === 'done' && job.result ? withSurveys(quick, job.result) : quick;
  const { records, effects, notes } = whole;
  const noted = notes.map((note) => <MessageAlert key={note} severity="info" text={note} />);
  if (records.length === 0)
    return (
      <>
        {noted}
        <EmptyState
          title={`Nothing has changed since ${since}`}
          advice="Edit a record, and this page shows what that does to play."
        />
      </>
    );
  const fieldRows = records.flatMap((record) => rowsOf(before, currentWorkspace().project, record));
  const copy = (): void =>
    void navigator.clipboard
      .writeText(reviewAsMarkdown(since, whole))
      .then(() => notify('success', 'Copied, for a pull request.'), reportError);
  const isSettled = job.state === 'done' || job.state === 'idle';
  return (
    <>
      <Section
        title={pluralize(records.length, 'record')}
        aside={
          <Button onClick={copy} disabled={!isSettled}>
            Copy as Markdown
          </Button>
        }
      >
        <Paged label="changes" items={fieldRows} size={PAGE_SIZE}>
          {(shown) => <Rows label="Changed records" items={shown} columns={FIELD_COLUMNS} />}
        </Paged>
      </Section>
      <Section title="Effect on play, largest first">
        <JobStatus job={job} doing="Comparing what can be reached, and the best builds" />
        {effects.length > 0 && (
          <Paged label="effects" items={effects} size={PAGE_SIZE}>
            {(shown) => <Rows label="Effects on play" items={shown} columns={EFFECT_COLUMNS} />}
          </Paged>
        )}
        {effects.length === 0 && isSettled && (
          <Typography color="textSecondary">No figure that the engine works out has moved.</Typography>
        )}
      </Section>
      {noted}
    </>
  );
}
