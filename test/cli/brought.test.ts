import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lorewright } from '../support/cli';
import { checkout, copyOf, emptyProject } from '../support/projects';

const brought = (file: string) => join(checkout, 'test/fixtures/brought', file);
const moth = { id: 'Moth', hp: 4 };
const newt = { id: 'reed-newt', name: 'Reed Newt', vigour: 12 };

test.for<[call: string, exported: object, note?: RegExp]>([
  ['item-like.json', [{ id: 'reed_newt', name: 'Reed Newt', rarity: 2, description: 'Damp.' }]],
  [
    'numbered.json',
    [
      { id: 1, name: 'Moth', nextId: 2 },
      { id: 2, name: 'Toad', nextId: 1 },
    ],
    /Passed over.*null/,
  ],
  [
    'by-slug --id slug',
    [
      { slug: 'moth', hp: 4 },
      { slug: 'toad', hp: 9 },
    ],
  ],
  [
    'by-name.json --id name',
    [
      { name: 'Salt Mine', cost: 3 },
      { name: 'Mill', cost: 5 },
    ],
  ],
  ['any-keys.json', { 火の剣: { name: 'a' }, 'bone club': { name: 'b' } }],
  ['alias.js', { 'reed-newt': newt, newt }, /alias.*`newt`/],
  [
    'grouped.js',
    [
      { id: 'jab', name: 'Jab', description: 'A quick peck.', cooldown: 2 },
      { id: 'snap', name: 'Snap', description: 'A bite.', cooldown: 1 },
    ],
    /grouped under `heron` and `pike`/,
  ],
  [
    'methods.ts --map onLand=',
    { jab: { name: 'Jab', power: 4 }, sap: { name: 'Sap', power: 2 } },
    /`onLand`.*left out/,
  ],
  ['two-sheets.cdb --from foes', [moth, { id: 'Toad', hp: 9 }]],
  [
    'type-rows.csv',
    [
      { id: 501, name: 'Rope', cost: 3 },
      { id: 502, name: 'Lamp', cost: 8 },
    ],
    /Row 2.*types or remarks/,
  ],
  [
    'continued-rows.csv',
    [
      { Id: 'moth', Name: 'Moth', Drop: ['dust', 'wing'], Chance: [0.5, 0.1] },
      { Id: 'toad', Name: 'Toad', Drop: ['wart'], Chance: [0.3] },
    ],
  ],
  ['merged-title.xlsx', [{ id: 'chest', name: 'Chest', reward: ['coin', 250] }]],
  [
    'times.xlsx',
    ['01:30:00', '36:00', 90].map((respawn, at) => ({ id: 'abc'[at], name: 'N', type: 'key', respawn })),
  ],
])('%s makes a new kind and goes out as it came', ([call, exported, note = /Declares the kind/]) => {
  const shape = Array.isArray(exported) ? 'array' : 'byId';
  const project = emptyProject().change('project.json', (settings) => {
    settings.exportTargets = [{ name: 'game', out: 'export', shape }];
  });
  const [file, ...flags] = call.split(' ');
  const { status, stdout } = lorewright(
    project,
    'import',
    brought(file!),
    '--kind',
    'things',
    '--new-kind',
    ...flags,
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(note);
  expect(lorewright(project, 'export').status).toBe(0);
  expect(JSON.stringify(project.json('export/things.json'))).toBe(JSON.stringify(exported));
});

test('two sheets of a database are listed, and nothing is declared', () => {
  const project = emptyProject();
  const before = project.snapshot();
  const { status, stderr } = lorewright(
    project,
    'import',
    brought('two-sheets.cdb'),
    '--kind',
    'things',
    '--new-kind',
  );
  expect(status).toBe(2);
  expect(stderr).toContain('`foes` and `walls`');
  expect(project.snapshot()).toEqual(before);
});

test('a row of formulas that were never calculated is held back and named', () => {
  const { status, json } = lorewright(
    emptyProject(),
    'import',
    brought('uncomputed.xlsx'),
    '--kind',
    'monsters',
    '--json',
  );
  expect([status, json.added]).toEqual([1, []]);
  expect(json.skipped[0]).toMatchObject({
    id: expect.any(String),
    reason: expect.stringContaining('formula'),
  });
});

test('a sheet that is passed over is named, and no record is deleted until --from chooses', () => {
  const call = [
    'import',
    brought('two-sheets.xlsx'),
    '--kind',
    'monsters',
    '--delete-records',
    '--dry-run',
    '--json',
  ];
  const project = copyOf();
  const { status, json } = lorewright(project, ...call);
  expect([status, json.deleted]).toEqual([0, []]);
  expect(json.notes.join('\n')).toMatch(/Passed over.*may hold records: `\w[^]*No record is deleted/);
  expect(lorewright(project, ...call, '--from', 'Monsters').json.deleted).not.toEqual([]);
});

test('a remap is remembered, and what repeats is printed once with a count', () => {
  const project = copyOf();
  const ids = Array.from({ length: 300 }, (_, at) => `imp_${at}`);
  const { basePower: _, ...imp } = project.json('monsters/fire_imp.json');
  const file = (might: number) =>
    emptyProject()
      .write(
        'in.json',
        ids.map((id) => ({ ...imp, id, might })),
      )
      .path('in.json');
  const { stdout } = lorewright(project, 'import', file(5), '--kind', 'monsters', '--map', 'might=basePower');
  expect(stdout).toContain('297 more like that, 300 in all');
  expect(stdout.split('\n').length).toBeLessThan(60);
  expect(lorewright(project, 'import', file(6), '--kind', 'monsters').stdout).toContain(
    'As in an earlier import',
  );
  expect(project.json('monsters/imp_7.json').basePower).toBe(6);
  expect(project.json('monsters/imp_7.json')).not.toHaveProperty('might');
  expect(project.json('project.json').imports).toEqual({ monsters: { map: { might: 'basePower' } } });
});
