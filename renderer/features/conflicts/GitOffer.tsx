import { useEffect, useState, type ReactElement } from 'react';
import { callHost } from '../../host/host';
import { Banner } from '../../parts/Banner';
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
  const answer = (accept: boolean): void => {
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
  };
  return (
    <Banner
      severity="info"
      role="note"
      actions={{ 'Set up git': () => answer(true), 'No thanks': () => answer(false) }}
    >
      Git can merge this project field by field, so that two people’s edits to one record seldom clash.
    </Banner>
  );
}
