import {
  choice,
  either,
  flag,
  group,
  list,
  map,
  number,
  recursiveVariants,
  term,
  text,
  variants,
} from '../fields';
import { KIND_NAMES } from '../base/vocabularies';
import type { z } from '../base/zod';

export const OWN_FIELDS = 'ownFields';
export const OWN_KINDS = 'ownKinds';

export const typeNames = {
  text: 'One line of text.',
  longText: 'Text of several lines.',
  number: 'A number, with limits if you like.',
  boolean: 'Yes or no.',
  choice: 'One of a fixed set of words.',
  reference: 'The id of another record. It is checked, and follows a rename.',
  picture: 'The path of a picture file. It is shown, and a missing one is a warning.',
  colour: 'A colour, such as #102030. It gets a swatch.',
  list: 'Any number of values of one type.',
  group: 'Several fields that belong together.',
  map: 'Values of one type, under keys that the game chooses.',
} as const;

export type DeclaredType = keyof typeof typeNames;

const playerFacing = flag('Players read it', "Lists it with the game's texts, for proofreading.").optional();

const kindList = (label: string, help: string): z.ZodOptional =>
  list(label, help, term('Kind', undefined, KIND_NAMES)).optional();

const nullable = flag('Null allowed', 'It may hold null in place of a value.').optional();

const scalarOptions = {
  text: { playerFacing },
  longText: { playerFacing },
  number: {
    min: number('Least').optional(),
    max: number('Most').optional(),
    unit: text('Unit', 'Shown beside it. With "chance" it runs from 0 to 1.').optional(),
    integer: flag('Whole number', 'Refuses fractions.').optional(),
  },
  boolean: {},
  choice: { options: list('Options', 'The words to choose from.', term('Option', undefined, 'options')) },
  reference: {
    kind: term('Refers to', 'The kind of record that it names.', KIND_NAMES).optional(),
    kinds: kindList('Or to any of', 'For several kinds. An id that two of them have means the first.'),
    integer: flag('Written as a number', 'Unless this is set, it goes by the ids of the kind.').optional(),
    none: list(
      'Values that mean none',
      'Such as 0. They name no record, and are not checked.',
      either('Value', undefined, [number('Number'), text('Text')]),
    ).optional(),
  },
  picture: {
    from: text('Paths start from', 'A folder, relative to the project, such as ../public.').optional(),
  },
  colour: {},
};

function typed(label: string, { key, inside, ...others }: z.ZodRawShape): z.ZodObject[] {
  const options: Record<DeclaredType, z.ZodRawShape> = {
    ...scalarOptions,
    list: { item },
    group: { fields: list('Fields', undefined, innerField) },
    map: { keyKinds: kindList('Keys are ids of', 'Makes each key a reference.'), item },
  };
  return Object.entries(options).map(([type, shape]) =>
    group(label, undefined, {
      ...(key && { key }),
      type: choice('Type', typeNames[type as DeclaredType], [type]),
      ...others,
      nullable,
      ...shape,
      ...(inside && { inside }),
    }),
  );
}

const naming = {
  key: text('Key', 'Its name in the files.'),
  label: text('Label', 'Its name in forms. By default it is made from the key.').optional(),
  help: text('Help text', 'Shown under its box.').optional(),
  required: flag('Required', 'A record without it has an error.').optional(),
};

const item: z.ZodType = recursiveVariants('Each item', 'type', () => typed('Each item', {}));
const innerField: z.ZodType = recursiveVariants('Field', 'type', () => typed('Field', naming));

const inside = text(
  'Inside the group',
  'Puts it in a group or a list of groups that the kind has, such as effects.',
).optional();

/** Only a record itself has formulas, and not a group or a list inside it. */
const formulaField = group('Field', undefined, {
  key: naming.key,
  type: choice('Type', 'Worked out from other fields, and never stored.', ['formula']),
  label: naming.label,
  help: naming.help,
  formula: text('Formula', 'Such as stats.hp + stats.atk.'),
  unit: text('Unit', 'Shown beside it.').optional(),
  exported: flag('Exported', 'Adds its value to each exported record.').optional(),
});

export const declaredFields = list(
  'Fields',
  undefined,
  variants('Field', undefined, 'type', [
    ...typed('Field', { ...naming, inside }),
    formulaField,
  ] as z.ZodObject[] as [z.ZodObject]),
);

export const ownFields = map(
  'Own fields',
  'Fields that your game adds to a kind. They get forms, columns and checks.',
  term('Kind', undefined, KIND_NAMES),
  declaredFields,
);
