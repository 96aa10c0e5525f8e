import { memo, type ReactElement } from 'react';
import { useSelected } from '../state/live';
import { elementColour, typeIcon } from './term-looks';

interface Props {
  vocabulary: string;
  value: string;
}

function useListed(vocabulary: string): Iterable<string> | undefined {
  return useSelected(({ project }) => project.settings.vocabulary.get(vocabulary))?.values();
}

/** The colour that `TermMark` gives an element, for borders and charts. */
export function useElementColour(value: string, vocabulary = 'elements'): string {
  return elementColour(value, useListed(vocabulary));
}

const DOT = {
  display: 'inline-block',
  width: 10,
  height: 10,
  marginInline: 4,
  flex: 'none',
  borderRadius: '50%',
};
const ICON = { fontSize: 15, mx: 0.25, flex: 'none', color: 'text.secondary', verticalAlign: 'text-bottom' };

/** An element's colour or a type's icon. It is decoration: always put the value's name beside it. */
export const TermMark = memo(function TermMark({ vocabulary, value }: Props): ReactElement | null {
  const listed = useListed(vocabulary);
  if (vocabulary === 'types') {
    const Icon = typeIcon(value, listed);
    return <Icon sx={ICON} />;
  }
  if (vocabulary !== 'elements' && vocabulary !== 'djinnElements') return null;
  return <span style={{ ...DOT, background: elementColour(value, listed) }} />;
});

/** A vocabulary value's name with its mark. */
export function Term({ vocabulary, value }: Props): ReactElement {
  return (
    <span style={{ display: 'inline-flex', alignItems: 'center', whiteSpace: 'nowrap' }}>
      <TermMark vocabulary={vocabulary} value={value} />
      {value}
    </span>
  );
}
