import { copyOf, emptyProject, SAMPLE } from '../support/projects';
import { expect, test, type Editor } from './editor';

const slot = (editor: Editor, id: string) => editor.main.getByRole('button', { name: new RegExp(`^${id} `) });
const roster = (editor: Editor) => editor.main.getByRole('listbox', { name: 'Monsters' }).getByRole('option');
const page = (editor: Editor, name: string) =>
  editor.page.getByRole('navigation').getByRole('button', { name }).click();

test('a designer makes a hidden synergy from a pattern, sees it one monster short, completes the build and saves it', async ({
  launch,
}) => {
  const editor = await launch({ project: copyOf(SAMPLE), at: 'synergies' });
  const before = editor.project.text('builds/pit_two_demons.json');
  await editor.command('New synergy from a pattern');
  await editor.dialog.getByRole('button', { name: /^Type \+ element/ }).click();
  await editor.dialog.getByLabel('Name').fill('Living Furnace');
  await editor.button('Create').click();
  await expect(editor.main).toContainText('3 or more Fire Demon: +25% loot');

  await editor.pick(editor.box('trigger[0].where.type'), 'Elemental');
  await editor.field('trigger[0].where.type').getByRole('button', { name: 'Demon' }).press('Delete');
  await expect(editor.main).toContainText('3 or more Fire Elemental: +25% loot');
  await expect(editor.main.getByRole('meter')).toHaveAttribute('aria-valuetext', '25%, guideline 20 to 35%');
  await expect(editor.preview.getByRole('region', { name: 'Monsters that qualify' })).toContainText(
    'Magma Slime',
  );
  await expect(editor.preview.getByRole('region', { name: 'Amplifiers that reach it' })).toContainText(
    'Fire Attunement',
  );

  await editor.button('Match by biome').click();
  await editor.pick(editor.box('trigger[0].where.biome'), 'Tundra');
  await expect(editor.main).toContainText('No monster in the roster can satisfy this clause');
  await editor.page.keyboard.press('ControlOrMeta+z');

  const nearMiss = editor.preview.getByRole('group', { name: 'Infernal Pit, two Demons' });
  await expect(nearMiss).toContainText('1 short');
  await nearMiss.getByRole('link').click();
  await expect(editor.preview.getByRole('group', { name: 'Living Furnace' })).toContainText(
    '2 of 3 Fire Elemental',
  );

  await slot(editor, 'Slot 6').click();
  await expect(roster(editor).first()).toContainText(/Fire Sprite\+15.47 effective.*gains Living Furnace/);
  await roster(editor).first().click();
  await expect(editor.button('Raw total: 79.5%')).toBeVisible();
  await editor.preview.getByRole('row', { name: /Living Furnace 25 ×1.5/ }).hover();
  await expect(editor.main.locator('[data-lit="true"]')).toHaveText([
    /Magma Slime/,
    /Fire Sprite/,
    /Fire Sprite/,
  ]);

  await editor.saveAll();
  expect(editor.project.text('builds/pit_two_demons.json')).toBe(
    before.replace('infernal_orc', 'fire_sprite'),
  );
  expect(editor.project.json('synergies/living_furnace.json')).toEqual({
    id: 'living_furnace',
    name: 'Living Furnace',
    tier: 'hidden',
    trigger: [{ test: 'count', where: { type: ['Elemental'], element: ['Fire'] }, min: 3 }],
    effects: [{ type: 'loot', value: 25 }],
  });
});

