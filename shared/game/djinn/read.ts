import { evolutions } from '../../../schemas/kinds/evolutions';
import { playProfiles } from '../../../schemas/kinds/play-profiles';
import { MultiMap } from '../../base/multi-map';
import { derived } from '../../core/project/derived';
import { validFields, type Entry } from '../../core/project/entry';
import {
  projectBond,
  type BondInput,
  type BondProjection,
  type Evolution,
  type PlayProfile,
} from '../../rules';
import type { Reader } from '../../core/project/reader';

function readProfile(reader: Reader, entry: Entry): PlayProfile {
  return reader.read(entry, playProfiles, [
    'waitBattles',
    'segments.*.battles',
    'segments.*.usesPerBattle',
    'segments.*.battlesPerSummon',
    'segments.*.winRate',
    'segments.*.setsFlags',
  ]);
}

/** The evolutions by source Djinn, so that reading one chain does not scan them all. */
const indexOf = derived(({ catalog }) => {
  const bySource = new MultiMap<string, Entry>();
  const invalid: Entry[] = [];
  for (const entry of catalog.all(evolutions.name)) {
    const source = validFields(entry, evolutions, 'sourceDjinnId')?.sourceDjinnId;
    if (source === undefined) invalid.push(entry);
    else bySource.add(source, entry);
  }
  return { bySource, invalid };
});

/** The evolutions from a Djinn on. Errors in other chains do not stop it. */
export function readChain(reader: Reader, djinnId: string): Evolution[] {
  const { bySource, invalid } = indexOf(reader.project);
  const held = invalid.map((entry) => ({
    entry,
    source: reader.read(entry, evolutions, ['sourceDjinnId']).sourceDjinnId,
  }));
  const forms = new Set([djinnId]);
  const chain: Evolution[] = [];
  for (const form of forms) {
    const heldHere = held.filter(({ source }) => source === form).map(({ entry }) => entry);
    for (const entry of [...bySource.get(form), ...heldHere]) {
      const evolution = reader.read(entry, evolutions, [
        'id',
        'sourceDjinnId',
        'targetDjinnId',
        'bondRequired',
        'storyFlag',
        'requiresPlayerChoice',
      ]);
      chain.push(evolution);
      forms.add(evolution.targetDjinnId);
    }
  }
  return chain;
}

export function readBondInput(reader: Reader, djinnId: string, profile: Entry): BondInput {
  return {
    djinnId,
    evolutions: readChain(reader, djinnId),
    profile: readProfile(reader, profile),
    rules: reader.rules('bond'),
  };
}

export function bondResult(reader: Reader, djinnId: string, profile: Entry): BondProjection {
  return projectBond(readBondInput(reader, djinnId, profile));
}
