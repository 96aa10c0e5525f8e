import { quoted } from '../../base/wording';
import type { Finding } from '../../core/problems/problem';
import type { CheckContext } from '../../core/project/check-context';
import { optionInWords } from '../../core/labels/option-words';

/** How a message speaks of records and of stored values. */
export interface Naming {
  /** `stored` is what a command prints, where that is not the quoted id. */
  record: (kind: { name: string }, id: string, stored?: string) => string;
  value: (value: string, stored?: string) => string;
  /** Any other words that differ. */
  either: (inWords: string, stored: string) => string;
}

const AS_STORED: Naming = {
  record: (_kind, id, stored = quoted(id)) => stored,
  value: (value, stored = quoted(value)) => stored,
  either: (_inWords, stored) => stored,
};

/** Says a message twice: with ids for commands, and with names for the window. */
export function worded(
  context: CheckContext,
  say: (name: Naming) => string,
): Pick<Finding, 'message' | 'inWords'> {
  const inWords = say({
    record(kind, id) {
      const title = context.find(kind, id)?.title ?? id;
      return title === id ? quoted(id) : `“${title}”`;
    },
    value: (value) => `“${optionInWords(value)}”`,
    either: (words) => words,
  });
  return { message: say(AS_STORED), inWords };
}
