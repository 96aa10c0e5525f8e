import { flag, group, text } from '../fields';

/**
 * One text in one language. Git merges two edits only if a line lies between them, so the order keeps
 * apart what a rename changes, what a reordering changes, and what a translator does.
 */
export const translation = group('Translation', 'One text of a record in another language.', {
  record: text('Record', "The record's id."),
  kind: text('Kind'),
  field: text('Field', 'Where the record held the text, such as hints[0].text.'),
  marks: text('Marks', 'Hashes by which the text is recognised after a hand edit.').optional(),
  unattached: flag('Unattached', 'Its text is gone, and it must not pass to another.').optional(),
  source: text('Source text', 'What was translated.', { long: true }),
  text: text('Translation', undefined, { long: true }),
  stale: flag('Needs review', 'It is stale whatever its source says.').optional(),
});
