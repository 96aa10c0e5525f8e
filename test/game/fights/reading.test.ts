import { expect, test } from 'vitest';
import { measure } from '../../../shared/core/figures/measure';
import { preview } from '../../../shared/core/project/reader';
import { readFight } from '../../../shared/game/fights/read';
import { notSimulatedIn } from '../../../shared/rules/fight-coverage';
import { figureAddressOf, figureSubject } from '../../../shared/tools/expectations/subject';
import { arena, stats } from '../../support/fights';
import { open, problemsOf } from '../../support/workspaces';

async function fightIn(folder, more = {}): Promise<any> {
  const choice = { bossId: 'valinar', level: 1, partyId: 'pair', ...more };
  return preview((await open(folder)).project, (reader) => readFight(reader, choice));
}

test("a member's formulas see the level and the record that it is from", async () => {
  const folder = arena().change('parties/pair.json', (party) => {
    party.level = 2;
    party.members[0] = { name: 'Imp', from: 'heroes/ash', stats: stats('hero.base.hp * level', 1, 2, 3) };
  });
  folder.change('project.json', (settings) => (settings.ownKinds = [{ name: 'heroes' }]));
  folder.write('heroes/ash.json', { id: 'ash', base: { hp: 70 } });
  expect(await problemsOf(folder)).toEqual([]);
  expect((await fightIn(folder)).value.heroes[0].stats).toEqual(stats(140, 1, 2, 3));
  expect((await fightIn(folder, { partyLevel: 5 })).value.heroes[0].stats.hp).toBe(350);
});

test.each([
  ['parties/pair.json', (party) => (party.members = []), 'bad-value', 'members'],
  [
    'parties/pair.json',
    (party) => delete party.members[1].stats.spd,
    'missing-field',
    'members[1].stats.spd',
  ],
  [
    'parties/pair.json',
    (party) => (party.members[0].stats.hp = 'level *'),
    'bad-formula',
    'members[0].stats.hp',
  ],
  [
    'parties/pair.json',
    (party) => (party.members[0].stats.hp = 'hero.hp'),
    'fight-stat',
    'members[0].stats.hp',
  ],
  ['parties/pair.json', (party) => (party.members[0].from = 'monsters'), 'bad-value', 'members[0].from'],
  [
    'parties/pair.json',
    (party) => (party.members[0].from = 'monsters/nobody'),
    'dangling-reference',
    'members[0].from',
  ],
  [
    'parties/pair.json',
    (party) => (party.members[0].from = 'heros/ash'),
    'dangling-reference',
    'members[0].from',
  ],
  [
    'parties/pair.json',
    (party) => (party.members[0].abilities = ['nothing']),
    'dangling-reference',
    'members[0].abilities[0]',
  ],
  ['genus-loci/valinar.json', (boss) => delete boss.baseStats.spd, 'fight-stat', 'baseStats'],
  [
    'project.json',
    (settings) => (settings.combat = { damage: 'atk / (def - def)' }),
    'bad-formula',
    'combat.damage',
  ],
  ['project.json', (settings) => (settings.combat = { damage: 'atk * (' }), 'bad-formula', 'combat.damage'],
  ['project.json', (settings) => (settings.combat = { maxRounds: 1e6 }), 'over-limit', 'combat.maxRounds'],
  [
    'abilities/smash.json',
    (ability) => (ability.$editor = { fight: { behavior: { cooldown: '2 +' } } }),
    'bad-formula',
    '$editor.fight.behavior.cooldown',
  ],
])('bad input %# in %s is a problem at its field, and stops the fight', async (file, change, code, path) => {
  const folder = arena().change(file, change);
  expect(await problemsOf(folder)).toMatchObject([{ file, path, code }]);
  expect(await fightIn(folder)).toMatchObject({ ok: false, problems: [{ code }] });
});

test('a stand-in replaces effects and behaviour, and the fields that it reads count as simulated', async () => {
  const fight = { effects: [{ type: 'damage', value: 'damagePercent' }], behavior: { cooldown: 'wait + 1' } };
  const ability = {
    id: 'smash',
    name: 'Smash',
    damagePercent: 180,
    wait: 1,
    icon: 'a.png',
    effects: [{ type: 'dazed' }],
  };
  const { value } = await fightIn(arena().write('abilities/smash.json', { ...ability, $editor: { fight } }));
  expect(value.boss.abilities).toMatchObject([
    { effects: [{ type: 'damage', value: 180 }], behavior: { cooldown: 2 } },
  ]);
  expect(notSimulatedIn(value)).toEqual(['smash: the field `icon`']);
});

test("a project's own cooldown field wins over the built-in one", async () => {
  const folder = arena()
    .change(
      'project.json',
      (settings) =>
        (settings.ownFields = { abilities: [{ key: 'cooldown', inside: 'behavior', type: 'text' }] }),
    )
    .change('abilities/smash.json', (ability) => (ability.behavior.cooldown = 'a long while'));
  expect(await problemsOf(folder)).toEqual([]);
});

test('a fight can be named as any figure can', async () => {
  const { project } = await open(arena());
  const address = figureAddressOf(project, figureSubject('genus-loci', 'valinar', 'rounds:pair@3/2'));
  expect(preview(project, (reader) => measure(reader, address))).toMatchObject({
    value: { type: 'question', input: { boss: { stats: { hp: 264 } } } },
  });
});
