/** What the codex words itself, as phrases that a translator can translate. */
import { axisVocabularies } from '../../../../schemas/base/vocabularies';
import { synergies } from '../../../../schemas/kinds/synergies';
import { capitalize } from '../../../base/wording';
import type { Catalog } from '../../../core/project/catalog';
import { validFields } from '../../../core/project/entry';
import { brief, byCodeUnit, type Axis, type Clause, type Where } from '../../../rules';
import { wordPhrase, type Phrase, type Wording } from '../../../tools/texts/phrases';

/** In the order that English names them in: "Cave Fire Wolf Beast". */
const AXES: readonly Axis[] = ['biome', 'element', 'family', 'type'];

/** Each axis has sentences of its own, since the words around its name may have to agree with it. */
const CLAUSES: Record<Clause['test'], (axis: Axis | undefined) => string> = {
  count: () => '{count} or more {monsters}',
  all: () => 'all {monsters} ({count} or more slots)',
  shared: (axis) => `{count} or more of one ${axis}`,
  uniform: (axis) => `all of one ${axis} ({count} or more slots)`,
  distinct: (axis) => `no ${axis} repeated ({count} or more slots)`,
};

const JOINS = {
  and: '{first} and {second}',
  comma: '{first}, {second}',
  or: '{first} or {second}',
  qualified: '{quality} {monsters}',
} as const;

const LABELS = {
  basic: 'Basic synergies',
  intermediate: 'Intermediate synergies',
  hidden: 'Hidden synergies',
  monster: 'Monster',
  flavor: 'Flavor',
  ui: 'Interface',
  rumor: 'Rumor',
  discovered: 'Discovered',
  usedIn: 'Used in {build}',
  noHint: 'No hint leads here.',
  noneSeen: 'The player sees none yet.',
} as const;

export type CodexLabel = keyof typeof LABELS;

const [REQUIREMENTS, HEADINGS] = ['requirements', 'codex'];

/** Words one phrase, given what fills its placeholders. */
type Say = (phrase: Phrase, fillings?: Record<string, Wording>) => Wording;

const requirement = (source: string): Phrase => ({ set: REQUIREMENTS, source, isEnglish: true });
const heading = (source: string): Phrase => ({ set: HEADINGS, source, isEnglish: true });

function monstersWords(say: Say, where: Where): Wording {
  const axes = AXES.filter((axis) => where[axis]?.length);
  const either = (first: Wording, second: Wording): Wording =>
    axes.length > 1 ? [...first, { text: '/' }, ...second] : say(requirement(JOINS.or), { first, second });
  return axes
    .map((axis) =>
      (where[axis] ?? []).map((source) => say({ set: axisVocabularies[axis], source })).reduce(either),
    )
    .reduceRight((monsters, quality) => say(requirement(JOINS.qualified), { quality, monsters }));
}

function triggerWords(say: Say, trigger: readonly Clause[]): Wording {
  return trigger
    .map((clause) =>
      say(requirement(CLAUSES[clause.test]('axis' in clause ? clause.axis : undefined)), {
        count: [{ text: brief(clause.min) }],
        monsters: 'where' in clause ? monstersWords(say, clause.where) : [],
      }),
    )
    .reduce((first, second, at) =>
      say(requirement(at === trigger.length - 1 ? JOINS.and : JOINS.comma), { first, second }),
    );
}

/** `triggerSentence` in a language. The trigger has no error, and so no empty list. */
export function requirementIn(
  catalog: Catalog,
  trigger: readonly Clause[],
  language: string | undefined,
): Wording {
  const words = triggerWords((phrase, fillings) => wordPhrase(catalog, phrase, language, fillings), trigger);
  return words.map((piece, at) => (at === 0 ? { ...piece, text: capitalize(piece.text) } : piece));
}

export function labelIn(catalog: Catalog, label: CodexLabel, language: string | undefined): Wording {
  return wordPhrase(catalog, heading(LABELS[label]), language);
}

/** All that this project's codex needs: the requirements' phrases, the vocabulary values in them, and the headings. */
export function codexPhrases(catalog: Catalog): Phrase[] {
  const used = new Map<string, Phrase>();
  const note: Say = (phrase) => {
    used.set(`${phrase.set === REQUIREMENTS ? '' : phrase.set} ${phrase.source}`, phrase);
    return [];
  };
  for (const entry of catalog.all(synergies.name)) {
    const trigger = validFields(entry, synergies, 'trigger')?.trigger;
    if (trigger) triggerWords(note, trigger);
  }
  return [
    ...[...used].toSorted(([a], [b]) => byCodeUnit(a, b)).map(([, phrase]) => phrase),
    ...Object.values(LABELS).map(heading),
  ];
}

const SET_TITLES = new Map([
  [REQUIREMENTS, 'Requirements'],
  [HEADINGS, 'Headings and notes'],
]);

export const titleOfSet = (set: string): string => SET_TITLES.get(set) ?? capitalize(set);

/** What a translator cannot tell from a phrase's own words. */
export function noteOn({ set, source }: Phrase): string | undefined {
  if (set !== REQUIREMENTS) return undefined;
  if (source === JOINS.qualified) return 'As in “Fire Dragon”';
  if (source === JOINS.or) return 'As in “Fire or Ice”';
  return source === JOINS.and || source === JOINS.comma ? 'Joins two requirements' : undefined;
}
