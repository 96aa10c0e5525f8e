import { copyOf, type Folder } from './projects';

export const stats = (hp, atk, def, spd) => ({ hp, atk, def, spd });

/** The example project with Valinar cut down to the boss of docs/fights.md, and the party `pair`. */
export function arena(folder: Folder = copyOf()) {
  return folder
    .change('genus-loci/valinar.json', (boss) =>
      Object.assign(boss, { baseStats: stats(200, 30, 25, 10), abilities: [{ id: 'smash', unlocksAt: 1 }] }),
    )
    .write('abilities/smash.json', {
      id: 'smash',
      name: 'Smash',
      effects: [{ type: 'damage', value: 200 }],
      behavior: { cooldown: 2 },
    })
    .write('parties/pair.json', {
      id: 'pair',
      name: 'Pair',
      members: [
        { name: 'Quick', stats: stats(100, 40, 25, 12) },
        { name: 'Stout', stats: stats(150, 20, 50, 8) },
      ],
    });
}

export function pin(folder: Folder, id: string, subject: object, range: object = { min: 0.4, max: 0.6 }) {
  const whole = { of: 'fight', bossId: 'valinar', level: 3, partyId: 'pair', figure: 'winRate', ...subject };
  return folder.write(`expectations/${id}.json`, { id, name: id, subject: whole, ...range });
}