test('a scratch build is filled by keyboard and by dragging, says what is illegal, is compared and is saved', async ({
  launch,
}) => {
  const editor = await launch({ project: copyOf(SAMPLE), at: 'schematics/barrow_row' });
  const { keyboard } = editor.page;
  await editor.button('Try it in the lab').click();
  await slot(editor, 'Slot 1').press('Enter');
  for (const name of ['ember wolf', 'archive lich', 'frost skel']) {
    await keyboard.insertText(name);
    await keyboard.press('Enter');
  }
  await expect(slot(editor, 'Slot 1')).toContainText('needs the type Undead, but Ember Wolf is Beast');
  await expect(slot(editor, 'Slot 3')).toContainText('Frost Skeleton');
  await keyboard.press('Escape');
  await keyboard.press('ArrowLeft');
  await keyboard.press('Delete');
  await expect(slot(editor, 'Slot 3')).toHaveAccessibleName(/^Slot 3 Empty/);
  await editor.page.goBack();

  await slot(editor, 'Slot 1').dragTo(slot(editor, 'Slot 3'));
  await expect(slot(editor, 'Slot 1')).toHaveAccessibleName(/^Slot 1 Frost Skeleton/);
  // A file dropped on a slot is imported, and the slot keeps its monster.
  const dataTransfer = await editor.page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(['[]'], 'monsters.json'));
    return dropped;
  });
  await slot(editor, 'Slot 1').dispatchEvent('drop', { dataTransfer });
  await expect(editor.dialog).toContainText('monsters.json');
  await editor.button('Cancel').click();
  await expect(slot(editor, 'Slot 1')).toHaveAccessibleName(/^Slot 1 Frost Skeleton/);
  await editor.main.getByRole('combobox', { name: /^Element/ }).click();
  await editor.page.getByRole('option', { name: 'Holy', exact: true }).click();
  await roster(editor).filter({ hasText: 'Drowned Chorister' }).dragTo(slot(editor, 'Slot 5'));
  await expect(editor.preview.getByRole('row', { name: /Risen Horde/ })).toBeVisible();

  await editor.button('Compare').click();
  await editor.pick(editor.dialog.getByRole('combobox', { name: 'With' }), 'three Demons');
  await expect(editor.dialog.getByRole('row', { name: /^Infernal Court/ })).toContainText(
    /0 of 3 Demon.*18%\+18/,
  );
  await editor.button('Close').click();

  await page(editor, 'Monsters');
  await page(editor, 'Scratch lab');
  await expect(editor.button('All saved')).toBeVisible();
  await editor.button('Save as build').click();
  await editor.dialog.getByLabel('Name').fill('Night shift');
  await editor.button('Create').click();
  await editor.saveAll();
  expect(editor.project.json('builds/night_shift.json')).toEqual({
    id: 'night_shift',
    name: 'Night shift',
    schematicId: 'barrow_row',
    placements: {
      slot_1: 'frost_skeleton',
      slot_2: 'archive_lich',
      slot_3: 'ember_wolf',
      slot_5: 'drowned_chorister',
    },
  });

  await editor.button('Find best build').click();
  await expect(editor.dialog).toContainText('Proved');
  await editor.dialog.getByRole('button', { name: /^Use / }).click();
  await expect(slot(editor, 'Slot 4')).not.toContainText('Empty');
  await expect(editor.preview).not.toContainText('Not legal');
});

test('schematics, affixes and the roster map guide their edits', async ({ launch }) => {
  const editor = await launch({ project: copyOf(SAMPLE), at: 'schematics/infernal_pit' });
  const slots = editor.preview.getByRole('meter', { name: 'Slots', exact: true });
  await expect(slots).toHaveText('Slots 8 guideline 7 to 8');
  await editor.button('Add slot').click();
  await expect(slots).toHaveAttribute('aria-valuetext', '9, guideline 7 to 8, too high');
  await editor.pick(editor.box('slots[8].allowedTypes'), 'Demon');
  await editor.button('Move Slot 9 earlier').click();
  await expect(editor.main.getByRole('group', { name: 'Board' }).getByRole('button').nth(7)).toContainText(
    /Slot 9.*Demon/,
  );
  await editor.pick(editor.box('affixes'), 'sanctuary', /Right of Sanctuary.*needs legendary/);
  await expect(editor.field('affixes[2]')).toContainText('meant for legendary and above');

  await editor.button(/^Power: 357/, editor.preview).click();
  await editor.dialog.getByRole('link', { name: 'Fire Imp in Slot 1' }).click();
  await expect(editor.box('basePower')).toBeFocused();

  await editor.goTo('cathedral_sanctuary');
  await editor.button(/^Loot bonus: /).click();
  await editor.dialog.getByRole('link', { name: 'Holy slot' }).click();
  await expect(editor.box('slots[1].themed.bonus')).toBeFocused();

  await editor.goTo('swift_descent');
  await expect(editor.field('effect.condition')).toBeHidden();
  await editor.pick(editor.box('effect.type'), 'counts', 'Counts as several');
  await editor.pick(editor.box('effect.condition'), 'demon', 'Demon (type)');
  await expect(editor.preview).toContainText('Each Demon monster counts as 2');

  await page(editor, 'Roster map');
  await editor.button('New Holy Dragon').click();
  await editor.dialog.getByLabel('Name').fill('Halo Wyrm');
  await editor.button('Create').click();
  await editor.saveAll();
  expect(editor.project.json('monsters/halo_wyrm.json')).toMatchObject({ type: 'Dragon', element: 'Holy' });
  expect(editor.project.json('affixes/swift_descent.json').effect).toEqual({
    type: 'countsAs',
    value: 2,
    condition: 'type:Demon',
  });
  expect(editor.project.json('schematics/infernal_pit.json').slots.slice(7)).toEqual([
    { id: 'slot_8', position: 9, allowedTypes: [] },
    { id: 'slot_9', position: 8, allowedTypes: ['Demon'] },
  ]);
});

