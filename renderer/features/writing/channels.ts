import type { HINT_CHANNELS } from '../../../schemas/kinds/synergies';

export type Channel = (typeof HINT_CHANNELS)[number];

export const CHANNELS: Readonly<Record<Channel, { title: string; where: string; one: string }>> = {
  monster: { title: 'Monster', where: "In a monster's description", one: 'monster hint' },
  flavor: { title: 'Flavor', where: 'In the lore of the world', one: 'flavor hint' },
  ui: { title: 'Interface', where: 'While placing monsters', one: 'interface hint' },
  rumor: { title: 'Rumor', where: 'Told by a character', one: 'rumor' },
};
