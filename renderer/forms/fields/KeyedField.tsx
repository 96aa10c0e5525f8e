import MoreVertIcon from '@mui/icons-material/MoreVert';
import { IconButton, MenuItem } from '@mui/material';
import { useMemo, type ReactElement } from 'react';
import type { Field } from '../../../schemas/fields/descriptor';
import type { Path } from '../../../schemas/base/json-value';
import { openDialog } from '../../state/app-state';
import { useMenu } from '../../ui/use-menu';
import { useForm, useWords, type FieldProps } from '../parts/form';
import { Child } from '../parts/nested';
import { KeyDialog } from './KeyDialog';

export const ANY: Field = { type: 'any', label: 'Value' };

function KeyMenu({ path, label, keyField }: { path: Path; label: string; keyField?: Field }): ReactElement {
  const form = useForm();
  const { opener, menu } = useMenu();
  const name = String(path.at(-1));
  return (
    <>
      <IconButton aria-label={`Rename or remove ${label}`} {...opener} sx={{ px: 0.25 }}>
        <MoreVertIcon sx={{ fontSize: 16 }} />
      </IconButton>
      {menu([
        <MenuItem
          key="rename"
          onClick={() =>
            openDialog(
              <KeyDialog form={form} parent={path.slice(0, -1)} keyField={keyField} renaming={name} />,
            )
          }
        >
          Rename…
        </MenuItem>,
        <MenuItem key="remove" onClick={() => form.set(path, undefined)}>
          Remove
        </MenuItem>,
      ])}
    </>
  );
}

interface Props {
  parent: FieldProps;
  name: string;
  field: Field;
  keyField?: Field;
}

/** A value under a name that the author chose: an entry of a map, or an unknown field. */
export function KeyedField({ parent, name, field, keyField }: Props): ReactElement {
  const label = useWords(keyField ?? ANY, name);
  const labelled = useMemo(() => ({ ...field, label, help: undefined }), [field, label]);
  return (
    <Child
      parent={parent}
      step={name}
      field={labelled}
      actions={<KeyMenu path={[...parent.path, name]} label={label} keyField={keyField} />}
    />
  );
}
