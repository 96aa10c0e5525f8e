import { monsters } from '../../../../schemas/kinds/monsters';
import { synergies } from '../../../../schemas/kinds/synergies';
import { axisVocabularies } from '../../../../schemas/base/vocabularies';
import { textAt } from '../../../base/json/loose';
import { canTakePart } from '../reach';
import { validFields, type Entry } from '../../../core/project/entry';
import { AXES, type Clause } from '../../../rules';
import type { Catalog } from '../../../core/project/catalog';
import type { Settings } from '../../../core/project/settings';
import { memoizeWeak } from '../../../base/memoize-weak';
import { derive } from '../../../base/tracking';
import { formatList, quoted } from '../../../base/wording';
import { givenCount, givesName, NAMED_AXES, TermFinder, type NamedTerm } from '../hints/hint-wording';
import { hintsOf, writtenHints, type Hint } from '../hints/hints';
import { RosterIndex } from '../hints/roster-index';
import { translatedAt } from '../../../core/project/translated';
import { languageName } from '../../../core/texts/languages';
import { idFromName } from '../../../../schemas/base/ids';
import type { CheckContext } from '../../../core/project/check-context';

function carrierFault(
  { monsterId }: Hint,
  trigger: readonly Clause[],
  context: CheckContext,
): string | undefined {
  if (monsterId === undefined) return 'No monster carries this hint, so players will not meet it.';
  const carrier = context.find(monsters, monsterId);
  const monster = validFields(carrier, monsters, ...AXES);
  if (!carrier || !monster || canTakePart(monster, trigger, context.settings.rules.neutralElements))
    return undefined;
  return `${quoted(carrier.title)} cannot take part in this synergy, so its hint points players the wrong way.`;
}

const subjectIn = (language: string | undefined): string =>
  language === undefined ? 'This hint' : `In ${languageName(language)}, this hint`;

/** A hint as it is written, then in each language where its translation is current. */
function wordingsOf(
  entry: Entry,
  { text, index }: Hint,
  { catalog, settings }: CheckContext,
): { text: string; language?: string }[] {
  const translations = (settings.languages?.targets ?? []).flatMap((language) => {
    const translated = translatedAt(catalog, entry, ['hints', index, 'text'], language);
    return translated === undefined ? [] : { text: translated, language };
  });
  return [{ text }, ...translations];
}

function spoiler(
  text: string,
  name: string,
  trigger: readonly Clause[],
  language?: string,
): string | undefined {
  if (givesName(text, name)) return `${subjectIn(language)} gives away the synergy's name, ${quoted(name)}.`;
  const count = givenCount(text, trigger, language);
  return count && `${subjectIn(language)} gives away an exact count, ${quoted(count)}.`;
}

export function checkHints(entry: Entry, context: CheckContext): void {
  const trigger = validFields(entry, synergies, 'trigger')?.trigger;
  for (const hint of writtenHints(entry)) {
    const fault = trigger && hint.channel === 'monster' && carrierFault(hint, trigger, context);
    if (fault)
      context.report(entry, {
        code: 'hint-carrier',
        path: ['hints', hint.index, 'monsterId'],
        message: fault,
      });
    for (const { text, language } of wordingsOf(entry, hint, context)) {
      const name = translatedAt(context.catalog, entry, ['name'], language) ?? textAt(entry.value, 'name');
      const message = spoiler(text, name ?? '', trigger ?? [], language);
      if (message)
        context.report(entry, {
          code: 'hint-spoiler',
          path: ['hints', hint.index, 'text'],
          language,
          message,
        });
    }
  }
}

/** A vocabulary has no translations, but the family Wolf is called what the monster `wolf` is. */
function namedIn(language: string, terms: readonly NamedTerm[], context: CheckContext): NamedTerm[] {
  return terms.flatMap((term) => {
    const namesake = context.find(monsters, idFromName(term.value));
    const isNamesake = namesake?.title.toLowerCase() === term.value.toLowerCase();
    const name = namesake && isNamesake && translatedAt(context.catalog, namesake, ['baseName'], language);
    return name ? [term, { ...term, name }] : [term];
  });
}

/** It outlasts a check, since an edit to a synergy changes no monster. */
const rosterIndexOf = memoizeWeak((catalog: Catalog) =>
  derive(
    () =>
      new RosterIndex(
        catalog.distinct(monsters.name, AXES).flatMap((entry) => validFields(entry, monsters, ...AXES) ?? []),
      ),
  ),
);

/** The terms that a hint can name, and those that each of a synergy's hints does name, as it is written. */
const lexiconOf = memoizeWeak((roster: RosterIndex) =>
  memoizeWeak((vocabulary: Settings['vocabulary']) => {
    const terms = NAMED_AXES.flatMap((axis) =>
      Array.from(vocabulary.get(axisVocabularies[axis])?.values() ?? roster.values(axis), (value) => ({
        axis,
        value,
      })),
    );
    const finder = new TermFinder(terms);
    const namedBy = memoizeWeak((entry: Entry) => hintsOf(entry).map(({ text }) => finder.find(text)));
    return { terms, namedBy };
  }),
);

/** Checked for all synergies at once, because each needs the whole roster and it is read only once. */
export function checkStaleHints(context: CheckContext): void {
  const hinted = context.all(synergies).filter((entry) => writtenHints(entry).length > 0);
  if (hinted.length === 0) return;
  const roster = rosterIndexOf(context.catalog)();
  const { terms, namedBy } = lexiconOf(roster)(context.settings.vocabulary);
  const finders = new Map<string, TermFinder>();
  for (const language of context.settings.languages?.targets ?? [])
    finders.set(language, new TermFinder(namedIn(language, terms, context)));
  for (const entry of hinted) {
    const trigger = validFields(entry, synergies, 'trigger')?.trigger;
    if (!trigger) continue;
    for (const hint of writtenHints(entry)) {
      for (const { text, language } of wordingsOf(entry, hint, context)) {
        const named =
          (language === undefined ? namedBy(entry)[hint.index] : finders.get(language)?.find(text)) ?? [];
        if (named.some((term) => trigger.some((clause) => roster.involves(clause, term)))) {
          // A translation probably names the same thing, in a word that is not known here.
          if (language === undefined) break;
          continue;
        }
        if (named.length === 0) continue;
        const names = formatList([...new Set(named.map(({ value, name = value }) => quoted(name)))], 'and');
        const message = `${subjectIn(language)} names ${names}, which the trigger does not involve. It may be left over from an older rule.`;
        context.report(entry, { code: 'hint-stale', path: ['hints', hint.index, 'text'], language, message });
      }
    }
  }
}
