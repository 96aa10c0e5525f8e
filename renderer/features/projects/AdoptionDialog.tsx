import { Alert, Button, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { pluralize } from '../../../shared/base/wording';
import { kindNameFault } from '../../../shared/core/project/own-kinds';
import type { AdoptedGame, TableChoice } from '../../../shared/tools/adopt/adoption';
import { callHost } from '../../host/host';
import { useAnswer } from '../../linked/use-answer';
import { MessageAlert } from '../../parts/MessageAlert';
import { openProject, type UnsavedWork } from '../../state/open-project';
import { FormDialog } from '../../ui/FormDialog';
import { FoundTables, type Choice } from './FoundTables';
import { PassedOverList } from './PassedOverList';
import { hasUnsavedWork, UnsavedDialog } from './UnsavedDialog';

interface Props {
  game: string;
  proposal: AdoptedGame;
  onBack: () => void;
}

const PAUSE_MS = 600;

/** Shows the tables that were found in a game, for the designer to untick or give another kind. */
export function AdoptionDialog({ game, proposal, onBack }: Props): ReactElement {
  const { tables, kinds, root, hadProject } = proposal;
  const [chosen, setChosen] = useState(tables.map(({ kind }): Choice => ({ kind, isTicked: true })));
  const [isAsking, setAsking] = useState(false);
  const faultOf = (name: string): string | undefined =>
    kinds.includes(name)
      ? undefined
      : kindNameFault(
          name,
          kinds.map((each) => ({ name: each })),
        );
  const isFaulty = chosen.some(({ kind, isTicked }) => isTicked && faultOf(kind.trim()) !== undefined);
  const choices = tables.flatMap(({ file, from, kind: proposed }, at): TableChoice[] => {
    const kind = chosen[at]?.isTicked ? chosen[at].kind.trim() : '';
    return kind === proposed ? [] : [{ file, from, kind }];
  });
  const revised = useAnswer(
    isFaulty || choices.length === 0 ? undefined : JSON.stringify(choices),
    () => callHost('adoptGame', { game, choices, dryRun: true }),
    PAUSE_MS,
  );
  const { value, error: refusal } = revised.isCurrent ? revised : {};
  const adoption = choices.length === 0 ? proposal : value;
  const ticked = tables.filter((_, at) => chosen[at]?.isTicked);

  const adopt = async (work: UnsavedWork): Promise<void> =>
    openProject((await callHost('adoptGame', { game, choices, dryRun: false })).root, work);
  const run = (): unknown => (hasUnsavedWork() ? setAsking(true) : adopt('keep'));
  const label = ticked.length === 0 && hadProject ? 'Open its project' : 'Link and open';
  const problems = adoption
    ? `The project will have ${pluralize(adoption.errors, 'error')} and ${pluralize(adoption.warnings, 'warning')}, pictures aside.`
    : isFaulty
      ? 'A kind needs another name.'
      : refusal
        ? ''
        : 'Checking…';
  return (
    <>
      <FormDialog
        title={`What was found in ${game}`}
        width="lg"
        action={{ label, run, disabled: isFaulty || (ticked.length === 0 && !hadProject) }}
        otherActions={
          <>
            <Typography role="status" variant="body2" color="textSecondary" sx={{ flex: 1 }}>
              {ticked.length > 0 &&
                `${pluralize(
                  ticked.reduce((sum, { records }) => sum + records, 0),
                  'record',
                )} in ${pluralize(ticked.length, 'table')}. ${problems}`}
            </Typography>
            <Button color="inherit" onClick={onBack}>
              Back
            </Button>
          </>
        }
      >
        {refusal && <MessageAlert severity="error" text={refusal} />}
        {tables.length === 0 ? (
          <Alert severity="info">
            {hadProject
              ? 'Its project links all that was found already.'
              : 'No tables of records were found in this folder.'}
          </Alert>
        ) : (
          <>
            <Typography sx={{ overflowWrap: 'anywhere' }}>
              The game's files are not changed. The links are kept in {hadProject ? 'the' : 'a new'} project
              in {root}.
            </Typography>
            <FoundTables
              proposal={proposal}
              revised={adoption}
              chosen={chosen}
              faultOf={faultOf}
              onChange={setChosen}
            />
          </>
        )}
        <PassedOverList items={proposal.passedOver} />
      </FormDialog>
      {isAsking && (
        <UnsavedDialog before="opening the game" proceed={adopt} onClose={() => setAsking(false)} />
      )}
    </>
  );
}
