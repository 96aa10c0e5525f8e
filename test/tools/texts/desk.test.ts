import { describe, expect, test } from 'vitest';
import { textsOf } from '../../../shared/core/project/player-texts';
import { savedBuilds } from '../../../shared/game/dungeons/saved-builds';
import { codexFor } from '../../../shared/game/dungeons/hints/codex';
import { plainText } from '../../../shared/tools/texts/phrases';
import { rewritesOf } from '../../../shared/tools/texts/replace';
import { isMissing, playerTexts, writeText, type PlayerText } from '../../../shared/tools/texts/texts';
import { copyOf, emptyProject, Folder, SAMPLE } from '../../support/projects';
import { entryOf, open } from '../../support/workspaces';

describe('player-facing texts', () => {
  test('absent texts are listed, and notes, targets and the speaker of a hint that nobody speaks are not', async () => {
    const folder = emptyProject()
      .write('synergies/a.json', {
        id: 'a',
        name: 'A',
        effects: [{ type: 'loot', value: 5, target: 'gems' }],
        hints: [
          { channel: 'ui', text: 'Look.' },
          { channel: 'rumor', text: ' ' },
        ],
        $editor: { notes: 'Ours' },
      })
      .write('builds/b.json', { id: 'b', name: 'For the team' })
      .write('items/c.json', { id: 'c', name: 7, description: 'Shiny.' })
      .write('items/d.json', '{ "id": ');
    const texts = playerTexts((await open(folder)).project);
    expect(texts.map((each) => [each.entry.id, each.label, isMissing(each)])).toEqual([
      ['a', 'Name', false],
      ['a', 'Description', true],
      ['a', 'Hint 1 › Text', false],
      ['a', 'Hint 2 › Text', true],
      ['a', 'Hint 2 › Speaker', true],
      ['c', 'Description', false],
    ]);
  });

  test('emptying an optional text removes its line, and writing it again puts the line back', async () => {
    const workspace = await open(copyOf(SAMPLE));
    const imp = () => entryOf(workspace, 'monsters/fire_imp');
    const description = () => textsOf(imp()).find(({ label }) => label === 'Description')!;
    const [file, text] = [imp().draft.text, description().text];
    workspace.transact('Empty', (transaction) => writeText(transaction, description(), ''));
    expect(imp().value).not.toHaveProperty('description');
    workspace.transact('Write', (transaction) => writeText(transaction, description(), text));
    expect(imp().draft.text).toBe(file);
  });
});

test.each([
  ['Ice, ice and dice', 'ice', 'fog', {}, 'Fog, fog and dfog'],
  ['Ice, ice and dice', 'ice', 'fog', { matchCase: true, wholeWords: true }, 'Ice, fog and dice'],
  ['fée féerie', 'fée', 'elf', { wholeWords: true }, 'elf féerie'],
  ['a.b axb [c-d]\\', '.b', '$&$1', {}, 'a$&$1 axb [c-d]\\'],
  ['a [c-d]\\', ' [c-d]\\', '', {}, 'a'],
  ['same', 'same', 'same', {}, undefined],
  ['anything', '', 'x', {}, undefined],
])('in %j, replacing %j with %j under %j gives %j', (text, find, replace, options, after) => {
  const asked = { find, replace, matchCase: false, wholeWords: false, ...options };
  expect(rewritesOf([{ text } as PlayerText], asked)[0]?.after).toBe(after);
});

test('S9 the codex shows basic synergies, leaves out intermediate ones and teases hidden ones until found', async () => {
  const { project } = await open(new Folder(SAMPLE));
  const codex = (...found: string[]) => codexFor(project, new Set(found), savedBuilds(project));
  expect(new Set(codex().entries.map(({ tier, visibility }) => `${tier} ${visibility}`))).toEqual(
    new Set(['basic shown', 'hidden teased']),
  );
  expect(JSON.stringify(codex().entries.filter(({ tier }) => tier === 'hidden'))).not.toContain('Pack Alpha');

  const { entries, milestones } = codex('pack_alpha');
  const alpha = entries
    .filter((entry) => 'name' in entry)
    .find(({ name }) => plainText(name) === 'Pack Alpha')!;
  expect(plainText(alpha.requirement)).toBe('4 or more Wolf and 1 or more Bear');
  expect(alpha.builds).toMatchObject([{ id: 'hollow_bear_in_charge' }]);
  expect(milestones.filter(({ earned }) => earned).map(({ event }) => event)).toEqual(['firstHidden']);
});
