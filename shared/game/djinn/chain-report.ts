import { readBondInput } from './read';
import type { Reader } from '../../core/project/reader';
import type { Entry } from '../../core/project/entry';
import { projectBond, type BondInput, type BondProjection } from '../../rules';
import { conclude, type Conclusion } from './conclusion';

/** One chain under one profile. */
export interface ChainReport {
  profileId: string;
  input: BondInput;
  projection: BondProjection;
  conclusions: Conclusion[];
}

export function chainReport(reader: Reader, djinnId: string, profile: Entry): ChainReport {
  const input = readBondInput(reader, djinnId, profile);
  const projection = projectBond(input);
  const conclusions = conclude(input, projection, (id) => reader.project.catalog.titleOf('djinn', id));
  return { profileId: profile.id, input, projection, conclusions };
}
