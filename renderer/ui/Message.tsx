import type { ReactElement } from 'react';

/** Shows a message's `quoted` parts as code. Everything in it stays text. */
export function Message({ text }: { text: string }): ReactElement {
  return <>{text.split('`').map((part, at) => (at % 2 === 1 ? <code key={at}>{part}</code> : part))}</>;
}
