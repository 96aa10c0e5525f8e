import { Folder } from './projects';

const range = (count: number) => Array.from({ length: count }, (_, at) => at);
const lines = (count: number, line: (at: number) => string) => range(count).map(line).join('\n');
const crlf = (text: string) => text.replaceAll('\n', '\r\n');

const SPELLS = ['fireball', 'earth-spike', 'frost', 'gale', 'spark', 'mend', 'hex', 'smite'];
const constant = (id: string) => id.toUpperCase().replace('-', '_');
const spell = (at: number) => SPELLS[at % SPELLS.length];
const [REGIONS, UNITS, FOES] = [28, 50, 12];

/** The ids that adopting the game must give each kind. */
export const CONTENT = {
  abilities: [...SPELLS, 'silt-wall', 'open-sluice', 'ash-cloud'],
  'genus-loci': ['warden', 'cinder'],
  'quest-nodes': range(REGIONS).flatMap((at) => [`r${at}_gate`, `r${at}_lair`]),
  items: ['sluice-key', 'ash-key', 'seal', 'pearl', 'tonic', 'elixir', 'ether'],
  djinn: ['pebble', 'cairn'],
  evolutions: ['pebble-to-cairn'],
  equipment: ['club', 'mail', 'ring'],
  units: range(UNITS).map((at) => `unit-${at}`),
  enemies: range(FOES).map((at) => `foe_${at}`),
  regions: range(REGIONS).map((at) => `r${at}`),
  heroes: ['ash', 'birch', 'cedar'],
  towns: ['mill', 'mine'],
  shops: ['general', 'smith'],
};

const boss = (id: string, region: number, key: string, abilities: string[]) => `  ${id}: {
    id: '${id}',
    name: 'The ${id}',
    description: "It doesn't move.",
    region: 'r${region}',
    nodeId: 'r${region}_lair',
    keyItemId: '${key}',
    portrait: portrait,
    maxPowerLevel: 20,
    baseStats: { hp: 500, atk: 50, def: 35, spd: 5 },
    statScaling: { hp: 1.15 },
    abilities: [${abilities.map((each, at) => `{ id: '${each}', unlocksAt: ${at + 1} }`).join(', ')}],
    uniqueDrop: { itemId: '${region === 0 ? 'seal' : 'ring'}', guaranteed: true },
    firstClearBonus: { gems: 20 },
    currencyRewards: { base: { gems: 10 } }
  }`;

const region = (
  at: number,
) => `export const meta = { id: 'r${at}', name: 'Region ${at}', width: 800, danger: ${at} }

export const nodes = {
  r${at}_gate: {
    id: 'r${at}_gate', name: 'Gate', region: 'r${at}', x: 10, y: 10, connections: ['r${at}_lair'],
    battles: [{ enemies: ['foe_${at % FOES}', 'foe_${(at + 1) % FOES}'] }],
    itemDrops: [{ itemId: '${['sluice-key', 'ash-key', 'tonic'][at % 3]}', chance: 0.25 }]
  },
  r${at}_lair: {
    id: 'r${at}_lair', name: 'Lair', region: 'r${at}', x: 90, y: 10, connections: ['r${(at + 1) % REGIONS}_gate']${
      at < 2 ? `,\n    type: 'genusLoci', genusLociId: '${CONTENT['genus-loci'][at]}'` : ''
    }
  }
}
`;

