import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { figureDifference } from '../../../shared/core/texts/text-figures';
import { readPo, writePo } from '../../../shared/node/po-file';
import { sheetBytes } from '../../../shared/node/sheet-file';
import { readSources } from '../../../shared/tools/import/sources';
import { poText } from '../../../shared/tools/texts/po-text';
import { applyTranslations, planTranslations } from '../../../shared/tools/texts/take-translations';
import { translatorFile } from '../../../shared/tools/texts/translator-file';
import { readTranslatorSheet, translatorTable } from '../../../shared/tools/texts/translator-sheet';
import { lorewright } from '../../support/cli';
import { Folder } from '../../support/projects';
import { HINTS, PACK, translate, translationsIn, twoLanguages } from '../../support/translating';
import { open, setField } from '../../support/workspaces';

const NAME = `${PACK}/name`;
const hint = (at: number) => `${PACK}/hints[${at}].text`;
const AWKWARD = [
  '=1+1 "dit-il" \\ ; 007',
  `ligne\n\tsuivante \x1b${'très longue 😀 '.repeat(12)}`,
  'مرحبا، يا ذئب',
];

const header = (language = 'fr') => `msgid ""\nmsgstr ""\n"Language: ${language}\\n"\n\n`;
const entry = (key, source, text) => `msgctxt "${key}"\nmsgid "${source}"\nmsgstr "${text}"\n\n`;

function take(workspace, file) {
  const plan = planTranslations(
    workspace.project,
    'fr',
    typeof file === 'string' ? readPo('fr.po', file) : file,
  );
  workspace.transact('Read', (transaction) => applyTranslations(transaction, workspace.project, plan));
  return plan;
}

/** A project with awkward translations, of which the name's is stale. */
async function awkward() {
  const workspace = await open(twoLanguages());
  AWKWARD.forEach((text, at) => translate(workspace, hint(at), text));
  translate(workspace, NAME, 'Chef');
  setField(workspace, PACK, ['name'], 'Pack "Leader"\n');
  return workspace;
}

async function untranslated() {
  return open(twoLanguages().change(`${PACK}.json`, (synergy) => (synergy.name = 'Pack "Leader"\n')));
}

describe.skipIf(spawnSync('msgfmt', ['--version']).error && !process.env.CI)(
  'with gettext’s own tools',
  () => {
    const gettext = (folder, tool, ...args) => {
      const { status, stdout, stderr } = spawnSync(tool, args, { cwd: folder.root });
      expect([status, String(stderr)]).toEqual([0, '']);
      return poText({ name: 'fr.po', path: 'fr.po', bytes: stdout }).text;
    };

    test('our file passes msgfmt --check, and comes back from msgcat and msgmerge', async () => {
      const workspace = await awkward();
      const folder = new Folder().write('fr.po', writePo(translatorFile(workspace.project, 'fr')));
      expect(folder.text('fr.po')).toContain(
        '#. Synergy: Pack "Leader" \n#. Field: Hint 1 › Text\n#. Rule: 4 or more Wolf',
      );
      gettext(folder, 'msgfmt', '--check', '--use-fuzzy', '-o', 'fr.mo', 'fr.po');
      folder.write('new.pot', writePo(translatorFile(workspace.project, 'de')));
      for (const [tool, ...args] of [
        ['msgcat', '--width=24', '--sort-output', 'fr.po'],
        ['msgcat', '--no-wrap', '--indent', '--strict', '--escape', 'fr.po'],
        ['msgcat', '--to-code=GB18030', 'fr.po'],
        ['msgmerge', '--quiet', '--no-fuzzy-matching', '--previous', 'fr.po', 'new.pot'],
      ]) {
        const text = gettext(folder, tool, ...args);
        const fresh = await untranslated();
        expect(take(fresh, text).skipped).toEqual([]);
        expect(translationsIn(fresh)).toEqual({ ...translationsIn(workspace), [NAME]: 'Chef\n?' });
        expect(take(workspace, text)).toMatchObject({ changes: [], unchanged: 4 });
      }
    });
  },
);

