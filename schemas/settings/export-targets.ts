import { address, choice, flag, group, list, map, text } from '../fields';

const kindName = address('Kind');

export const exportTarget = group(
  'Target',
  undefined,
  {
    name: text('Name', 'Picks this target on the command line.'),
    out: text('Folder', 'Relative to the project. One outside it needs your say-so.'),
    format: choice(
      'Format',
      'JSON, YAML, or ES modules in JavaScript or TypeScript.',
      ['json', 'yaml', 'js', 'ts'],
      'json',
    ).optional(),
    shape: choice(
      'Shape',
      'Records as an array, or as an object keyed by id.',
      ['array', 'byId'],
      'array',
    ).optional(),
    bundle: text(
      'Bundle',
      'The name of one file for everything. Empty gives a file for each kind.',
    ).optional(),
    minify: flag('Minify', 'Leave out all spacing.').optional(),
    undoRemaps: flag(
      'Undo remaps',
      'Writes the fields that imports moved under their first names.',
    ).optional(),
    types: flag('TypeScript types', 'With unions of your ids and vocabularies.').optional(),
    schemas: flag('JSON Schemas', 'One for each exported kind.').optional(),
    bossTables: flag('Boss tables', 'Every level worked out, so that the game needs no formula.').optional(),
    testVectors: flag(
      'Test vectors',
      'Inputs with their results, for an engine in another language.',
    ).optional(),
    fileNames: map('File names', 'By kind, without the extension.', kindName, text('File name')).optional(),
    exportNames: map(
      'Export names',
      "By kind: a module's export, or a bundle's key.",
      kindName,
      text('Export name'),
    ).optional(),
    gameSchemas: map(
      "The game's schemas",
      'By kind: a JSON Schema file in the project that each record must match.',
      kindName,
      text('Schema file'),
    ).optional(),
  },
  { initial: { name: 'game', out: 'export' } },
);

export const exportTargets = list(
  'Export targets',
  'Where and how a bare export writes. Without one, it asks for a folder.',
  exportTarget,
  { unique: ['name', 'out'] },
);
