import type { ReactElement } from 'react';
import type { Kind } from '../../../shared/core/project/kind';
import { recordKinds } from '../../../shared/core/project/settings';
import { useProject } from '../../state/live';
import { SelectBox } from '../../ui/SelectBox';

/** The kind of that name, or else the first. */
export function useKind(name: string | undefined): Kind {
  const kinds = recordKinds(useProject().settings.registry);
  return (kinds.find((kind) => kind.name === name) ?? kinds[0]) as Kind;
}

/** No kind has this name, since a folder's cannot hold a space. */
export const NEW_KIND = 'new kind';

interface Props {
  label: string;
  kind: Kind;
  onChange: (name: string) => void;
  /** Offers `NEW_KIND`, and says whether it is chosen. */
  isNew?: boolean;
}

export function KindSelect({ label, kind, onChange, isNew }: Props): ReactElement {
  const kinds = recordKinds(useProject().settings.registry).map(
    ({ name, plural }) => [name, plural] as const,
  );
  return (
    <SelectBox
      label={label}
      value={isNew ? NEW_KIND : kind.name}
      options={isNew === undefined ? kinds : [[NEW_KIND, 'A new kind'], ...kinds]}
      onChange={onChange}
    />
  );
}
