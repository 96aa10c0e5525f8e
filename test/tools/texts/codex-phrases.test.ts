import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codexFor, discoverables } from '../../../shared/game/dungeons/hints/codex';
import { codexPhrases, labelIn, requirementIn } from '../../../shared/game/dungeons/hints/codex-phrases';
import { triggerSentence } from '../../../shared/game/dungeons/sentences';
import type { Clause } from '../../../shared/rules';
import { recordChanges } from '../../../shared/tools/review/records';
import {
  isLacking,
  isPhraseId,
  phraseTranslation,
  plainText,
  translatedPhrases,
  writePhrase,
} from '../../../shared/tools/texts/phrases';
import { lorewright } from '../../support/cli';
import { copyOf, SAMPLE } from '../../support/projects';
import { open, setField } from '../../support/workspaces';

const COUNT = { set: 'requirements', source: '{count} or more {monsters}' };
const TRIGGER: Clause[] = [{ test: 'count', min: 3, where: { type: ['Demon'], element: ['Fire'] } }];

/** The sample, without its French phrases. */
async function untranslated() {
  const folder = copyOf(SAMPLE);
  folder.remove('translations.fr/editor.phrases');
  const workspace = await open(folder);
  const { catalog } = workspace.project;
  return {
    folder,
    workspace,
    catalog,
    write: (phrase, text: string) =>
      workspace.transact('Translate', (transaction) => writePhrase(transaction, catalog, phrase, 'fr', text)),
    /** What falls back to the source stands in brackets. */
    line: () =>
      requirementIn(catalog, TRIGGER, 'fr')
        .map(({ text, isFallback }) => (isFallback ? `[${text}]` : text))
        .join(''),
  };
}

test('without a language, a requirement reads as it does everywhere else', async () => {
  const { catalog } = await untranslated();
  const values = fc.array(fc.constantFrom('wolf', 'Ice', '{count}'), { minLength: 1, maxLength: 3 });
  const where = fc.dictionary(fc.constantFrom('type', 'family', 'element', 'biome'), values, { minKeys: 1 });
  const [axis, min] = [fc.constantFrom('type', 'family', 'element', 'biome'), fc.constantFrom(1, 2.5)];
  const clause = fc.oneof(
    fc.record({ test: fc.constantFrom('count', 'all'), min, where }),
    fc.record({ test: fc.constantFrom('shared', 'uniform', 'distinct'), min, axis }),
  ) as fc.Arbitrary<Clause>;
  fc.assert(
    fc.property(fc.array(clause, { minLength: 1, maxLength: 4 }), (trigger) => {
      expect(plainText(requirementIn(catalog, trigger, undefined))).toBe(triggerSentence(trigger));
    }),
  );
});

test('a requirement is put together in the order of its language, and marks what is not translated', async () => {
  const { workspace, write, line } = await untranslated();
  expect(line()).toBe('3[ or more ][Fire][ ][Demon]');
  write(COUNT, 'au moins {count} {monsters}');
  write({ set: 'requirements', source: '{quality} {monsters}' }, '{monsters} de {quality}');
  write({ set: 'types', source: 'Demon' }, 'Démons');
  write({ set: 'families', source: 'Fire' }, 'Flamme');
  expect(line()).toBe('Au moins 3 Démons de [Fire]');
  write({ set: 'types', source: 'Demon' }, '');
  expect(line()).toBe('Au moins 3 [Demon] de [Fire]');
  workspace.undo();
  expect(line()).toBe('Au moins 3 Démons de [Fire]');
});

test("the editor's own phrases need no translation into English, and vocabulary values do", async () => {
  const { workspace, catalog } = await untranslated();
  setField(workspace, 'project', ['languages'], { source: 'ja', targets: ['en-GB'] });
  const fallbacks = requirementIn(catalog, TRIGGER, 'en-GB').filter(({ isFallback }) => isFallback);
  expect(fallbacks.map(({ text }) => text)).toEqual(['Fire', 'Demon']);
  expect(labelIn(catalog, 'rumor', 'en-GB')).toEqual([{ text: 'Rumor' }]);
  const lacking = codexPhrases(catalog).filter((phrase) => isLacking(catalog, phrase, 'en-GB'));
  expect(new Set(lacking.map(({ set }) => set))).toEqual(
    new Set(['biomes', 'elements', 'families', 'types']),
  );
});

