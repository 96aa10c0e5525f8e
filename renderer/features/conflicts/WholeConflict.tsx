import { Box, Button, LinearProgress, Typography } from '@mui/material';
import { Suspense, useState, type ReactElement } from 'react';
import { formatPath } from '../../../schemas/base/json-value';
import type { Side } from '../../../shared/base/json/merge';
import { parseJson, parseObject } from '../../../shared/base/json/parse';
import { formatList, quoted } from '../../../shared/base/wording';
import type { Kind } from '../../../shared/core/project/kind';
import { translationKind } from '../../../shared/core/project/translation';
import type { Handle } from '../../../shared/core/store/draft';
import { languageOfFolder } from '../../../shared/core/texts/languages';
import type { Conflict } from '../../../shared/core/workspace/outside-changes';
import { placeInWords } from '../../../shared/tools/words/field-words';
import { DiffView } from '../../json/lazy';
import { currentWorkspace } from '../../state/app-state';
import { useWorkspace } from '../../state/live';
import { FormDialog } from '../../ui/FormDialog';
import { Message } from '../../ui/Message';
import { Outcome } from './Outcome';

function wordingOf(
  { mine, theirs, clashes }: Conflict,
  kind: Kind | undefined,
): Record<Side | 'story', string> {
  if (!theirs)
    return {
      story: 'It was deleted on disk, and you have edits to it.',
      mine: 'Keep mine',
      theirs: 'Accept the deletion',
    };
  if (!mine)
    return {
      story: 'You deleted it, and it has since changed on disk.',
      mine: 'Delete it anyway',
      theirs: 'Take theirs',
    };
  if (clashes.length === 0) {
    return {
      story: 'It changed on disk while your edits were set aside. The two touch different fields.',
      mine: 'Keep both',
      theirs: 'Drop my edits',
    };
  }
  const fields = clashes
    .map((path) =>
      kind
        ? placeInWords(currentWorkspace().project, { kind, value: parseObject(mine.text) }, path)
        : formatPath(path),
    )
    .filter((field) => field !== '');
  const story = [
    parseJson(mine.text).fault && 'Your JSON is unfinished.',
    parseJson(theirs.text).fault && 'The file on disk is not valid JSON.',
    fields.length > 0
      ? `You and someone else both changed ${formatList(fields.map(quoted), 'and')}.`
      : 'It changed both here and on disk.',
    'Each side shows what that choice gives.',
  ];
  return { story: story.filter(Boolean).join(' '), mine: 'Keep mine', theirs: 'Take theirs' };
}

interface Props {
  title: string;
  handle: Handle;
  conflict: Conflict;
}

/** A conflict that is settled for the whole record. It shows JSON on request, or where a side cannot be read. */
export function WholeConflict({ title, handle, conflict }: Props): ReactElement {
  const workspace = useWorkspace();
  const [showsJson, setShowsJson] = useState(false);
  const { documents, project } = workspace;
  const { outcomes } = conflict;
  const [folder = ''] = documents.pathOf(handle).split('/');
  const language = languageOfFolder(folder);
  const kind =
    project.catalog.get(handle)?.kind ??
    (language === undefined ? project.settings.registry.get(folder) : translationKind(language));
  const hasFields =
    kind && [outcomes.mine, outcomes.theirs].every((draft) => !draft || parseObject(draft.text));
  const base = parseObject(documents.baseOf(handle)?.text) ?? {};
  const wording = wordingOf(conflict, kind);
  const column = (side: Side, heading: string): ReactElement => (
    <div>
      <Box sx={{ display: 'flex', justifyContent: 'space-between', alignItems: 'center', mb: 1 }}>
        <Typography variant="subtitle2" component="h3">
          {heading}
          {outcomes[side] ? '' : ' (deleted)'}
        </Typography>
        <Button variant="outlined" onClick={() => workspace.resolve(handle, side)}>
          {wording[side]}
        </Button>
      </Box>
      {hasFields && !showsJson && (
        <Outcome kind={kind} base={base} value={parseObject(outcomes[side]?.text)} />
      )}
    </div>
  );
  return (
    <FormDialog
      width="lg"
      title={title}
      cancelLabel="Decide later"
      otherActions={
        hasFields && (
          <Box sx={{ flex: 1 }}>
            <Button onClick={() => setShowsJson(!showsJson)}>
              {showsJson ? 'Show fields' : 'Show JSON'}
            </Button>
          </Box>
        )
      }
    >
      <Typography>
        <Message text={wording.story} />
      </Typography>
      <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: 3 }}>
        {column('theirs', 'With theirs')}
        {column('mine', 'With yours')}
      </Box>
      {(showsJson || !hasFields) && (
        <Suspense fallback={<LinearProgress />}>
          <DiffView left={outcomes.theirs?.text ?? ''} right={outcomes.mine?.text ?? ''} />
        </Suspense>
      )}
    </FormDialog>
  );
}
