import fc from 'fast-check';
import { expect, test } from 'vitest';
import { declareFields } from '../../../shared/core/editing/declare';
import { inferDeclarations, unknownFieldsOf } from '../../../shared/core/project/infer-fields';
import type { Workspace } from '../../../shared/core/workspace/workspace';
import { copyOf, emptyProject } from '../../support/projects';
import { entryOf, open, setField } from '../../support/workspaces';

const unknownIn = ({ project }: Workspace, kind: string) =>
  unknownFieldsOf(project, project.settings.registry.get(kind)!);
const errorsIn = ({ project }: Workspace) => project.problems.filter(({ severity }) => severity === 'error');

function declareAll(workspace: Workspace, kind: string) {
  const declarations = unknownIn(workspace, kind).flatMap(({ declaration }) => declaration ?? []);
  workspace.transact('Declare', (transaction) =>
    declareFields(transaction, workspace.project, kind, declarations),
  );
}

test('Unknown fields are given the types that their values have, and declared in one step.', async () => {
  const folder = copyOf();
  const files = Object.keys(folder.snapshot()).filter((file) => file.startsWith('monsters/'));
  files.forEach((file, at) =>
    folder.change(file, (monster) =>
      Object.assign(monster, { size: at % 2 ? 'big' : 'small', mixed: at % 2 ? 1 : 'one' }),
    ),
  );
  folder.change('monsters/fire_imp.json', (imp) =>
    Object.assign(imp, {
      lootTable: [{ itemId: 'wolf_pelt', rare: true }],
      lore: 'Two\nlines',
      moveIds: ['stone_fist'],
      lair: { depth: 3 },
      basePwer: 1,
    }),
  );
  const workspace = await open(folder);
  const found = Object.fromEntries(unknownIn(workspace, 'monsters').map((field) => [field.name, field]));
  expect(found).toMatchObject({
    size: { records: files.length, declaration: { type: 'choice', options: ['small', 'big'] } },
    mixed: { declaration: undefined },
    'lootTable.rare': { declaration: { key: 'rare', type: 'boolean', inside: 'lootTable' } },
    lore: { records: 1, declaration: { type: 'longText' }, looksMisspelt: false },
    moveIds: { declaration: { type: 'list', item: { type: 'reference', kind: 'abilities' } } },
    lair: { declaration: { type: 'group', fields: [{ key: 'depth', type: 'number' }] } },
    basePwer: { looksMisspelt: true },
  });
  declareAll(workspace, 'monsters');
  expect(unknownIn(workspace, 'monsters').map(({ name }) => name)).toEqual(['mixed']);
  expect(errorsIn(workspace)).toEqual([]);
  expect([...workspace.files.unsaved]).toEqual([entryOf(workspace, 'project').handle]);
  workspace.undo();
  expect(workspace.files.unsaved.size).toBe(0);
});

test('Declaring whatever is inferred never gives a project an error.', async () => {
  const workspace = await open(emptyProject());
  const key = fc.constantFrom('a', 'b', 'c.d', 'constructor', '$x', '', 'label');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(1, 'x', true, null),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(key, tie('value'), { maxKeys: 3 }),
    ),
  }));
  let declared = 0;
  fc.assert(
    fc.property(fc.array(fc.dictionary(key, value), { maxLength: 2 }), (extras) => {
      workspace.transact('Add', (transaction) =>
        extras.forEach((extra, at) =>
          transaction.create(`items/i${at}.json`, { ...(extra as object), id: `i${at}`, name: 'I' }),
        ),
      );
      // What is too deep for the first round is offered in the second.
      declareAll(workspace, 'items');
      declareAll(workspace, 'items');
      if (workspace.project.settingsEntry?.value?.ownFields) declared++;
      expect(errorsIn(workspace)).toEqual([]);
      while (workspace.undo().outcome === 'done');
    }),
    { seed: 11, numRuns: 150 },
  );
  expect(declared).toBeGreaterThan(30);
});

test('Declarations of the wrong shape are not written over.', async () => {
  const workspace = await open(copyOf().change('items/wolf_pelt.json', (item) => (item.weight = 2)));
  setField(workspace, 'project', ['ownFields'], ['half typed']);
  expect(() => declareAll(workspace, 'items')).toThrow('Repair `ownFields` in project.json first.');
});

test.each([
  ['name', ['Fire Bolt', 'Heal'], true],
  ['displayName', ['火球', '治療'], true],
  ['desc', ['deals 5 damage', ''], true],
  ['onDefeat', ['You have not seen the last of me!', 'Tell my mother that I tried.'], true],
  ['name', ['items.sword.name', 'FIRE_BOLT'], false],
  ['spriteName', ['Fire Bolt', 'Heal'], false],
  ['designerNote', ['This one is too strong.', 'Ask about this one.'], false],
  ['school', ['Old Fire', 'Deep Water'], false],
])('Whether players read %s is inferred from %j.', (key, texts, isRead) => {
  const [field] = inferDeclarations(
    undefined,
    'spells',
    texts.map((text, at) => ({ id: `s${at}`, [key]: text })),
  );
  expect(field).toEqual({ key, type: 'text', ...(isRead && { playerFacing: true }) });
});

test('An inferred field is labelled only where its key holds an abbreviation.', () => {
  const fields = inferDeclarations(undefined, 'foes', [{ id: 'a', hp: 1, maxXp: 2, shape: 3 }]);
  expect(fields.map(({ label }) => label)).toEqual(['HP', 'Max XP', undefined]);
});
