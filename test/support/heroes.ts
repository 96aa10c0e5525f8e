import { Folder } from './projects';

const number = (key: string, more = {}) => ({ key, type: 'number', ...more });
const name = { key: 'name', type: 'text' };

/** A small game of its own kinds: heroes with stats, and quests that pay XP and drop gear and items. */
export function heroesProject(more: object = {}) {
  const loot = [
    { key: 'itemId', type: 'reference', kinds: ['gear', 'items'] },
    number('rate', { unit: 'chance' }),
    number('least'),
    number('most'),
  ];
  const folder = new Folder().write('project.json', {
    formatVersion: 1,
    ownKinds: [
      {
        name: 'heroes',
        singular: 'Hero',
        fields: [
          name,
          number('rarity'),
          { key: 'stats', type: 'group', fields: [number('hp'), number('atk')] },
          { key: 'weapon', type: 'reference', kind: 'gear' },
        ],
      },
      {
        name: 'quests',
        fields: [name, number('xp'), { key: 'loot', type: 'list', item: { type: 'group', fields: loot } }],
        drops: [{ list: 'loot', item: 'itemId', chance: 'rate', min: 'least', max: 'most' }],
      },
      { name: 'gear', singular: 'Piece of gear', fields: [name, number('bonus')] },
    ],
    ...more,
  });
  const records = {
    'gear/sword': { name: 'Sword', bonus: 5 },
    'items/key': { name: 'Key' },
    'heroes/ash': { name: 'Ash', rarity: 3, stats: { hp: 100, atk: 20 }, weapon: 'sword' },
    'heroes/birch': { name: 'Birch', rarity: 3, stats: { hp: 50, atk: 30 }, mood: { calm: 2 } },
    'heroes/cedar': { name: 'Cedar', rarity: 5, stats: { hp: 200, atk: 40 } },
    'quests/q1': { name: 'Ford', xp: 10, loot: [{ itemId: 'sword', rate: 0.05, least: 1, most: 2 }] },
    'quests/q2': { name: 'Mill', xp: 30, loot: [{ itemId: 'key', rate: 0.1 }] },
    'quests/q3': { name: 'Keep', xp: 20, loot: [{ itemId: 'sword', rate: 0.6 }] },
  };
  for (const [path, record] of Object.entries(records))
    folder.write(`${path}.json`, { id: path.split('/')[1], ...record });
  return folder;
}
