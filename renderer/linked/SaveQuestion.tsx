import { Box, Typography } from '@mui/material';
import { useEffect, type ReactElement } from 'react';
import type { Handle } from '../../shared/core/store/draft';
import { openQuestions } from '../../shared/core/workspace/shared-edits';
import { callHost } from '../host/host';
import { useQuestion } from '../state/before-saving';
import { useWorkspace } from '../state/live';
import { FormDialog } from '../ui/FormDialog';
import { PlaceDialog } from './PlaceDialog';
import { ReachButtons, ReachText } from './ReachQuestion';
import { gamePath } from './words';

type Close = (isAnswered: boolean) => void;

function ReachDialog({ handles, close }: { handles: Handle[]; close: Close }): ReactElement | null {
  const [edits] = openQuestions(useWorkspace().documents, handles);
  const isOver = edits === undefined;
  useEffect(() => (isOver ? close(true) : undefined), [isOver, close]);
  if (isOver) return null;
  return (
    <FormDialog
      title="Change it here only, or everywhere?"
      onCancel={() => close(false)}
      otherActions={<ReachButtons edits={edits} />}
    >
      <Typography>
        <ReachText edits={edits} isPlain />
      </Typography>
      <Typography color="textSecondary">
        “Here only” gives the edited record a value of its own, and leaves the definition as it is.
      </Typography>
    </FormDialog>
  );
}

function ConsentDialog({ files, close }: { files: string[]; close: Close }): ReactElement {
  const run = async (): Promise<void> => {
    await callHost('allowGameWrites', {});
    close(true);
  };
  return (
    <FormDialog
      title="Change the game's own files?"
      action={{ label: 'Allow and save', run }}
      onCancel={() => close(false)}
    >
      <Typography>
        This project keeps records in the game's source files
        {files.length > 0 ? ', and this save would change:' : '.'}
      </Typography>
      <Box component="ul" sx={{ pl: 2.5, maxHeight: 200, overflowY: 'auto', overflowWrap: 'anywhere' }}>
        {files.map((file) => (
          <li key={file} title={file}>
            <code>{gamePath(file)}</code>
          </li>
        ))}
      </Box>
      <Typography color="textSecondary">
        Only what you edited is rewritten, and the Changes page shows each patch before a save. You are asked
        once for this project on this computer.
      </Typography>
    </FormDialog>
  );
}

/** Whatever a save is waiting to hear. */
export function SaveQuestion(): ReactElement | null {
  const { question, close } = useQuestion();
  // A question must not outlive its project.
  useEffect(() => () => useQuestion.getState().close?.(false), []);
  if (!question || !close) return null;
  switch (question.type) {
    case 'reach':
      return <ReachDialog handles={question.handles} close={close} />;
    case 'place':
      return <PlaceDialog key={question.handles[0]} {...question} close={close} />;
    case 'consent':
      return <ConsentDialog files={question.files} close={close} />;
  }
}
