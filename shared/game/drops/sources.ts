import { dropsAmong, type DropSource } from '../../core/project/drops';
import type { Project } from '../../core/project/project';
import type { Transaction } from '../../core/store/transaction';
import { dropFigures, type DropFigures } from '../../rules/drops';

export interface SourceReport extends DropFigures {
  kind: string;
  id: string;
  chance: number | null;
}

/** Every drop of an item, in the order of the files. `level` is the bosses'. */
export function sourcesOfItem({ catalog }: Project, kind: string, id: string, level = 1): DropSource[] {
  const names = catalog.find(kind, id)?.names ?? [id];
  return names.flatMap((name) => dropsAmong(catalog.usesOf(kind, name), level));
}

/** `perClear` loses the last digits' noise, so that 0.05 × 1.5 is reported as 0.075. */
export function sourceReport(source: DropSource): SourceReport {
  const { entry, chance = null } = source;
  const figures = dropFigures(source);
  const perClear = figures.perClear && Number(figures.perClear.toPrecision(15));
  return { kind: entry.kind.name, id: entry.id, chance, ...figures, perClear };
}

/** A chance stops at 1, and is rounded so that 0.1 × 3 is written as 0.3. */
export function multiplyChances(
  transaction: Transaction,
  sources: readonly DropSource[],
  factor: number,
): { changed: number; capped: number } {
  const done = { changed: 0, capped: 0 };
  for (const { entry, chancePath, chance } of sources) {
    if (!chancePath || chance === undefined) continue;
    const product = Number((chance * factor).toPrecision(12));
    if (Math.min(1, product) === chance) continue;
    transaction.set(entry.handle, chancePath, Math.min(1, product));
    done.changed++;
    if (product > 1) done.capped++;
  }
  return done;
}
