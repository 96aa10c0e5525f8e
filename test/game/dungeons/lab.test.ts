import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { defaultGuidelines } from '../../../schemas/settings/guidelines';
import {
  boardOf,
  movedTo,
  nextEmpty,
  parsePlan,
  planOf,
  withPlaced,
} from '../../../shared/game/dungeons/plans';
import { rosterOf } from '../../../shared/game/dungeons/roster';
import { slotsOf } from '../../../shared/game/dungeons/slots';
import { bandOf, nearestFirst } from '../../../shared/game/dungeons/standing';
import { SlotTrial, swapBetween } from '../../../shared/game/dungeons/swaps';
import { readBuildInput } from '../../../shared/game/dungeons/read';
import { Reader } from '../../../shared/core/project/reader';
import { evaluateBuild } from '../../../shared/rules';
import { Folder, SAMPLE } from '../../support/projects';
import { finished } from '../../support/steps';
import { open } from '../../support/workspaces';

const { project } = await open(new Folder(SAMPLE));
const roster = rosterOf(project);
const monster = (id: string) => roster.find((each) => each.id === id)!;
const plan = (id: string) => planOf(project.catalog.find('builds', id)!.value);
const input = (id: string) => readBuildInput(new Reader(project), plan(id));

describe('trying a monster in a slot', () => {
  test('a third Demon in the Infernal Pit adds 13 and gains Infernal Court', () => {
    expect(new SlotTrial(input('pit_two_demons'), 'slot_6').swap(monster('cinder_fiend'))).toMatchObject({
      effective: 13,
      gains: ['Infernal Court'],
      loses: [],
    });
  });

  test('a trial promises exactly what placing the monster gives, and the roster is ranked by it', () => {
    const schematicIds = project.catalog.all('schematics').map(({ id }) => id);
    const picks = fc.array(fc.option(fc.constantFrom(...roster), { freq: 8 }), {
      minLength: 10,
      maxLength: 10,
    });
    fc.assert(
      fc.property(fc.constantFrom(...schematicIds), picks, fc.nat(), (schematicId, chosen, at) => {
        const board = boardOf(project, schematicId);
        const filled = withPlaced(
          { schematicId, placements: {} },
          board,
          ...board.map(({ id }, place): [string, string | undefined] => [id, chosen[place]?.id]),
        );
        const start = readBuildInput(new Reader(project), filled);
        const slotId = board[at % board.length]!.id;
        const trial = new SlotTrial(start, slotId);
        const gains = finished(trial.ranking(roster)).flatMap(({ monster: each, objections }) => {
          const after = evaluateBuild({ ...start, placements: new Map(start.placements).set(slotId, each) });
          expect(trial.swap(each)).toEqual(swapBetween(evaluateBuild(start), after));
          return objections.length === 0 ? [after.effective.value] : [];
        });
        expect(gains).toEqual(gains.toSorted((a, b) => b - a));
      }),
      { seed: 4, numRuns: 20 },
    );
  });

  test('S8 a monster is objected to once the only wildcard is spent on another slot', () => {
    const objections = (slotId: string) =>
      finished(new SlotTrial(input('cathedral_sanctuary'), slotId).ranking([monster('cave_bear')]))[0]!
        .objections;
    expect(objections('slot_2')).toEqual([]);
    expect(objections('slot_3')).toMatchObject([
      { slotId: 'slot_3', reason: 'slot_3 needs the type Undead, but Cave Bear is Beast' },
    ]);
    expect(objections('slot_1')).toMatchObject([{ slotId: 'slot_2', rule: 'type' }]);
  });
});

describe('plans', () => {
  test('a text that is not a build gives no plan, and what is wrongly shaped in one is dropped', () => {
    expect(['', '{', '[]', '{"schematicId":1}'].map(parsePlan)).toEqual([
      undefined,
      undefined,
      undefined,
      undefined,
    ]);
    expect(parsePlan('{"schematicId":"a","placements":{"x":1,"y":"imp"},"heroTags":[2,"diver"]}')).toEqual({
      schematicId: 'a',
      placements: { y: 'imp' },
      heroTags: ['diver'],
    });
  });

  test('slots named like parts of an object are ordinary, and the board follows positions', () => {
    const board = slotsOf({
      slots: [
        { id: 'constructor', position: 2 },
        { id: '__proto__', position: 1 },
      ],
    });
    const placed = withPlaced({ schematicId: 'a', placements: {} }, board, ['__proto__', 'imp']);
    expect(JSON.stringify(placed.placements)).toBe('{"__proto__":"imp"}');
    expect(board.map(({ index }) => index)).toEqual([1, 0]);
    expect(nextEmpty(placed, board, 'constructor')).toBe('constructor');
  });

  test('another schematic takes as many of the monsters as it has room for', () => {
    expect(movedTo(project, plan('pit_two_demons'), 'small_den').placements).toEqual({
      slot_1: 'fire_imp',
      slot_2: 'flame_drake',
      slot_3: 'hellhound',
    });
  });
});

test('among synergies that are equally short, the one furthest along comes first', () => {
  const [first, second] = nearestFirst(evaluateBuild(input('pit_two_demons')).inactive);
  expect([first!.id, second!.id]).toEqual(['infernal_court', 'dragons_presence']);
});

test('a total is placed in a band, between two, or past the last', () => {
  expect([0, 45, 47, 61].map((total) => bandOf(total, defaultGuidelines.playerBands))).toEqual([
    'In the new player band',
    'In the engaged player band',
    'Between the engaged and optimiser bands',
    'Above the optimiser player band',
  ]);
});
