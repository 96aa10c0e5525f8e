import { FIREBALL, SLASH } from './abilities.js';

export const HEROES = [
  { id: 'knight', name: 'Knight', hp: 220, atk: 30, abilities: [{ ...SLASH, unlockLevel: 1 }] },
  { id: 'witch', name: 'Witch', hp: 120, atk: 40, abilities: [{ ...FIREBALL, unlockLevel: 1 }] },
  {
    id: 'ranger',
    name: 'Ranger',
    hp: 160,
    atk: 20,
    abilities: [
      { ...SLASH, unlockLevel: 1 },
      { ...FIREBALL, unlockLevel: 3 },
    ],
  },
];
