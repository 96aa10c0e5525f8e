import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { pluralize } from '../../../shared/base/wording';
import {
  applyTranslations,
  planTranslations,
  type SkippedRow,
  type TranslationChange,
} from '../../../shared/tools/texts/take-translations';
import type { ReturnedFile } from '../../../shared/tools/texts/translator-file';
import { MessageAlert } from '../../parts/MessageAlert';
import { closeDialog, notify } from '../../state/app-state';
import { useDerived, useWorkspace } from '../../state/live';
import { FormDialog } from '../../ui/FormDialog';
import { Message } from '../../ui/Message';
import { Paged } from '../../ui/Paged';
import { Rows, type RowsColumn } from '../../ui/Rows';
import { Section } from '../../ui/Section';
import { WordDifference } from '../../ui/WordDifference';

const CHANGES: RowsColumn<TranslationChange>[] = [
  { title: 'Text', width: '30%', cell: ({ target }) => `${target.label} of ${target.entry.title}` },
  {
    title: 'Translation',
    cell: ({ before = '', wording }) => <WordDifference before={before} after={wording.text} />,
  },
  { title: 'Comes in as', width: 110, cell: ({ isStale }) => (isStale ? 'Stale' : 'Current') },
];
const SKIPPED: RowsColumn<SkippedRow>[] = [
  { title: 'Line', width: 60, cell: ({ line }) => line },
  { title: 'Translation', cell: ({ text }) => text },
  { title: 'Why', cell: ({ reason }) => <Message text={reason} /> },
];

/** What a translator's file would change. Taking it is one undo step. */
export function ReturnedDialog({ language, file }: { language: string; file: ReturnedFile }): ReactElement {
  const workspace = useWorkspace();
  const plan = useDerived((project) => planTranslations(project, language, file), [language, file]);
  const { changes, skipped, unchanged, notes } = plan;
  const count = pluralize(changes.length, 'translation');
  const run = (): void => {
    workspace.transact(`Read ${file.name}`, (transaction) =>
      applyTranslations(transaction, workspace.project, plan),
    );
    closeDialog();
    notify('success', `Took ${count}.`);
  };
  return (
    <FormDialog
      title={`Read ${file.name}`}
      width="md"
      action={{ label: `Take ${count}`, run, disabled: changes.length === 0 }}
    >
      <Typography>
        {changes.length} new or changed, {unchanged} unchanged, {skipped.length} not taken.
      </Typography>
      {notes.map((note) => (
        <MessageAlert key={note} severity="info" text={note} />
      ))}
      {skipped.length > 0 && (
        <Section title="Not taken">
          <Paged label="rows" items={skipped} size={10}>
            {(shown) => <Rows label="Not taken" items={shown} columns={SKIPPED} />}
          </Paged>
        </Section>
      )}
      {changes.length > 0 && (
        <Section title="To be taken">
          <Paged label="translations" items={changes} size={30}>
            {(shown) => <Rows label="Translations" items={shown} columns={CHANGES} />}
          </Paged>
        </Section>
      )}
    </FormDialog>
  );
}
