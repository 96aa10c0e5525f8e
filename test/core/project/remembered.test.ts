import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Json, Path } from '../../../schemas/base/json-value';
import { affixEffectsOf, amplifiedBy } from '../../../shared/game/dungeons/reach';
import { rosterOf } from '../../../shared/game/dungeons/roster';
import { nearMisses } from '../../../shared/game/dungeons/saved-builds';
import { setValue } from '../../../shared/base/json/edit';
import { builtInKinds } from '../../../shared/game';
import { readChain } from '../../../shared/game/djinn/read';
import { buildResult } from '../../../shared/game/dungeons/read';
import { preview, Reader } from '../../../shared/core/project/reader';
import { buildsInvolving } from '../../../shared/game/dungeons/related-builds';
import { Project } from '../../../shared/core/project/project';
import { columnsOf } from '../../../shared/tools/table';
import { columnTracker } from '../../../shared/tools/table/column-tracker';
import { reported } from '../../../shared/core/problems/problem';
import { copyOf, Folder, SAMPLE } from '../../support/projects';
import { open, problemsOf } from '../../support/workspaces';

type Edit = [address: string, path: Path, values: (Json | undefined)[]];

const sample = (await open(new Folder(SAMPLE))).project;
const { vocabulary } = new Folder(SAMPLE).json('project.json');

const anew = (project: Project) =>
  new Project(
    builtInKinds,
    new Map(Array.from(project.catalog.entries(), ({ handle, draft }) => [handle, draft])),
  );

/** Applies seeded edits to the sample, and looks after each. */
function afterEachEdit(edits: Edit[], start: () => (project: Project) => void, numRuns: number) {
  const step = fc.tuple(fc.constantFrom(...edits), fc.nat());
  const property = fc.property(fc.array(step, { minLength: 8, maxLength: 8 }), (steps) => {
    const [project, look] = [anew(sample), start()];
    look(project);
    for (const [[address, path, values], choice] of steps) {
      const [kind, id = kind] = address.split('/');
      const { handle, draft } = project.catalog.find(kind!, id!)!;
      const text = setValue(draft.text, path, values[choice % values.length]!);
      project.update(new Map([[handle, { ...draft, text }]]));
      look(project);
    }
  });
  fc.assert(property, { seed: 1, numRuns });
}

test('previews that remember their work say what a project that has just been opened says', () => {
  const shown = (project: Project) => ({
    roster: rosterOf(project),
    misses: nearMisses(project, 'infernal_court').map(({ build, miss }) => [build.id, miss]),
    amplified: amplifiedBy(
      project,
      affixEffectsOf(project.catalog.find('affixes', 'fire_attunement'))[0]!,
    ).map(({ entry }) => entry.id),
    chain: preview(project, (reader) => readChain(reader, 'flint')),
    builds: [
      ['monsters', 'fire_imp'],
      ['synergies', 'infernal_court'],
    ].map(([kind, id]) =>
      buildsInvolving(new Reader(project), project.catalog.find(kind!, id!)!).map(({ build, result }) => {
        expect({ ...result, inactive: [] }).toEqual({
          ...buildResult(new Reader(project), build),
          inactive: [],
        });
        return [build.id, result.power.value];
      }),
    ),
  });
  afterEachEdit(
    [
      ['monsters/fire_imp', ['type'], ['Beast', 'Demon', 'Dragon']],
      ['monsters/fire_imp', ['element'], ['Ice', 'Fire']],
      ['monsters/fire_imp', ['basePower'], [1, 99]],
      ['synergies/infernal_court', ['trigger', 0, 'min'], [1, 2, 5]],
      ['affixes/fire_attunement', ['effect', 'condition'], ['element:Ice', 'type:Demon']],
      ['schematics/infernal_pit', ['affixes'], [[], ['room_for_egos'], ['fire_attunement']]],
      ['builds/pit_two_demons', ['placements', 'slot_6'], ['fire_imp', 'cave_bear']],
      ['evolutions/granite-to-bane', ['sourceDjinnId'], ['granite', 'storm']],
      ['project', ['rules'], [{ neutralElements: ['Fire'] }, { neutralElements: [] }]],
    ],
    () => (project) => expect(shown(project)).toEqual(shown(anew(project))),
    10,
  );
});

test('a change of vocabulary gives the problems that opening the project gives', () => {
  const { elements, regions = [], ...others } = vocabulary;
  const problems = (project: Project) => project.problems.map(reported);
  const escaped = sample.catalog.find('monsters', 'frost_skeleton')!;
  sample.update(
    new Map([
      [escaped.handle, { ...escaped.draft, text: escaped.draft.text.replace('"Ice"', '"\\u0049ce"') }],
    ]),
  );
  afterEachEdit(
    [
      [
        'project',
        ['vocabulary', 'elements'],
        [elements, ['Fire'], elements.filter((each: string) => each !== 'Ice'), [...elements, 'Mud']],
      ],
      ['project', ['vocabulary', 'regions'], [regions, regions.slice(1), ['Nowhere']]],
      ['project', ['vocabulary'], [vocabulary, others]],
      ['monsters/fire_imp', ['element'], ['Mud', 'Fire']],
    ],
    () => (project) => expect(problems(project)).toEqual(problems(anew(project))),
    8,
  );
});

test.for(['whole', 'spread'] as const)(
  'the grid follows edits that change its columns, with lists %s',
  (lists) => {
    const { field } = sample.settings.registry.get('monsters')!;
    const odd = [1, 2, '', 'a', true, null, [], [1], {}, { a: 1 }, { b: '' }];
    afterEachEdit(
      [['extra'], ['lootTable'], ['basePower'], ['$editor']].map((path): Edit => [
        'monsters/fire_imp',
        path,
        odd,
      ]),
      () => {
        const follow = columnTracker(field, lists);
        return ({ catalog }) => {
          const records = catalog.all('monsters').map(({ value }) => value!);
          const columns = follow(records);
          expect(columns).toEqual(columnsOf(field, records, lists));
          expect(follow(structuredClone(records))).toBe(columns);
        };
      },
      10,
    );
  },
);

test('a fault is worded the same among hundreds of records, where the schema is compiled', async () => {
  const faults = [
    { basePower: -1 },
    { packType: 'elit' },
    { tags: [3] },
    { lootTable: [{ weight: '2' }] },
    { baseName: null },
  ];
  const project = copyOf();
  const imp = project.json('monsters/fire_imp.json');
  const add = (id: string, fields: object) => project.write(`monsters/${id}.json`, { ...imp, id, ...fields });
  for (let at = 0; at < 400; at++) add(`sound_${at}`, {});
  faults.forEach((fault, at) => add(`z_${at}`, fault));
  expect((await problemsOf(project)).map(({ file, path, code }) => `${file} ${path} ${code}`)).toEqual([
    'monsters/z_0.json basePower bad-value',
    'monsters/z_1.json packType bad-value',
    'monsters/z_2.json tags[0] wrong-type',
    'monsters/z_3.json lootTable[0].itemId missing-field',
    'monsters/z_3.json lootTable[0].weight wrong-type',
    'monsters/z_4.json baseName wrong-type',
  ]);
});