test.each(['xlsx', 'csv'] as const)(
  'texts stay text through %s, and an edited stale row is mended',
  async (format) => {
    const workspace = await awkward();
    const table = translatorTable(translatorFile(workspace.project, 'fr'));
    const sent = async () => {
      const file = { name: `fr.${format}`, path: `fr.${format}`, bytes: await sheetBytes(table, format) };
      if (format === 'csv') expect(Buffer.from(file.bytes).toString()).toContain(`"'=1+1`);
      return readTranslatorSheet((await readSources([file], async () => undefined))[0]!);
    };
    const fresh = await untranslated();
    take(fresh, await sent());
    expect(translationsIn(fresh)).toEqual(translationsIn(workspace));
    table.rows.find((row) => row.includes(NAME))![3] = 'Meneur';
    expect(take(workspace, await sent()).changes).toHaveLength(1);
    expect(translationsIn(workspace)[NAME]).toBe('Meneur');
  },
);

test('a file from before a rename, a reordering and an edit finds its texts, in one undo step', async () => {
  const folder = twoLanguages();
  const file = translatorFile((await open(folder)).project, 'fr');
  for (const row of file.rows)
    if (row.key.startsWith(`${PACK}/hints`)) row.text = `fr ${row.source.slice(0, 7)}`;
  const hints = [HINTS[2], { ...HINTS[0], text: `${HINTS[0].text} Always.` }, HINTS[1]];
  folder
    .write('synergies/alpha.json', { ...folder.json(`${PACK}.json`), id: 'alpha', hints })
    .remove(`${PACK}.json`);
  const workspace = await open(folder);
  take(workspace, writePo(file));
  expect(translationsIn(workspace)).toEqual({
    'synergies/alpha/hints[0].speaker': 'fr Old Tom',
    'synergies/alpha/hints[0].text': 'fr Saw som',
    'synergies/alpha/hints[1].text': 'fr The pac?',
    'synergies/alpha/hints[2].text': 'fr A heavy',
  });
  workspace.undo();
  expect(translationsIn(workspace)).toEqual({});
});

test('a file undoes no later work: not by an entry that is empty, unedited or for an older source', async () => {
  const workspace = await open(twoLanguages());
  translate(workspace, NAME, 'Chef');
  const sent = writePo(translatorFile(workspace.project, 'fr'));
  translate(workspace, NAME, 'Meneur');
  translate(workspace, hint(0), 'zéro');
  expect(take(workspace, sent).notes).toEqual([
    expect.stringContaining('1 translation was changed in the project'),
  ]);
  expect(take(workspace, header() + entry(NAME, 'Old name', 'Vieux')).skipped).toMatchObject([{ line: 5 }]);
  expect(translationsIn(workspace)).toEqual({ [NAME]: 'Meneur', [hint(0)]: 'zéro' });
});

test('entries that cannot be taken are reported by line, and the rest come in', async () => {
  const workspace = await open(twoLanguages());
  const { skipped, notes } = take(
    workspace,
    header('fr_FR') +
      entry('monsters/nobody/baseName', 'Nobody', 'Personne') +
      entry(hint(0), HINTS[0].text, 'a') +
      entry(hint(0), HINTS[0].text, 'b') +
      `#, fuzzy\n#~ msgid "Gone"\n#~ msgstr "Parti"\n\n` +
      entry(NAME, 'Pack Alpha', 'Ch\\303\\251f') +
      entry(hint(1), 'An older hint.', 'un'),
  );
  expect(skipped[0]!.reason).toBe(
    'No text of the project matches the key `monsters/nobody/baseName` and the source `Nobody`.',
  );
  expect(skipped.map(({ line, text }) => [line, text])).toEqual([
    [5, 'Personne'],
    [9, 'a'],
    [13, 'b'],
  ]);
  expect(notes).toEqual(['1 obsolete entry is not read, from fr.po:19 on.']);
  expect(translationsIn(workspace)).toEqual({ [NAME]: 'Chéf', [hint(1)]: 'un?' });
});

test.each([
  [header('de'), 'fr.po:3 says that it is in `de`'],
  [`${header()}msgid "a"\nmsgstr "open\n`, 'fr.po:6 is not valid PO'],
  [`${header()}msgid "a"\nmsgstr "say "no" now"\n`, 'fr.po:6 is not valid PO'],
  [`${header()}msgctxt "k"\nmsgid "a"\n`, 'fr.po:5 is not valid PO'],
  [`${header()}msgid "a"\nmsgid "b"\nmsgstr ""\n`, 'fr.po:6 is not valid PO'],
  [`${header()}<<<<<<< HEAD\n`, 'conflict markers'],
  ['', 'fr.po has no entries'],
])('a broken or foreign file is refused whole (%#)', async (text, message) => {
  const workspace = await open(twoLanguages());
  expect(() => take(workspace, text)).toThrow(message);
});

