import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { formatList, pluralize } from '../../shared/base/wording';
import {
  contested,
  openQuestions,
  reachedBy,
  type Reach,
  type SharedEdit,
} from '../../shared/core/workspace/shared-edits';
import { fieldName } from '../state/actions';
import { useWorkspace } from '../state/live';
import { fileAndLine, RecordNames } from './words';

interface Props {
  edits: readonly SharedEdit[];
}

const MOST_NAMED = 3;

/** Says where some edited values come from, and whom each answer would reach. */
export function ReachText({ edits, isPlain }: Props & { isPlain?: boolean }): ReactElement | null {
  const { documents } = useWorkspace();
  const [first] = edits;
  if (!first) return null;
  const definitions = [...new Map(edits.map(({ definition }) => [definition.key, definition])).values()];
  const names = definitions.slice(0, MOST_NAMED).map((each) => `${each.name} (${fileAndLine(each)})`);
  if (definitions.length > MOST_NAMED)
    names.push(pluralize(definitions.length - MOST_NAMED, 'other definition'));
  const clash = contested(documents, edits);
  const reached = clash ? [] : reachedBy(documents, edits);
  return (
    <>
      <strong>
        {edits.length === 1
          ? `${fieldName(first.handle, first.path)} comes`
          : `${pluralize(edits.length, 'edited value')} come`}{' '}
        from {formatList(names, 'and')}.
      </strong>{' '}
      {clash ? (
        `${clash.name} cannot take different values at once, so it cannot be changed everywhere.`
      ) : reached.length > 0 ? (
        <>
          “Everywhere” also changes{' '}
          <RecordNames handles={reached} most={isPlain ? 30 : 4} isPlain={isPlain} />.
        </>
      ) : (
        '“Everywhere” changes no other record, but reaches any code that uses it.'
      )}
    </>
  );
}

export function ReachButtons({ edits }: Props): ReactElement {
  const workspace = useWorkspace();
  const choose = (reach: Reach) => (): void => {
    // What is shown may be a keystroke behind.
    const current = openQuestions(workspace.documents).find(([first]) => first?.spell === edits[0]?.spell);
    if (current) workspace.decide(current, reach);
  };
  return (
    <>
      <Button variant="contained" sx={{ flex: 'none' }} onClick={choose('here only')}>
        Here only
      </Button>
      <Button
        variant="outlined"
        sx={{ flex: 'none' }}
        disabled={contested(workspace.documents, edits) !== undefined}
        onClick={choose('everywhere')}
      >
        Everywhere
      </Button>
    </>
  );
}
