import { flag, group, map, text } from '../fields';

export const imports = map(
  'Imports',
  'What earlier imports of each kind were told. The next import does the same.',
  text('Kind'),
  group('Import', undefined, {
    map: map(
      'Remaps',
      'From a name in the file to a field. An empty field leaves it out.',
      text('Name in the file'),
      text('Field'),
    ).optional(),
    idField: text('Id field', 'The field of the file that gives each record its id.').optional(),
    leaveOutUnreadable: flag(
      'Leave out unreadable fields',
      'Take a record without its methods and other code.',
      { fallback: false },
    ).optional(),
  }),
);
