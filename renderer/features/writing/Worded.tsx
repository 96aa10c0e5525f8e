import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { Wording } from '../../../shared/tools/texts/phrases';

const FALLBACK = { textDecoration: 'underline dotted', textUnderlineOffset: 3 };

interface Props {
  wording: Wording;
  /** What stands in for placeholders that are no text, such as a link for `{build}`. */
  fillings?: ReadonlyMap<string, ReactNode>;
}

/** A text in the reader's language. What has no translation yet is shown as written, and marked. */
export function Worded({ wording, fillings }: Props): ReactElement {
  return (
    <>
      {wording.map(({ text, isFallback }, at) => (
        <Fragment key={at}>
          {fillings?.get(text) ??
            (isFallback ? (
              <span title="Not translated yet" style={FALLBACK}>
                {text}
              </span>
            ) : (
              text
            ))}
        </Fragment>
      ))}
    </>
  );
}
