import { choice, flag, group, list, map, number, term, text, variants } from '../fields';
import { KIND_NAMES } from '../base/vocabularies';
import type { z } from '../base/zod';

export const OWN_FIELDS = 'ownFields';
export const OWN_KINDS = 'ownKinds';
/** How many groups can be written one inside another. `inside` reaches any deeper. */
export const GROUP_DEPTH = 2;

export const typeNames = {
  text: 'One line of text.',
  longText: 'Text of several lines.',
  number: 'A number, with limits if you like.',
  boolean: 'Yes or no.',
  choice: 'One of a fixed set of words.',
  reference: 'The id of another record. It is checked, and follows a rename.',
  list: 'Any number of values of one type.',
  group: 'Several fields that belong together.',
} as const;

export type DeclaredType = keyof typeof typeNames;

const playerFacing = flag('Players read it', "Lists it with the game's texts, for proofreading.").optional();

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
  reference: { kind: term('Refers to', 'The kind of record that it names.', KIND_NAMES) },
};

function typed(
  label: string,
  options: Partial<Record<DeclaredType, z.ZodRawShape>>,
  named: z.ZodRawShape,
): z.ZodType {
  const { key, inside, ...others } = named;
  const groups: z.ZodObject[] = Object.entries(options).map(([type, shape]) =>
    group(label, undefined, {
      ...(key && { key }),
      type: choice('Type', typeNames[type as DeclaredType], [type]),
      ...others,
      ...shape,
      ...(inside && { inside }),
    }),
  );
  return variants(label, undefined, 'type', groups as [z.ZodObject, ...z.ZodObject[]]);
}

const naming = {
  key: text('Key', 'Its name in the files.'),
  label: text('Label', 'Its name in forms. By default it is made from the key.').optional(),
  help: text('Help text', 'Shown under its box.').optional(),
  required: flag('Required', 'A record without it has an error.').optional(),
};

function fieldList(depth: number, placing: z.ZodRawShape = {}): z.ZodType {
  const groups = depth > 0 && { group: { fields: fieldList(depth - 1) } };
  const item = typed('Each item', { ...scalarOptions, ...groups }, {});
  const field = typed('Field', { ...scalarOptions, list: { item }, ...groups }, { ...naming, ...placing });
  return list('Fields', undefined, field);
}

export const declaredFields = fieldList(GROUP_DEPTH, {
  inside: text(
    'Inside the group',
    'Puts it in a group or a list of groups that the kind has, such as effects.',
  ).optional(),
});

export const ownFields = map(
  'Own fields',
  'Fields that your game adds to a kind. They get forms, columns and checks.',
  term('Kind', undefined, KIND_NAMES),
  declaredFields,
);
