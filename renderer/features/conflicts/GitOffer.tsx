import { Alert, Button } from '@mui/material';
import { useEffect, useState, type ReactElement } from 'react';
import { callHost } from '../../host/host';
import { reportError } from '../../state/actions';
import { notify, useApp } from '../../state/app-state';

/** Offers the merge driver to a repository that lacks it, until either answer is given. */
export function GitOffer(): ReactElement | null {
  const root = useApp(({ project }) => project?.root);
  const [offeredFor, setOfferedFor] = useState<string>();
  useEffect(() => {
    // Where git cannot be asked there is nothing to offer.
    callHost('wantsGitSetup', {}).then(
      (wants) => setOfferedFor(wants ? root : undefined),
      () => undefined,
    );
  }, [root]);
  if (root === undefined || offeredFor !== root) return null;
  const answer = (label: string, accept: boolean): ReactElement => (
    <Button
      color="inherit"
      onClick={() => {
        setOfferedFor(undefined);
        callHost('answerGitSetup', { accept }).then(
          () =>
            accept &&
            notify(
              'success',
              'Set up, for wherever Lorewright’s command line is installed. Commit .gitattributes.',
            ),
          reportError,
        );
      }}
    >
      {label}
    </Button>
  );
  return (
    <Alert
      severity="info"
      role="note"
      sx={{ borderRadius: 0, py: 0, flex: 'none' }}
      action={
        <>
          {answer('Set up git', true)}
          {answer('No thanks', false)}
        </>
      }
    >
      Git can merge this project field by field, so that two people’s edits to one record seldom clash.
    </Alert>
  );
}
