import type { ReactElement } from 'react';
import type { FieldLocation } from '../../shared/core/editing/mentions';
import type { Suggestion } from '../../shared/core/project/terms';
import { pluralize } from '../../shared/base/wording';
import { MessageAlert } from '../parts/MessageAlert';
import { Picker } from '../ui/Picker';
import { Section } from '../ui/Section';
import { PlaceList } from './PlaceList';

interface Props {
  /** Such as "monster" or "element". */
  what: string;
  uses: readonly FieldLocation[];
  /** Why there may be more uses than these. */
  doubt: string | undefined;
  heirs: () => readonly Suggestion[];
  heirTitle: string | undefined;
  onChoose: (heir: string | undefined) => void;
}

/** The uses of something that is about to go, with a box for what takes its place. */
export function Reassignment({ what, uses, doubt, heirs, heirTitle = '', onChoose }: Props): ReactElement {
  return (
    <>
      {doubt !== undefined && <MessageAlert severity="warning" text={doubt} />}
      {uses.length > 0 && (
        <>
          <Picker
            autoFocus
            label="Reassign these uses to"
            text={heirTitle}
            helperText={`Without another ${what}, each use becomes an error to mend later.`}
            suggestions={heirs}
            onPick={onChoose}
            onClear={() => onChoose(undefined)}
          />
          <Section title={`Used in ${pluralize(uses.length, 'place')}`}>
            <PlaceList places={uses} />
          </Section>
        </>
      )}
    </>
  );
}
