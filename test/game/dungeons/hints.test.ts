import { expect, test } from 'vitest';
import type { JsonObject } from '../../../schemas/base/json-value';
import { copyOf, Folder, SAMPLE } from '../../support/projects';
import { entryOf, open, setField } from '../../support/workspaces';

const isHintAdvice = ({ code }: { code: string }) => code.startsWith('hint-');
const shared = await open(new Folder(SAMPLE));

/** The advice on a synergy of the sample once it has this one hint. Nothing is saved. */
function adviceOn(id: string, hint: JsonObject) {
  const handle = setField(
    shared,
    `synergies/${id}`,
    ['hints'],
    [{ channel: 'flavor', text: 'Hm.', ...hint }],
  );
  return shared.project
    .problemsOf(handle)
    .filter(isHintAdvice)
    .map(({ code }) => code);
}

test("the sample's hints draw no advice", async () => {
  expect((await open(new Folder(SAMPLE))).project.problems.filter(isHintAdvice)).toEqual([]);
});

test.each([
  ['cave_bear', []],
  ['fire_imp', ['hint-carrier']],
  ['nobody', []],
])('a Pack Alpha hint carried by %s draws %j', (monsterId, codes) => {
  expect(adviceOn('pack_alpha', { channel: 'monster', monsterId })).toEqual(codes);
});

test('a monster hint with no monster draws advice', () => {
  expect(adviceOn('pack_alpha', { channel: 'monster' })).toEqual(['hint-carrier']);
});

test.each([
  ['pack_alpha', 'They call it the PACK ALPHA.', ['hint-spoiler']],
  ['pack_alpha', 'Bring four wolves.', ['hint-spoiler']],
  ['pack_alpha', 'It takes 4.', ['hint-spoiler']],
  ['pack_alpha', 'Only one bear is needed.', ['hint-spoiler']],
  ['pack_alpha', 'No one has seen it for four hundred years, or 14 winters.', []],
  ['pack_alpha', 'A backpack alphabet.', []],
  ['pack_alpha', 'Imps love fire.', ['hint-stale']],
  ['pack_alpha', 'Wolves fear fire.', []],
  ['pack_alpha', 'Some beasts need a leader.', []],
  ['pack_alpha', 'A nice, simple, impish rumor.', []],
  ['draconic_inferno', 'Drakes get on well.', []],
  ['draconic_inferno', 'Wolves get on well.', ['hint-stale']],
  ['apex_diversity', 'A Demon, a Dragon and a Beast walk into a den.', []],
  ['apex_diversity', 'Mind the ice.', ['hint-stale']],
])('on %s, “%s” draws %j', (id, text, codes) => {
  expect(adviceOn(id, { text })).toEqual(codes);
});

test('advice follows edits to the trigger and to the carrier, and can be waived', async () => {
  const workspace = await open(copyOf(SAMPLE));
  const advice = (address: string) =>
    workspace.project
      .problemsOf(entryOf(workspace, address).handle)
      .map(({ code, severity }) => `${severity} ${code}`);
  setField(workspace, 'monsters/flame_drake', ['element'], 'Ice');
  expect(advice('synergies/draconic_inferno')).toEqual(['advice hint-carrier']);
  setField(workspace, 'synergies/twilight_paradox', ['trigger', 1, 'where', 'element', 0], 'Arcane');
  expect(advice('synergies/twilight_paradox')).toEqual(['advice hint-stale']);
  setField(workspace, 'synergies/twilight_paradox', ['$editor', 'ignore'], ['hint-stale']);
  expect(advice('synergies/twilight_paradox')).toEqual([]);
});
