export const BOSSES = {
  heron: {
    id: 'heron',
    name: 'Old Heron',
    hp: 500, // the first boss: keep it short
    atk: 40,
    abilityId: 'slash',
  },
  pike: {
    id: 'pike',
    name: 'Pike King',
    hp: 1200,
    atk: 70,
    abilityId: 'undertow',
  },
};
