import { describe, expect, test } from 'vitest';
import { createBoss, likelyGateway, type BossPlan } from '../../../shared/game/bosses/new-boss';
import { createPlace } from '../../../shared/game/bosses/new-place';
import { addLink, movePlace, regionMap, regionsOf, removeLink } from '../../../shared/game/bosses/region-map';
import type { Workspace } from '../../../shared/core/workspace/workspace';
import { copyOf, emptyProject, SAMPLE } from '../../support/projects';
import { entryOf, open, problemsOf } from '../../support/workspaces';

const newBoss = (workspace: Workspace, plan: BossPlan) =>
  workspace.transact('New boss', (transaction) => createBoss(transaction, workspace.project, plan));

describe('a new boss', () => {
  test('comes with its key, drop and node, has no problems, and goes with one undo', async () => {
    const folder = copyOf();
    const before = folder.snapshot();
    const workspace = await open(folder);
    const gateway = likelyGateway(workspace.project, 'Whisper Lake');
    newBoss(workspace, { name: 'Old Heron, Warden of Reeds', region: 'whisper_lake', gateway });
    await workspace.save();
    expect(await problemsOf(folder)).toEqual([]);
    expect(folder.json('genus-loci/old_heron.json')).toMatchObject({
      nodeId: 'old_heron_lair',
      keyItemId: 'old_heron_key',
      uniqueDrop: { itemId: 'old_heron_trophy', guaranteed: true },
    });
    expect(folder.json('quest-nodes/old_heron_lair.json')).toMatchObject({
      genusLociId: 'old_heron',
      unlockCondition: { nodeCleared: 'whisper_lake_boss' },
    });

    workspace.undo();
    await workspace.save();
    expect(folder.snapshot()).toEqual(before);
  });

  test("made from another keeps its numbers and unknown fields, and takes none of that one's ids", async () => {
    const folder = copyOf().change('genus-loci/valinar.json', (boss) => (boss.music = 'tower.ogg'));
    const workspace = await open(folder);
    const [original, gateway] = [
      entryOf(workspace, 'genus-loci/valinar'),
      entryOf(workspace, 'quest-nodes/whisper_lake_04'),
    ];
    newBoss(workspace, { name: 'Valinar', region: 'whisper_lake', original, gateway });
    await workspace.save();
    expect(await problemsOf(folder)).toEqual([]);
    expect(folder.json('genus-loci/valinar_2.json')).toMatchObject({
      music: 'tower.ogg',
      baseStats: { hp: 5000 },
      keyItemId: 'valinar_2_key',
    });
  });

  test('in a new region adds it to a closed vocabulary', async () => {
    const folder = copyOf(SAMPLE);
    const workspace = await open(folder);
    newBoss(workspace, {
      name: '灯台守',
      region: 'salt_flats',
      gateway: entryOf(workspace, 'quest-nodes/tallow_fen_boss'),
    });
    await workspace.save();
    expect(await problemsOf(folder)).toEqual([]);
    expect(folder.json('project.json').vocabulary.regions).toContain('salt_flats');
  });

  test('in an empty project lacks only a description and somewhere for its key to drop', async () => {
    const workspace = await open(emptyProject());
    newBoss(workspace, { name: 'Con', region: 'start' });
    expect(workspace.project.problems.map(({ code }) => code)).toEqual(['blank-text', 'key-never-drops']);
  });

  test('changes nothing when its gateway cannot be edited', async () => {
    const workspace = await open(copyOf().write('quest-nodes/whisper_lake_04.json', '{'));
    const gateway = entryOf(workspace, 'quest-nodes/whisper_lake_04');
    expect(() => newBoss(workspace, { name: 'Heron', region: 'whisper_lake', gateway })).toThrow(
      /Repair the JSON/,
    );
    expect(workspace.files.unsaved.size).toBe(0);
  });
});

describe('the region map', () => {
  test('joins spellings of a region, and sets aside a node with no position', async () => {
    const folder = copyOf()
      .change('quest-nodes/whisper_lake_boss.json', (node) => (node.region = 'Whisper Lake'))
      .write('quest-nodes/lost.json', {
        id: 'lost',
        name: 'Lost',
        region: 'whisper_lake',
        x: 'far',
        y: 0,
        connections: 7,
      });
    const { project } = await open(folder);
    const { places, links, unplaced } = regionMap(project, 'whisper_lake');
    expect(regionsOf(project)).toEqual(['whisper_lake']);
    expect(places.map(({ role }) => role)).toEqual(['plain', 'boss', 'genusLoci']);
    expect(links.map(({ type, from, to }) => `${type}: ${from.title}, ${to.title}`)).toEqual([
      'path: Reed Path, Drowned Gate',
      'path: Lake Tower, Reed Path',
      'unlock: Drowned Gate, Lake Tower',
    ]);
    expect(unplaced.map(({ id }) => id)).toEqual(['lost']);
  });

  test('a move along one axis changes one line, and a link is made once and can be removed', async () => {
    const workspace = await open(copyOf());
    const reeds = () => entryOf(workspace, 'quest-nodes/whisper_lake_04');
    const tower = entryOf(workspace, 'quest-nodes/whisper_lake_genus_loci');
    const before = reeds().draft.text;
    const [place] = regionMap(workspace.project, 'whisper_lake').places;
    workspace.transact('Move', (transaction) => movePlace(transaction, place!, { x: 300.4, y: 180.2 }));
    expect(reeds().draft.text).toBe(before.replace('280', '300'));

    const link = (change: typeof addLink) =>
      workspace.transact('Link', (transaction) =>
        change(transaction, { type: 'path', from: reeds(), to: tower }),
      );
    link(addLink);
    link(addLink);
    expect(reeds().value?.connections).toEqual(['whisper_lake_boss', 'whisper_lake_genus_loci']);
    link(removeLink);
    expect(reeds().value?.connections).toEqual(['whisper_lake_boss']);
  });

  test('new nodes after one node are linked to it, and do not cover each other', async () => {
    const workspace = await open(copyOf());
    const gate = () => entryOf(workspace, 'quest-nodes/whisper_lake_boss');
    for (const name of ['Jetty', 'Weir'])
      workspace.transact('New', (transaction) =>
        createPlace(transaction, workspace.project, { name, region: 'whisper_lake', after: gate() }),
      );
    expect(gate().value?.connections).toEqual(['jetty', 'weir']);
    expect(['jetty', 'weir'].map((id) => entryOf(workspace, `quest-nodes/${id}`).value?.x)).toEqual([
      480, 620,
    ]);
  });
});
