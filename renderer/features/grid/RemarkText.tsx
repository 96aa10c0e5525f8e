import { Link } from '@mui/material';
import type { ReactElement } from 'react';
import type { Remark } from '../../../shared/tools/table/columns';
import { goToProblem } from '../../state/navigation';
import { Message } from '../../ui/Message';

/** Why a figure is missing or old, with the way to the error that is the cause. */
export function RemarkText({ remark: { message, problem } }: { remark: Remark }): ReactElement {
  return (
    <>
      <Message text={message} />
      {problem && (
        <Link
          component="button"
          onClick={() => goToProblem(problem)}
          sx={{ ml: 1, font: 'inherit', verticalAlign: 'baseline' }}
        >
          Go to the error
        </Link>
      )}
    </>
  );
}
