import { writeTranslation } from '../../shared/core/editing/translate';
import { standingOf } from '../../shared/core/project/translation';
import type { Workspace } from '../../shared/core/workspace/workspace';
import { playerTexts } from '../../shared/tools/texts/texts';
import { keyOf } from '../../shared/tools/texts/translator-file';
import { copyOf } from './projects';

export const PACK = 'synergies/pack_alpha';
export const HINTS = [
  { channel: 'flavor', text: 'The pack follows whoever growls the lowest.' },
  { channel: 'flavor', text: 'A heavy paw can lead many light ones.' },
  { channel: 'rumor', speaker: 'Old Tom', text: 'Saw something shaggy giving orders up in the pines.' },
];

/** The example project with French and German, and three hints on one synergy. */
export function twoLanguages() {
  return copyOf()
    .change('project.json', (settings) => (settings.languages = { source: 'en', targets: ['fr', 'de'] }))
    .change(`${PACK}.json`, (synergy) => (synergy.hints = HINTS));
}

/** `key` reads `synergies/pack_alpha/hints[0].text`. */
export function textAt({ project }: Workspace, key: string) {
  const text = playerTexts(project).find((each) => keyOf(each) === key);
  if (!text) throw new Error(`No text ${key}`);
  return text;
}

export function translate(workspace: Workspace, key: string, text: string, language = 'fr') {
  workspace.transact('Translate', (transaction) =>
    writeTranslation(transaction, workspace.project, textAt(workspace, key), language, { text }),
  );
}

/** Every translation by its text's key, with `?` after a stale one. The unattached ones are under `unattached`. */
export function translationsIn({ project }: Workspace, language = 'fr') {
  const { translations } = project.catalog;
  const attached = playerTexts(project).flatMap((text) => {
    const found = translations.of(text, language);
    return found ? [[keyOf(text), found.text + (standingOf(found, text) === 'stale' ? '?' : '')]] : [];
  });
  const unattached = translations.unattached(language).map(({ text }) => text);
  return {
    ...Object.fromEntries(attached),
    ...(unattached.length > 0 && { unattached: unattached.toSorted() }),
  };
}
