import type { BuildPlan } from '../../../shared/game/dungeons/read';
import { goToPage } from '../../state/navigation';

/** The scratch build lives in the address, so Back steps through its changes and a reload keeps it. */
export function openLab(plan: BuildPlan): void {
  goToPage('lab', JSON.stringify(plan));
}
