import { expect, test } from 'vitest';
import { offersFor, spelledOut } from '../../../renderer/ui/offers';
import type { Field } from '../../../schemas/fields/descriptor';
import { wordsReader } from '../../../shared/tools/table/read-words';
import { choicesFor, withNames } from '../../../shared/tools/words/field-words';
import { emptyProject } from '../../support/projects';
import { open } from '../../support/workspaces';

const SPELL: Field = { type: 'reference', label: 'Spell', kind: 'spells' };

async function withSpells() {
  const ownKinds = [{ name: 'spells', fields: [{ key: 'name', type: 'text' }] }];
  const folder = emptyProject()
    .change('project.json', (settings) => (settings.ownKinds = ownKinds))
    .write('spells/blaze.json', { id: 'blaze', name: 'Blaze', $editor: { keys: ['blaze', 'fire'] } })
    .write('spells/spark.json', { id: 'spark', name: 'Fire' })
    .write('spells/heal_a.json', { id: 'heal_a', name: 'Heal' })
    .write('spells/heal_b.json', { id: 'heal_b', name: 'Heal' })
    .write('items/spark.json', { id: 'spark', name: 'Bottled Spark' });
  return (await open(folder)).project;
}

test('A cell takes a name for its id, and keeps an id or an alias as it is.', async () => {
  const read = wordsReader(await withSpells());
  expect(read(SPELL, 'Fire')).toEqual({ state: 'value', value: 'spark' });
  expect(read(SPELL, 'fire')).toEqual({ state: 'value', value: 'fire' });
  expect(read(SPELL, 'heal').state).toBe('ambiguous');
});

test('A name that two records have spells out neither, and a picker lists both.', async () => {
  const choices = choicesFor(await withSpells(), SPELL);
  expect(spelledOut(choices, 'BLAZE')?.value).toBe('blaze');
  expect(spelledOut(choices, 'Heal')).toBeUndefined();
  expect(offersFor(choices, 'Heal', 'tolerated').map(({ value }) => value)).toEqual(['heal_a', 'heal_b']);
});

test('A sentence keeps an id that records of two kinds have.', async () => {
  expect(withNames(await withSpells(), ['items', 'spells', 'spells'], '`spark` or `blaze`')).toBe(
    '`spark` or “Blaze”',
  );
});