test('every dungeon and writing screen opens on wrongly shaped records', async ({ launch }) => {
  const project = emptyProject()
    .write('monsters/constructor.json', { id: 'constructor', type: 3, lootTable: [null, { weight: 'x' }] })
    .write('synergies/odd.json', {
      id: 'odd',
      tier: 'hidden',
      trigger: [7, { test: 'count', where: 1 }],
      effects: {},
      hints: [null, { channel: 'ui', text: 4 }],
    })
    .write('affixes/odd.json', { id: 'odd', effect: { type: '__proto__', condition: [] } })
    .write('schematics/odd.json', {
      id: 'odd',
      rarity: 'rare',
      affixes: ['odd', 5],
      slots: [{ id: '__proto__', themed: 1 }, null],
    })
    .write(
      'builds/odd.json',
      '{"id":"odd","schematicId":"odd","placements":{"__proto__":"constructor","x":1}}',
    );
  const editor = await launch({ project });
  const screens = {
    Monsters: 'Loot table',
    Synergies: 'Start from a pattern',
    Affixes: 'Exported, but not simulated',
    Schematics: 'Selected slot',
    Builds: 'No monsters to place',
    'Scratch lab': 'No preview yet',
    'Roster map': 'Nothing to map yet',
    "Writer's desk": 'Missing',
    Breadcrumbs: 'Its rule is not finished',
    Codex: 'No hint leads here',
  };
  for (const [name, text] of Object.entries(screens)) {
    await page(editor, name);
    await expect(editor.main).toContainText(text);
  }
});

test('Enter places the best monster for the new slot while a large roster is still being ranked', async ({
  launch,
}) => {
  const project = copyOf(SAMPLE);
  const wolf = project.json('monsters/ember_wolf.json');
  for (let at = 0; at < 250; at++)
    project.write(`monsters/pup_${at}.json`, { ...wolf, id: `pup_${at}`, basePower: 1 });
  const editor = await launch({ project, at: 'schematics/barrow_row' });
  await editor.button('Try it in the lab').click();
  await slot(editor, 'Slot 1').press('Enter');
  const board = editor.main.getByRole('group', { name: 'Board' });
  const ranked = editor.main.locator('[aria-label="Roster"][aria-busy="false"]');
  const search = editor.main.getByRole('combobox', { name: /^Monster for/ });
  for (const id of ['Slot 2', 'Slot 3', 'Slot 4']) {
    await ranked.waitFor();
    await search.press('Enter');
    await expect(search).toHaveAccessibleName(`Monster for ${id}`);
  }
  const patiently = await board.textContent();

  for (const id of ['Slot 3', 'Slot 2', 'Slot 1']) await slot(editor, id).press('Delete');
  await slot(editor, 'Slot 1').click();
  await ranked.waitFor();
  const wasBusy = await search.evaluate(async (box) => {
    // A clock that races ends each slice after its first step, on any machine.
    let clock = performance.now();
    performance.now = () => (clock += 10);
    const busy = [];
    for (let key = 0; key < 3; key++) {
      busy.push(box.closest('section')!.ariaBusy);
      box.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
      for (let turn = 0; turn < 5; turn++) await Promise.resolve();
    }
    Reflect.deleteProperty(performance, 'now');
    return busy;
  });
  expect(wasBusy).toEqual(['false', 'true', 'true']);
  await expect(board).toHaveText(patiently!);
  await ranked.waitFor();
});
