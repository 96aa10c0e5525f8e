import type { ReactElement } from 'react';
import { suggestionsFor } from '../../../shared/project/terms';
import { useProject } from '../../state/live';
import { Picker } from '../../ui/Picker';

interface Props {
  label: string;
  kind: string;
  id?: string;
  placeholder?: string;
  autoFocus?: boolean;
  onPick: (id: string) => void;
}

/** Chooses a record, outside any form. */
export function RecordPicker({ kind, id = '', ...picker }: Props): ReactElement {
  const project = useProject();
  return (
    <Picker
      {...picker}
      text={project.catalog.find(kind, id)?.title ?? id}
      suggestions={() => suggestionsFor(project, { type: 'reference', label: picker.label, kind })}
    />
  );
}