const content: Record<string, string | object> = {
  'src/data/enums.ts': `export const Element = { FIRE: 'fire', EARTH: 'earth' } as const;
export enum Slot { Hand = 'hand', Body = 'body' }
export const define = <T>(value: T): T => value;
`,
  'src/data/abilities.ts': `import { define, Element } from '@/data/enums';
import type { Ability } from '../types';

// ---- Spells ----
${lines(SPELLS.length, (at) => `export const ${constant(spell(at))}: Ability = define({ id: '${spell(at)}', name: 'Spell ${at}', element: Element.FIRE, power: ${10 + at} });`)}

export const ABILITIES = {
${lines(SPELLS.length, (at) => `  '${spell(at)}': ${constant(spell(at))},`)}
  fire: FIREBALL, // old saves
} satisfies Record<string, Ability>;

export const STARTER_SPELLS = [FIREBALL, MEND];
export const ALL_ABILITIES = Object.values(ABILITIES);

export function abilityById(id: string) {
  return ALL_ABILITIES.find((each) => each.id === id);
}
`,
  'src/data/bossAbilities.js': crlf(`export const wardenAbilities = {
  "silt-wall": { id: "silt-wall", name: "Silt Wall", cooldown: 3, effects: [{ type: "def_up", value: 40 }] },
  "open-sluice": { id: "open-sluice", name: "Open the Sluice", cooldown: 2, damagePercent: 180 }
}

export const cinderAbilities = {
  "ash-cloud": { id: "ash-cloud", name: "Ash Cloud", cooldown: 4, damagePercent: 90 }
}

export const bossAbilities = { warden: wardenAbilities, cinder: cinderAbilities }
`),
  'src/data/bosses.js': `import portrait from '../art/boss.png'

export const bossData = {
${boss('warden', 0, 'sluice-key', ['silt-wall', 'open-sluice'])},
${boss('cinder', 1, 'ash-key', ['ash-cloud'])}
}

export const allBosses = () => Object.values(bossData)
`,
  'src/art/boss.png': '',
  'src/data/units.ts': `import { ABILITIES, ${SPELLS.map(constant).join(', ')} } from '@/data/abilities';

export const UNITS = [
${lines(
  UNITS,
  (at) =>
    `  { id: 'unit-${at}', name: 'Unit ${at}', hp: ${100 + at}, weapon: '${at % 2 ? 'club' : 'ring'}', signature: ABILITIES['earth-spike']!, abilities: [${range(
      4,
    )
      .map((each) => `{ ...${constant(spell(at + each))}, unlockLevel: ${each + 1} }`)
      .join(', ')}] },`,
)}
] as const;
`,
  'src/data/items.js': `const potion = (id, heals) => ({ id, name: id, type: 'potion', heals });

export const items = [
  { id: 'sluice-key', name: 'Sluice Key', type: 'key' },
  { id: 'ash-key', name: 'Ash Key', type: 'key' },
  { id: 'seal', name: 'Seal', type: 'trophy', rarity: 4 },
  { id: 'pearl', name: 'Pearl', type: 'junk', price: 30 },
  potion('tonic', 20),
  potion('elixir', 200),
  potion('ether', 5),
];
`,
  'src/data/equipment.ts': `import { Slot } from './enums';

export const EQUIPMENT = {
  club: { id: 'club', name: 'Club', slot: Slot.Hand, bonus: { atk: 3 }, cost: 10 },
  mail: { id: 'mail', name: 'Mail', slot: Slot.Body, bonus: { def: 4 }, cost: 40 },
  ring: { id: 'ring', name: 'Ring', slot: Slot.Hand, bonus: { atk: 1 }, cost: 90, unlocksAbility: 'hex' },
};
export const BEST_IN_SLOT = { hand: EQUIPMENT.club, body: EQUIPMENT.mail, finger: EQUIPMENT.ring };
`,
  'src/data/djinn.ts': `const PEBBLE = { id: 'pebble', name: 'Pebble', element: 'Venus', tier: '1', grantedAbilities: { adept: { same: ['earth-spike'] } }, evolvesInto: 'cairn', evolutionRequirements: { bondLevel: 100 } };
const CAIRN = { id: 'cairn', name: 'Cairn', element: 'Venus', tier: '2', evolvedFrom: 'pebble' };
export const SPIRITS = { [PEBBLE.id]: PEBBLE, [CAIRN.id]: CAIRN };
`,
  ...Object.fromEntries(range(REGIONS).map((at) => [`src/data/quests/r${at}.js`, region(at)])),
  'src/data/quests/regions.js': `${lines(REGIONS, (at) => `import { meta as r${at} } from './r${at}.js'`)}

export const regions = [${range(REGIONS)
    .map((at) => `r${at}`)
    .join(', ')}]
`,
  'src/data/quests/index.js': `${lines(REGIONS, (at) => `import { nodes as r${at}Nodes } from './r${at}.js'`)}

export { regions } from './regions.js'

export const questNodes = {
${lines(REGIONS, (at) => `  ...r${at}Nodes,`)}
}
`,
  'src/data/questNodes.js': "export * from './quests/index.js'\n",
  ...Object.fromEntries(
    ['cave', 'forest'].map((name, half) => [
      `src/data/enemies/${name}.js`,
      `export const enemies = {\n${lines(FOES / 2, (each) => {
        const at = each + (half * FOES) / 2;
        return `  foe_${at}: { id: 'foe_${at}', name: 'Foe ${at}', stats: { hp: ${20 + at}, atk: 4 }, drops: [{ itemId: '${at % 2 ? 'pearl' : 'elixir'}', chance: 0.05, min: 1, max: 2 }] },`;
      })}\n}\n`,
    ]),
  ),
  ...Object.fromEntries(
    CONTENT.heroes.map((id, at) => [
      `src/data/heroes/${at + 1}star/${id}.js`,
      `export const ${id} = { id: '${id}', name: 'Hero ${at}', stars: ${at + 1}, skillId: '${spell(at)}', home: '${at ? 'mill' : 'mine'}' }\n`,
    ]),
  ),
  'public/data/towns/mill.json': { slug: 'mill', name: 'Mill', people: 40 },
  'public/data/towns/mine.json': { slug: 'mine', name: 'Mine', people: 90 },
  'public/data/shops.json': {
    version: 3,
    shops: [
      { id: 'general', name: 'General store', stock: ['tonic', 'pearl', 'ether'] },
      { id: 'smith', name: 'Smith', stock: ['club', 'mail'] },
    ],
  },
};

