import type { ReactElement } from 'react';
import type { Entry } from '../../shared/core/project/entry';
import { currentWorkspace } from '../state/app-state';
import { Picker, type PickerProps } from './Picker';

interface Props extends Pick<PickerProps, 'label' | 'placeholder' | 'helperText' | 'hideLabel'> {
  kind: string;
  /** Without it the box stays empty, for a picker that adds to something. */
  chosen?: Entry;
  offers?: (entry: Entry) => boolean;
  /** The wording of an extra first option, which picks nothing. */
  none?: { label: string; onPick: () => void };
  onPick: (entry: Entry) => void;
}

/** Picks a record, for a choice that is not a field of another. */
export function RecordPicker({
  kind,
  chosen,
  offers = () => true,
  none,
  onPick,
  ...box
}: Props): ReactElement {
  const { catalog } = currentWorkspace().project;
  return (
    <Picker
      {...box}
      text={chosen?.title ?? none?.label ?? ''}
      suggestions={() => [
        ...(none ? [{ value: '', title: none.label }] : []),
        ...catalog
          .all(kind)
          .filter(offers)
          .map(({ id, title }) => ({ value: id, title })),
      ]}
      onClear={none?.onPick}
      onPick={(id) => {
        const entry = catalog.find(kind, id);
        if (entry) onPick(entry);
        else none?.onPick();
      }}
    />
  );
}
