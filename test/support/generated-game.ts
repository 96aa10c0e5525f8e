import fc from 'fast-check';

/** Small games in TypeScript, in every style and shape of table that real ones have. */
export const gameStyles = fc.record({
  quote: fc.constantFrom("'", '"'),
  semicolon: fc.constantFrom(';', ''),
  indent: fc.constantFrom('  ', '    ', '\t'),
  lineEnding: fc.constantFrom('\n', '\r\n'),
  trailingComma: fc.boolean(),
  isMultiline: fc.boolean(),
  helper: fc.boolean(),
  moves: fc.constantFrom('constants', 'keyed', 'regions', 'files'),
  units: fc.constantFrom('list', 'keyed', 'grouped'),
});

export type GameStyle = typeof gameStyles extends fc.Arbitrary<infer Style> ? Style : never;

const TYPES = `export interface Move { id: string; power: number; wait?: number; effect?: string; tags: string[]; stats?: { cost: number; range?: number }; note?: string }
export interface Unit { id: string; hp: number; moves: (Move & { from: number })[]; tags: string[]; stats?: { cost: number; range?: number }; note?: string }
export const Effect = { DAZED: 'dazed', SOAKED: 'soaked' } as const;
export const SLOW = 4;
export const CHEAP = { cost: 1, range: 2 };
export const define = <T>(value: T): T => value;
`;

export function generatedGame(style: GameStyle) {
  const { quote, semicolon, indent, lineEnding, trailingComma, isMultiline, helper } = style;
  const block = (open: string, entries: string[], close: string, isTall = true) =>
    isTall
      ? `${open}\n${entries.map((each, at) => indent + each.replaceAll('\n', `\n${indent}`).replace(/( \/\/.*)?$/, at < entries.length - 1 || trailingComma ? ',$1' : '$1')).join('\n')}\n${close}`
      : `${open} ${entries.map((each) => each.replace(/ \/\/ (.*)$/, ' /* $1 */')).join(', ')} ${close}`;
  const object = (...fields: string[]) => block('{', fields, '}', isMultiline);
  const record = (type: string, ...fields: string[]) =>
    helper ? `define<${type}>(${object(...fields)})` : object(...fields);
  const moves = {
    jab: record(
      'Move',
      "id: 'jab'",
      'power: 6 * 2 // kept 1',
      'wait: SLOW',
      "tags: ['quick', 'light']",
      'stats: CHEAP',
    ),
    sap: record('Move', "id: 'sap'", 'power: 3', 'wait: SLOW', 'effect: Effect.SOAKED', 'tags: []'),
    'ice-spike': record(
      'Move',
      "id: 'ice-spike'",
      'power: 20',
      "tags: ['cold']",
      'stats: { ...CHEAP, range: 5 }',
    ),
  };
  const nameOf = (id: string) => id.toUpperCase().replace('-', '_');
  const keyed = (id: string, code: string) => `${id.includes('-') ? `'${id}'` : id}: ${code}`;
  const head = (from: string) =>
    `// kept 2\nimport { CHEAP, define, Effect, SLOW, type Move, type Unit } from '${from}types.js';\n`;
  const table = (entries: string[]) =>
    `export const MOVES: Record<string, Move> = ${block('{', entries, '}')};\n`;
  const all = Object.entries(moves);
  const files: Record<string, string> = { 'types.ts': TYPES };
  const helpers = '\n// kept 3\nexport const moveById = (id: string) => MOVES[id];\n';
  const listed = all.map(([id]) => keyed(id, nameOf(id)));
  if (style.moves === 'constants')
    files['moves.ts'] =
      `${head('./')}\n${all.map(([id, code]) => `export const ${nameOf(id)}: Move = ${code};\n`).join('\n')}\n${table(listed)}`;
  if (style.moves === 'keyed')
    files['moves.ts'] = `${head('./')}\n${table(all.map(([id, code]) => keyed(id, code)))}`;
  if (style.moves === 'regions') {
    files['north.ts'] = `${head('./')}\n${table(all.slice(0, 2).map(([id, code]) => keyed(id, code)))}`;
    files['south.ts'] = `${head('./')}\n${table(all.slice(2).map(([id, code]) => keyed(id, code)))}`;
    files['moves.ts'] =
      `${head('./')}import { MOVES as NORTH } from './north.js';\nimport { MOVES as SOUTH } from './south.js';\n\n${table(['...NORTH', '...SOUTH'])}`;
  }
  if (style.moves === 'files') {
    for (const [id, code] of all)
      files[`moves/${id}.ts`] =
        `import { CHEAP, define, Effect, SLOW, type Move } from '../types.js';\n\nexport const ${nameOf(id)}: Move = ${code};\n`;
    files['moves.ts'] =
      `${head('./')}${all.map(([id]) => `import { ${nameOf(id)} } from './moves/${id}.js';\n`).join('')}\n${table(listed)}`;
  }
  files['moves.ts'] += helpers;

  const units = {
    newt: record(
      'Unit',
      "id: 'newt'",
      'hp: 12 // kept 4',
      "moves: [{ ...MOVES.jab!, from: 1 }, { ...MOVES['ice-spike']!, from: 3 }]",
      "tags: ['wet']",
      'stats: CHEAP',
    ),
    toad: record(
      'Unit',
      "id: 'toad'",
      'hp: 20',
      'moves: [{ ...MOVES.jab!, from: 4, power: 9 }]',
      "tags: ['wet', 'big', 'slow']",
    ),
    moth: record('Unit', "id: 'moth'", 'hp: 4', 'moves: []', 'tags: []'),
  };
  const entries = Object.entries(units).map(([id, code]) =>
    style.units === 'list' ? code : keyed(id, code),
  );
  const value = {
    list: `${block('[', entries, ']')} satisfies Unit[]`,
    keyed: `${block('{', entries, '}')} satisfies Record<string, Unit>`,
    grouped: `${block('{', [`marsh: ${block('{', entries.slice(0, 2), '}')}`, `wood: ${block('{', entries.slice(2), '}')}`], '}')} satisfies Record<string, Record<string, Unit>>`,
  }[style.units];
  files['units.ts'] =
    `${head('./')}import { MOVES } from './moves.js';\n\n/* kept 5 */\nexport const UNITS = ${value};\n`;

  const styled = (text: string) =>
    text.replaceAll("'", quote).replace(/;$/gm, semicolon).replaceAll('\n', lineEnding);
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [`src/${name}`, styled(text)]));
}
