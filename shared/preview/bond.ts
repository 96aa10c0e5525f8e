import { evolutions } from '../../schemas/kinds/evolutions';
import { playProfiles } from '../../schemas/kinds/play-profiles';
import { soundValue, type Entry } from '../project/entry';
import { projectBond, type BondInput, type BondProjection, type Evolution, type PlayProfile } from '../rules';
import type { Reader } from './reader';

export function readProfile(reader: Reader, entry: Entry): PlayProfile {
  return reader.read(entry, playProfiles, [
    'waitBattles',
    'segments.*.battles',
    'segments.*.usesPerBattle',
    'segments.*.battlesPerSummon',
    'segments.*.winRate',
    'segments.*.setsFlags',
  ]);
}

/** The evolutions from a Djinn on. Errors in other chains do not stop it. */
export function readChain(reader: Reader, djinnId: string): Evolution[] {
  const links = reader.project.catalog.all(evolutions.name).map((entry) => ({
    entry,
    source: (
      soundValue(entry, evolutions, 'sourceDjinnId') ?? reader.read(entry, evolutions, ['sourceDjinnId'])
    ).sourceDjinnId,
  }));
  const forms = new Set([djinnId]);
  const chain: Evolution[] = [];
  for (const form of forms) {
    for (const { entry } of links.filter(({ source }) => source === form)) {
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
