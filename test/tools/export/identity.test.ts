import { Ajv } from 'ajv';
import fc from 'fast-check';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { checkout, copyOf } from '../../support/projects';
import { exportedWith, NEXT, thingsProject } from '../../support/things';

const anyId = fc.oneof(
  fc.integer({ min: -3, max: 30 }),
  fc.string({ minLength: 1, unit: 'binary' }),
  fc.constantFrom('a', 'A', 'con', 'a/b', '__proto__', '12', '007', 'no', '<<', '~', 'a: b', '1:30', 'a\nb'),
);

test('records with any ids go out under their keys, in order, as JSON and as YAML of either version', async () => {
  const ids = fc.uniqueArray(anyId, { selector: String, maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(ids, fc.constantFrom('slug', undefined), async (chosen, idField) => {
      const rows = chosen.map((id): [typeof id, object] => [id, { next: id }]);
      const folder = await thingsProject(idField ? { idField } : { knownBy: 'key' }, rows);
      const records = chosen.map((id) => ({ ...(idField && { slug: id }), next: id }));
      const json = await exportedWith(folder, { shape: 'byId', minify: true, schemas: true });
      const pairs = chosen.map((id, at) => `${JSON.stringify(String(id))}:${JSON.stringify(records[at])}`);
      expect(json.text('things.json')).toBe(`{${pairs.join()}}\n`);
      expect(
        new Ajv({ strict: false }).validate(json.json('things.schema.json'), json.json('things.json')),
      ).toBe(true);
      const yaml = (
        await exportedWith(folder, { shape: 'byId', format: 'yaml', minify: chosen.length % 2 === 0 })
      ).text('things.yaml');
      for (const version of ['1.1', '1.2'] as const) {
        const read = [...parse(yaml, { version, mapAsMap: true })];
        expect(read.map(([key, record]) => [key, Object.fromEntries(record)])).toEqual(
          chosen.map((id, at) => [id, records[at]]),
        );
      }
    }),
    { seed: 15, numRuns: 25 },
  );
});

test('a list gives records that are known by key their key as `id`', async () => {
  const folder = await thingsProject({ knownBy: 'key' }, [['火の剣', { next: 'bone club' }], ['bone club']]);
  expect((await exportedWith(folder)).json('things.json')).toEqual([
    { id: '火の剣', next: 'bone club' },
    { id: 'bone club' },
  ]);
});

test('a kind with plain ids keeps the key order and the id pattern of format 1', async () => {
  const out = await exportedWith(await thingsProject({}, [['b'], ['10'], ['2']]), {
    shape: 'byId',
    minify: true,
    schemas: true,
  });
  expect(out.text('things.json')).toBe('{"2":{"id":"2"},"10":{"id":"10"},"b":{"id":"b"}}\n');
  expect(out.json('things.schema.json').additionalProperties.properties.id.pattern).toBeDefined();
});

test('a module with numbers, aliases and several kinds of reference passes its own types', async () => {
  const fields = [
    NEXT,
    { key: 'loot', type: 'reference', kinds: ['items', 'things'], integer: true, none: [0], nullable: true },
    { key: 'gear', type: 'reference', kind: 'gear', integer: true },
    { key: 'tags', type: 'list', item: { type: 'text', nullable: true } },
  ];
  const folder = await thingsProject(
    { fields },
    [
      [2, { next: '2', loot: 0, gear: 4 }, ['two', '__proto__']],
      [1, { next: 'two', loot: 2, tags: [null] }],
      ['a"b', { next: 9, loot: null }],
    ],
    { external: ['gear', 'things/9'] },
  );
  const out = await exportedWith(folder, { shape: 'byId', format: 'ts', types: true });
  expect(out.text('things.ts').match(/(?<=^ {2})\S+(?=: \{)/gm)).toEqual([
    '"two"',
    '["__proto__"]',
    '"1"',
    '"a\\"b"',
  ]);
  out.write('game.ts', "import { things } from './things.js';\nthings.two.next = 3;\n");
  out.write('tsconfig.json', {
    compilerOptions: { strict: true, noEmit: true, types: [], lib: ['es5'] },
    files: ['game.ts'],
  });
  const { stdout } = spawnSync(process.execPath, [join(checkout, 'node_modules/typescript/bin/tsc')], {
    cwd: out.root,
    encoding: 'utf8',
  });
  expect(stdout.match(/^\S+: error/gm)).toEqual(['game.ts(2,1): error']);
});

test('undoRemaps writes fields, types and schemas under their first names, in place', async () => {
  const map = { might: 'Base Power', 'stats.speed': 'pace', a: 'b', b: 'a', onLand: '' };
  const fields = ['basePower', 'pace'].map((key) => ({ key, type: 'number', required: true }));
  const record = { basePower: 3, pace: 4, a: 'first', b: 'second', z: 1 };
  const folder = await thingsProject({ fields }, [['x', record]], { imports: { things: { map } } });
  expect((await exportedWith(folder)).json('things.json')).toEqual([{ id: 'x', ...record }]);
  const out = await exportedWith(folder, { undoRemaps: true, minify: true, schemas: true, types: true });
  expect(out.text('things.json')).toBe(
    '[{"id":"x","might":3,"stats":{"speed":4},"b":"first","a":"second","z":1}]\n',
  );
  expect(out.json('things.schema.json').items.required).toEqual(['id', 'might']);
  expect(out.text('types.d.ts')).toMatch(/interface Thing \{[^}]*might: number;[^}]*speed: number/);
  folder.change('things/x.json', (thing) => (thing.might = 5));
  await expect(exportedWith(folder, { undoRemaps: true })).rejects.toThrow('things/x.json has already');
});

test('a YAML bundle holds what the JSON bundle holds', async () => {
  const folder = copyOf();
  const json = (await exportedWith(folder, { bundle: 'all', bossTables: true })).json('all.json');
  const out = await exportedWith(folder, { bundle: 'all', bossTables: true, format: 'yaml' });
  expect([parse(out.text('all.yaml')), out.has('all.json')]).toEqual([json, false]);
});
