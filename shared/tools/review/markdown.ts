import { formatPath } from '../../../schemas/base/json-value';
import { pluralize } from '../../base/wording';
import { describeFigure } from './effect';
import { describeChange } from './records';
import type { Review } from './review';

/** A comment on a pull request has a size limit, and so has a reader's patience. */
const MOST_ROWS = 100;

/** A project's text stays text: no markup, link, mention or table break comes out of it. */
function plain(text: string): string {
  return text
    .replace(/\p{Cc}/gu, ' ')
    .replace(/[\\`*[\]<>|~&$#]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')
    .replace(/@|:(?=\/\/)|(?<=www)\./gi, '$&\u200b');
}

function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const lines = [header, header.map(() => '---'), ...rows.slice(0, MOST_ROWS)].map(
    (cells) => `| ${cells.map(plain).join(' | ')} |`,
  );
  const more = rows.length > MOST_ROWS ? `\n\nAnd ${pluralize(rows.length - MOST_ROWS, 'more row')}.` : '';
  return lines.join('\n') + more;
}

export function reviewAsMarkdown(ref: string, { records, effects, notes }: Review): string {
  const heading = `## Content changes since ${plain(ref)}`;
  if (records.length === 0) return `${heading}\n\nNo record has changed.`;
  const recordRows = records.flatMap(({ kind, id, change, fields }) =>
    fields.length === 0
      ? [[`${kind}/${id}`, change, '', '']]
      : fields.map((field) => {
          const { before, after } = describeChange(field);
          return [`${kind}/${id}`, formatPath(field.path), before, after];
        }),
  );
  const effectRows = effects.map((effect) => [
    `${effect.kind}/${effect.id}`,
    effect.label,
    ...describeFigure(effect),
  ]);
  return [
    heading,
    `### ${pluralize(records.length, 'record')}`,
    table(['Record', 'Change', 'Before', 'After'], recordRows),
    '### Effect on play, largest first',
    effects.length === 0 ? 'None was found.' : table(['Record', 'Figure', 'Before', 'After'], effectRows),
    ...notes.map(plain),
  ].join('\n\n');
}
