import { describe, expect, test } from 'vitest';
import type { JsonObject } from '../../../schemas/base/json-value';
import { synergies } from '../../../schemas/kinds/synergies';
import { affixChoices, conditionsFor, retyped } from '../../../shared/game/dungeons/affix-choices';
import { lootOdds } from '../../../shared/game/dungeons/loot';
import { patternsFor } from '../../../shared/game/dungeons/patterns';
import { amplifiersOf, canTakePart, reachOf, triggersOf } from '../../../shared/game/dungeons/reach';
import { rosterMap, rosterOf } from '../../../shared/game/dungeons/roster';
import { nearMisses } from '../../../shared/game/dungeons/saved-builds';
import { synergySentence } from '../../../shared/game/dungeons/sentences';
import { createRecord } from '../../../shared/core/editing/records';
import { validFields } from '../../../shared/core/project/entry';
import type { Clause } from '../../../shared/rules';
import { copyOf, emptyProject, Folder, SAMPLE } from '../../support/projects';
import { open } from '../../support/workspaces';

const { project } = await open(new Folder(SAMPLE));
const roster = rosterOf(project);
const triggerOf = (id: string) => triggersOf(project).find(({ entry }) => entry.id === id)!.trigger;
const reach = (trigger: readonly Clause[]) => reachOf(trigger, roster, ['Physical']);

describe('synergies', () => {
  test('Pack Alpha reads as a sentence', () => {
    const packAlpha = validFields(
      project.catalog.find('synergies', 'pack_alpha'),
      synergies,
      'trigger',
      'effects',
    )!;
    expect(synergySentence(packAlpha)).toBe('4 or more Wolf and 1 or more Bear: +30% beast loot');
  });

  test("each of the nine patterns is valid, satisfiable and inside the project's own range", async () => {
    const ranges = { bonusByTier: { basic: { min: 1, max: 2 } } };
    const workspace = await open(
      copyOf(SAMPLE).change('project.json', (settings) => (settings.guidelines = ranges)),
    );
    const patterns = patternsFor(workspace.project);
    expect(new Set(patterns.map(({ trigger }) => JSON.stringify(trigger))).size).toBe(9);
    for (const [at, { name, tier, trigger, effects }] of patterns.entries()) {
      const handle = workspace.transact('New', (transaction) =>
        createRecord(transaction, workspace.project, synergies, `made_${at}`, {
          name,
          tier,
          trigger,
          effects,
        } as JsonObject),
      );
      expect(workspace.project.problemsOf(handle).map(({ code }) => code)).toEqual(
        tier === 'hidden' ? ['no-hint'] : [],
      );
      expect(reach(trigger).flatMap(({ obstacle }) => obstacle ?? [])).toEqual([]);
    }
  });

  test('patterns invent no type or element for a project that has none', async () => {
    const [first] = patternsFor((await open(emptyProject())).project);
    expect(first!.trigger).toEqual([{ test: 'count', where: {}, min: 3 }]);
  });

  test('a clause is out of reach when nothing matches, another clause excludes its matches, or variety runs out', () => {
    const obstacles = (...trigger: Clause[]) => reach(trigger).map(({ obstacle }) => obstacle);
    expect(obstacles({ test: 'count', where: { type: ['Dragon'], element: ['Holy'] }, min: 1 })).toEqual([
      expect.stringContaining('there is no Holy Dragon'),
    ]);
    expect(
      obstacles(
        { test: 'all', where: { type: ['Undead'] }, min: 3 },
        { test: 'count', where: { family: ['Wolf'] }, min: 1 },
      ),
    ).toEqual([undefined, expect.stringContaining('another clause shuts out')]);
    expect(obstacles({ test: 'distinct', axis: 'type', min: 9 })).toEqual([
      expect.stringContaining('8 type values of the 9'),
    ]);
    expect(obstacles({ test: 'count', where: { family: ['Bear'] }, min: 5 })).toEqual([undefined]);
  });

  test('S2 a neutral element feeds no synergy about sharing one', () => {
    const bear = roster.find(({ id }) => id === 'cave_bear')!;
    expect(canTakePart(bear, triggerOf('elemental_purity'), ['Physical'])).toBe(false);
    expect(canTakePart(bear, triggerOf('elemental_purity'), [])).toBe(true);
  });

  test('S4 element amplifiers reach Elemental Confluence and not Infernal Court', () => {
    const ids = (id: string) => amplifiersOf(project, reach(triggerOf(id))).map(({ affixId }) => affixId);
    expect(ids('elemental_confluence')).toEqual(['fire_attunement', 'prevailing_winds']);
    expect(ids('infernal_court')).toEqual([]);
  });

  test('the nearest miss of Infernal Court is the pit with two Demons', () => {
    const [nearest] = nearMisses(project, 'infernal_court');
    expect([nearest!.build.id, nearest!.miss.shortBy]).toEqual(['pit_two_demons', 1]);
  });
});

describe('affixes', () => {
  test('S6 only conditions that an effect type takes are offered', () => {
    const offered = (type: string) => conditionsFor(project, type).map(({ value }) => value);
    expect(offered('amplify')).toEqual(expect.arrayContaining(['element', 'element:Fire']));
    expect(offered('countsAs')).not.toContain('element');
    expect(offered('heroEfficiency').every((value) => value.startsWith('heroTag:'))).toBe(true);
    expect(offered('power')).toEqual([]);
  });

  test('a new type keeps unknown fields, and whatever still makes sense', () => {
    const effect = { type: 'monsterPower', value: 25, condition: 'type:Undead', vfx: 'glow' };
    expect(retyped(effect, 'amplify')).toEqual({ ...effect, type: 'amplify', value: 1.5 });
    expect(retyped(effect, 'xp')).toEqual({ type: 'xp', value: 25, vfx: 'glow' });
    expect(retyped(effect, 'constructor')).toEqual({ ...effect, type: 'constructor' });
  });

  test('the picker marks affixes meant for a higher rarity and lists them last', () => {
    const titles = affixChoices(project, 'uncommon', ['home_ground']).map(({ title }) => title);
    expect(titles.slice(0, 3)).toEqual(['Hard Lessons', 'Swift Descent', 'Deep Veins ⚠ needs epic']);
  });
});

describe('monsters', () => {
  test('weights become shares of their table, and a table with no weight has none', () => {
    const shares = (...lootTable: JsonObject[]) => lootOdds({ lootTable }).map(({ share }) => share);
    expect(shares({ weight: 30 }, { weight: 10 }, { dropChance: 1 }, { weight: 0 })).toEqual([
      0.75,
      0.25,
      undefined,
      0,
    ]);
    expect(shares({ weight: 0 })).toEqual([undefined]);
  });

  test('the map holds every monster once, and shows a type that has none as gaps', async () => {
    const folder = copyOf(SAMPLE).change('project.json', ({ vocabulary }) => vocabulary.types.push('Fey'));
    const { rows, elements, gaps } = rosterMap((await open(folder)).project);
    expect(rows.flatMap(({ cells }) => cells.flatMap(({ monsters }) => monsters))).toHaveLength(
      roster.length,
    );
    expect(gaps).toBe(rosterMap(project).gaps + elements.length);
  });
});
