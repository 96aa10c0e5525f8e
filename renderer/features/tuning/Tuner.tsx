import { useEffect, type ReactElement } from 'react';
import { closeTuning, useTuning } from '../../state/tuning';
import { TuneDialog } from './TuneDialog';

/** Shows the Tune dialog for whichever figure asked for it, until its project closes. */
export function Tuner(): ReactElement | null {
  const { target } = useTuning();
  useEffect(() => closeTuning, []);
  return target ? <TuneDialog key={JSON.stringify(target.subject)} {...target} /> : null;
}