const TABLE = "[{ id: 'a', name: 'A', hp: 1, atk: 2 }, { id: 'b', name: 'B', hp: 2, atk: 3 }]";

/** Files that hold tables and are no content, with a word of the reason. */
export const NOT_CONTENT: Record<string, [reason: string, text: string | object]> = {
  'src/data/__tests__/units.test.ts': ['tests', `export const CASES = ${TABLE};`],
  'test/sample-foes.js': ['tests', `export default ${TABLE};`],
  'dist/assets/index.js': ['build output', `export const E = ${TABLE};`],
  'src/data/enums.js': ['build output', `export const E = ${TABLE};`],
  'src/components/Tabs.tsx': [
    'interface',
    "export const PAGES = [{ id: 'map', label: 'Map', icon: 'm' }, { id: 'bag', label: 'Bag', icon: 'b' }];\nexport const Tabs = () => <nav />;",
  ],
  'src/constants.ts': [
    'interface',
    "export const RARITY_STYLES = { common: { name: 'Common', color: '#999' }, rare: { name: 'Rare', color: '#09f' } };",
  ],
  'src/data/uiConstants.js': ['interface', "export const HUD_COLORS = { hp: '#f00', mp: '#00f' }"],
  'src/state/save.ts': ['save data', `export const DEFAULT_SAVE = { gold: 0, party: ${TABLE} };`],
  'saves/slot1.json': ['save data', { party: [{ id: 'ash', level: 3, hp: 9 }] }],
  'public/progress.json': ['save data', { savedAt: 1, party: [{ id: 'ash', level: 3, hp: 9 }] }],
  'public/maps/cave.json': [
    'map or art tool',
    { tilewidth: 16, layers: [{ id: 1, name: 'Floor', data: [1] }] },
  ],
  'package.json': ['configuration', { name: 'marsh', type: 'module' }],
};

/** A game that keeps its data in every way that real ones do, and has no fault. */
export function adoptableGame() {
  const game = new Folder().write('tsconfig.json', { compilerOptions: { paths: { '@/*': ['./src/*'] } } });
  for (const [path, text] of Object.entries(content)) game.write(path, text);
  for (const [path, [, text]] of Object.entries(NOT_CONTENT)) game.write(path, text);
  return game.write(
    'src/main.ts',
    "import { UNITS } from '@/data/units';\nfor (const unit of UNITS) unit.hp *= 2;\nconsole.log(UNITS.length);\n",
  );
}
