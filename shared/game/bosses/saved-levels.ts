import { genusLoci } from '../../../schemas/kinds/genus-loci';
import { readEntry, validFields, type Entry } from '../../core/project/entry';
import { bossLevels, type BossLevel } from '../../rules';
import { draftOfFile } from '../../core/workspace/file-port';
import type { Workspace } from '../../core/workspace/workspace';

/** The levels of a boss as it is on disk, while it has unsaved edits and that version can be computed. */
export function savedLevels({ files, project }: Workspace, { handle, kind }: Entry): BossLevel[] {
  const file = files.unsaved.has(handle) ? files.savedOf(handle) : undefined;
  const saved = file && readEntry(handle, draftOfFile(file), kind, project.settings);
  const boss = validFields(saved, genusLoci, 'maxPowerLevel', 'baseStats', 'statScaling', 'currencyRewards');
  const recommendedPower = validFields(saved, genusLoci, 'recommendedPower')?.recommendedPower;
  return boss ? bossLevels({ ...boss, abilities: [], recommendedPower }, project.settings.rules) : [];
}