test.each([
  ['Deals 1.5 times 1,000, to {name}: %s', 'fr', '%1$s : 1,5 fois 1\u202f000, à {name}', undefined],
  ['1,200.50 gold and 20% damage', 'de', '1.200,5 Gold und 20 % Schaden', undefined],
  ['Takes 1.5 s, 30 times', 'ar', '١٫٥ ث، ٣٠ مرة', undefined],
  ['Pays 1,500', 'fr', 'Paie 1,500', 'lacks `1,500`, and has `1,500`, which the source does not'],
  [
    'Needs 3 of {name}',
    'fr',
    'Il faut 4 {nom}',
    'lacks `{name}` and `3`, and has `{nom}` and `4`, which the source does not',
  ],
  ['%s hits %s', 'fr', '%s frappe', 'lacks `%s`'],
])('T3 %s, in %s', (source, language, text, fault) => {
  expect(figureDifference({ text: source, language: 'en' }, { text, language })).toBe(fault);
});

test('T3 a translation is warned of and advised in its own language', async () => {
  const workspace = await open(twoLanguages());
  translate(workspace, NAME, 'Chef de meute');
  translate(workspace, hint(0), 'Suivez le chef de meute.');
  translate(workspace, hint(1), 'Il en faut 4.');
  translate(workspace, hint(2), 'Un Dragon passe.');
  const problems = workspace.project.problems.filter(({ language }) => language === 'fr');
  expect(problems.map(({ code, path }) => `${code} ${path[1]}`).toSorted()).toEqual([
    'hint-spoiler 0',
    'hint-spoiler 1',
    'hint-stale 2',
    'translation-differs 1',
  ]);
});

test('the commands count, write, try, read and export', () => {
  const folder = twoLanguages().change('project.json', (settings) => {
    settings.exportTargets = [{ name: 'game', out: 'export/game', format: 'ts', bundle: 'all' }];
  });
  const affix = folder.json('affixes/deep_veins.json').description;
  const total = lorewright(folder, 'texts', '--language', 'fr', '--out', 'fr.po', '--json').json.texts;
  folder.write(
    'fr.po',
    `${header()}${entry(hint(0), HINTS[0].text, 'zéro')}#, fuzzy\n${entry(NAME, 'Pack Alpha', 'Chef')}${entry('no/such/key', 'x', 'y')}`,
  );
  const before = folder.snapshot();
  const read = (...more) =>
    lorewright(folder, 'texts', '--language', 'fr', '--in', 'fr.po', '--json', ...more);
  expect(read('--dry-run').json).toMatchObject({ added: 2, stale: 1 });
  expect(folder.snapshot()).toEqual(before);
  expect(read()).toMatchObject({ status: 1, json: { added: 2, skipped: [{ file: 'fr.po', line: 14 }] } });
  expect(lorewright(folder, 'texts', '--json').json).toEqual({
    languages: {
      fr: { current: 1, stale: 1, missing: total - 2 },
      de: { current: 0, stale: 0, missing: total },
    },
  });

  expect(lorewright(folder, 'export', '--out', 'export/plain').status).toBe(0);
  const texts = folder.json('export/plain/texts.fr.json');
  expect(texts.synergies.pack_alpha).toMatchObject({
    name: 'Pack Alpha',
    'hints[0].text': 'zéro',
    'hints[1].text': HINTS[1].text,
  });
  expect(texts.affixes.deep_veins.description).toBe(affix);
  expect(lorewright(folder, 'export').status).toBe(0);
  expect(folder.text('export/game/texts.fr.ts')).toContain('export const texts = {');
});

test('a bad tag and a damaged translation are errors with their places', async () => {
  const folder = twoLanguages()
    .change('project.json', ({ languages }) => languages.targets.push('../x', 'FR'))
    .write('translations.fr/items/a.json', '{ "record": ')
    .write('translations.fr/items/b.json', { record: 'b', kind: 'items', field: 'name', source: 'B' });
  const errors = (await open(folder)).project.problems.filter(({ severity }) => severity === 'error');
  expect(errors.map(({ file, code }) => `${file} ${code}`)).toEqual([
    'project.json bad-value',
    'project.json bad-value',
    'translations.fr/items/a.json broken-json',
    'translations.fr/items/b.json missing-field',
  ]);
});
