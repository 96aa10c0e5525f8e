import { flag, group, list, text, worded } from '../fields';
import { declaredFields } from './declarations';

export const ownKinds = list(
  'Own kinds',
  'Kinds of record that your game adds. Removing one leaves its files where they are.',
  group('Kind', undefined, {
    name: text('Folder', 'Names its folder and its exported file.'),
    singular: text('Singular', 'Such as Relic.').optional(),
    plural: text('Plural', 'Shown in the sidebar.').optional(),
    about: text('About', 'One sentence on what it is.').optional(),
    exported: flag('Exported', 'Otherwise it stays in the editor.', { fallback: true }).optional(),
    idField: text('Id field', 'The field that tells its records apart, if that is not id.').optional(),
    knownBy: worded('Known by', 'For records that hold no id.', {
      key: 'Their key',
      position: 'Their position',
    }).optional(),
    fields: declaredFields.optional(),
    drops: list(
      'Drops',
      'Lists whose entries are drops, which makes each record a source of those items.',
      group('Drop list', undefined, {
        list: text('List', 'The key of the list, such as loot.'),
        item: text('Item field', 'The reference to what drops.'),
        chance: text('Chance field', 'A number from 0 to 1.'),
        min: text('Count field', 'The count, or the fewest.').optional(),
        max: text('Most field', 'The most, where the count is a range.').optional(),
      }),
    ).optional(),
  }),
);