test('a translation that misspells a placeholder is kept, not used and warned of', async () => {
  const { folder, workspace, catalog, write, line } = await untranslated();
  write(COUNT, 'au moins {nombre} {monsters}');
  expect(line()).toContain('[ or more ]');
  expect(phraseTranslation(catalog, COUNT, 'fr')).toEqual({
    text: 'au moins {nombre} {monsters}',
    fault: 'It lacks `{count}`, and has `{nombre}`, which the source does not, so it is not used.',
  });
  await workspace.save();
  const warnings = ({ project }) =>
    project.problems.filter(({ file }) => file.includes('editor.phrases')).map(({ message }) => message);
  const expected = [
    'The French translation of `{count} or more {monsters}` lacks `{count}`, and has `{nombre}`, which the source does not, so it is not used.',
  ];
  expect([warnings(workspace), warnings(await open(folder))]).toEqual([expected, expected]);
  write(COUNT, 'au moins {count} {monsters}');
  expect(warnings(workspace)).toEqual([]);
});

test('a phrase comes back from disk, and a broken one is never written over', async () => {
  const { folder, workspace, catalog, write } = await untranslated();
  write(COUNT, '{count}+ {monsters}');
  const { path } = [...catalog.translations.entries()].at(-1)!.draft;
  await workspace.save();
  expect(translatedPhrases((await open(folder)).project.catalog, 'fr')).toEqual([COUNT]);
  folder.write(path, '{ "text": ');
  await workspace.refresh();
  write(COUNT, 'autre');
  expect([phraseTranslation(catalog, COUNT, 'fr').isUnreadable, workspace.files.unsaved.size]).toEqual([
    true,
    0,
  ]);
});

test("the sample's requirements are all in French, and a record's missing text is marked", async () => {
  const { project } = await open(copyOf(SAMPLE));
  const { entries } = codexFor(project, new Set(discoverables(project).map(({ id }) => id)), [], 'fr');
  const shown = entries.filter((entry) => 'name' in entry);
  expect(shown.flatMap(({ requirement }) => requirement).filter(({ isFallback }) => isFallback)).toEqual([]);
  const alpha = shown.find(({ name }) => plainText(name) === 'Pack Alpha')!;
  expect(alpha.name).toEqual([{ text: 'Pack Alpha', isFallback: true }]);
  expect(plainText(alpha.requirement)).toBe('Au moins 4 × Loup et au moins 1 × Ours');
  expect(translatedPhrases(project.catalog, 'fr')).toHaveLength(codexPhrases(project.catalog).length);
});

test('phrases change no count, no problem, no file for translators and no export', async () => {
  const [without, whole] = [(await untranslated()).folder, copyOf(SAMPLE)].map((folder) => {
    lorewright(folder, 'texts', '--language', 'fr', '--out', folder.path('fr.csv'));
    expect(lorewright(folder, 'export', '--out', folder.path('built')).status).toBe(0);
    return [
      lorewright(folder, 'texts', '--json').json,
      lorewright(folder, 'validate', '--json').json,
      Object.entries(folder.snapshot()).filter(([path]) => !path.includes('editor.phrases')),
    ];
  });
  expect(whole).toEqual(without);
});

test("a change to a phrase is told from one to a record's translation", async () => {
  const { folder } = await untranslated();
  folder.remove('translations.fr/monsters/ember_wolf.baseName.json');
  const changes = recordChanges((await open(copyOf(SAMPLE))).project, (await open(folder)).project);
  expect(changes.length).toBeGreaterThan(1);
  expect(changes.map(({ id }) => id).filter((id) => !isPhraseId(id))).toEqual([
    'monsters/ember_wolf.baseName',
  ]);
});
