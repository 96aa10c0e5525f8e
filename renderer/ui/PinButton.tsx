import PushPinIcon from '@mui/icons-material/PushPin';
import PushPinOutlinedIcon from '@mui/icons-material/PushPinOutlined';
import TuneIcon from '@mui/icons-material/Tune';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { describeSubject, type Subject } from '../../shared/tools/expectations/subject';
import { createExpectation, expectationOf, rangeForPin } from '../../shared/tools/expectations/pinning';
import { describeRange } from '../../shared/core/figures/amounts';
import { edit } from '../state/actions';
import { currentWorkspace, notify } from '../state/app-state';
import { useSelected } from '../state/live';
import { goToRecord } from '../state/navigation';
import { openTuning } from '../state/tuning';
import { memoDeep } from './memo-deep';
import { ToolButton } from './ToolButton';

type Range = { min?: number; max?: number };

/** A figure that the engine cannot measure at once, such as a best build, brings its own range. */
type Target = { pin: Subject; range?: Range };

function pinFigure(target: Target): void {
  const { project } = currentWorkspace();
  const name = describeSubject(project, target.pin);
  const made = edit(`Pin ${name}`, (transaction) => {
    const range = target.range ?? rangeForPin(project, target.pin);
    return { range, handle: createExpectation(transaction, project, target.pin, range) };
  });
  if (!made) return;
  const action = { label: 'Edit range', run: () => goToRecord(made.handle, ['max']) };
  notify('success', `Pinned “${name}” at ${describeRange(made.range)}.`, action);
}

/** Pins a figure as an expectation or, once it is pinned, leads to that. Beside it stands the way to tune the figure. */
export const PinButton = memoDeep(function PinButton({
  look = 'icon',
  onTune,
  ...target
}: Target & { look?: 'icon' | 'pinOnly' | 'text'; onTune?: () => void }): ReactElement {
  const pinned = useSelected(({ project }) => expectationOf(project, target.pin));
  const label = pinned ? 'Show its expectation' : 'Pin as an expectation';
  const icon = pinned ? <PushPinIcon color="primary" /> : <PushPinOutlinedIcon />;
  const onClick = (): void => (pinned ? goToRecord(pinned.handle) : pinFigure(target));
  const tune = (): void => {
    onTune?.();
    openTuning(target.pin);
  };
  return (
    <span style={{ whiteSpace: 'nowrap' }}>
      {look === 'text' ? (
        <>
          <Button startIcon={icon} onClick={onClick}>
            {label}
          </Button>
          <Button startIcon={<TuneIcon />} onClick={tune}>
            Tune…
          </Button>
        </>
      ) : (
        <>
          <ToolButton label={label} onClick={onClick}>
            {icon}
          </ToolButton>
          {look === 'icon' && (
            <ToolButton label="Tune…" onClick={tune}>
              <TuneIcon />
            </ToolButton>
          )}
        </>
      )}
    </span>
  );
});
