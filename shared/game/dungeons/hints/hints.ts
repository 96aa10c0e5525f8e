import { valueAt, type JsonObject, type Path } from '../../../../schemas/base/json-value';
import { synergies } from '../../../../schemas/kinds/synergies';
import { listAt, textAt } from '../../../base/json/loose';
import { triggerSentence } from '../sentences';
import { validFields, type Entry } from '../../../core/project/entry';
import type { Project } from '../../../core/project/project';

export interface Hint {
  /** Its place in the synergy's list. */
  index: number;
  channel: string;
  text: string;
  monsterId?: string;
  speaker?: string;
}

export function hintsOf({ value }: Entry): Hint[] {
  return listAt(value, 'hints').map((hint, index) => ({
    index,
    channel: textAt(hint, 'channel') ?? '',
    text: textAt(hint, 'text') ?? '',
    monsterId: textAt(hint, 'monsterId'),
    speaker: textAt(hint, 'speaker'),
  }));
}

/** The hints that say something. */
export function writtenHints(entry: Entry): Hint[] {
  return hintsOf(entry).filter(({ text }) => text.trim() !== '');
}

export function hintsCarriedBy({ catalog }: Project, monsterId: string): { synergy: Entry; hint: Hint }[] {
  const users = new Set(catalog.usesOf('monsters', monsterId).map(({ entry }) => entry));
  return [...users]
    .filter(({ kind }) => kind.name === synergies.name)
    .flatMap((synergy) => hintsOf(synergy).map((hint) => ({ synergy, hint })))
    .filter(({ hint }) => hint.monsterId === monsterId);
}

export function hiddenSynergies({ catalog }: Project): Entry[] {
  return catalog.all(synergies.name).filter(({ value }) => textAt(value, 'tier') === 'hidden');
}

/** The rule that a hint hints at, for its translator. */
export function hintRule(synergy: Entry, path: Path): string | undefined {
  const trigger =
    path[0] === 'hints' && path[2] === 'text' && validFields(synergy, synergies, 'trigger')?.trigger;
  return trigger ? `Rule: ${triggerSentence(trigger)}` : undefined;
}

/** Only a rumor is told by someone, so no other hint lacks a speaker. */
export function wantsHintText(synergy: JsonObject, path: Path): boolean {
  return path.at(-1) !== 'speaker' || valueAt(synergy, [...path.slice(0, -1), 'channel']) === 'rumor';
}
