import type { BalanceReport } from '../../../shared/game/dungeons/balance/report';

/** A report with the parts that are left from before an edit. */
export interface ShownReport {
  report: BalanceReport;
  old: {
    /** The four lists, and the build for each synergy. */
    findings: boolean;
    /** Ids of schematics: for their best and random totals, and for their five best builds. */
    totals: readonly string[];
    tops: readonly string[];
  };
}

/** A report of which nothing has been confirmed since an edit. */
export function allOld(report: BalanceReport): ShownReport {
  const ids = report.schematics.map(({ id }) => id);
  return { report, old: { findings: true, totals: ids, tops: ids } };
}

/** A report in the making, with an earlier one's figures wherever it has none yet. `order` is of the schematics' ids. */
export function filledFrom(
  earlier: BalanceReport | undefined,
  fresh: BalanceReport,
  order: readonly string[],
): ShownReport {
  const [totals, tops]: [string[], string[]] = [[], []];
  const schematics = order.flatMap((id) => {
    const [was, now] = [earlier, fresh].map((report) => report?.schematics.find((each) => each.id === id));
    const balance = now ?? (fresh.unsolved.includes(id) ? was : undefined);
    if (!balance) return [];
    if (!now) totals.push(id);
    if (!now?.top && was?.top) tops.push(id);
    return { ...balance, top: now?.top ?? was?.top };
  });
  return { report: { ...fresh, schematics }, old: { findings: false, totals, tops } };
}
