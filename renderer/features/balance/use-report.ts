import { useEffect, useEffectEvent } from 'react';
import type { BalanceReport, ReportInput } from '../../../shared/game/dungeons/balance/report';
import { useJob, type Job } from '../../jobs/use-job';
import { useKept } from '../../state/use-kept';
import { allOld, filledFrom, type ShownReport } from './shown-report';

/**
 * Runs the report, starting from the answers of the project's last one. That one outlives the page, and its figures
 * stand in until they are replaced.
 */
export function useReport(input: ReportInput | undefined): { job: Job<'report'>; shown?: ShownReport } {
  const [earlier, keep] = useKept<BalanceReport | undefined>('balance report', undefined);
  const job = useJob('report', input, { answers: earlier?.answers });
  const isDone = job.state === 'done';
  const fresh = isDone ? job.result : job.progress?.soFar;
  const order = input?.dungeons.schematics.map(({ id }) => id) ?? [];
  const shown = fresh ? filledFrom(isDone ? undefined : earlier, fresh, order) : earlier && allOld(earlier);
  const keepShown = useEffectEvent(() => keep(shown?.report));
  useEffect(() => {
    if (fresh) keepShown();
  }, [fresh]);
  return { job, shown };
}
