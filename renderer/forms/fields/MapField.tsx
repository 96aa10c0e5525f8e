import { useMemo, type ReactElement } from 'react';
import type { FieldOf } from '../../../schemas/fields/descriptor';
import { isObject } from '../../../schemas/base/json-value';
import { suggestionsFor } from '../../../shared/core/project/terms';
import { optionInWords } from '../../../shared/core/labels/option-words';
import { openDialog } from '../../state/app-state';
import { useSelected } from '../../state/live';
import { AddButton } from '../parts/AddButton';
import { FieldGrid } from '../parts/FieldFrame';
import { FieldSection } from '../parts/FieldSection';
import { useForm, type FieldProps } from '../parts/form';
import { Child } from '../parts/nested';
import { KeyDialog } from './KeyDialog';
import { KeyedField } from './KeyedField';

export function MapField(props: FieldProps<FieldOf<'map'>>): ReactElement {
  const { field, value, path, actions } = props;
  const form = useForm();
  // A map keyed by another record's parts has a box for each of them, filled or not.
  const isByPart = field.key.type === 'part';
  const partNames = useSelected(({ project }) =>
    JSON.stringify(isByPart ? suggestionsFor(project, field.key, form.record).map((part) => part.value) : []),
  );
  const parts = useMemo(
    () =>
      new Map(
        (JSON.parse(partNames) as string[]).map((name) => [
          name,
          { ...field.value, label: optionInWords(name), optional: true },
        ]),
      ),
    [field, partNames],
  );
  const others = Object.keys(isObject(value) ? value : {}).filter((key) => !parts.has(key));
  const add = !isByPart && (
    <AddButton
      label={`Add to ${field.label}`}
      onClick={() =>
        openDialog(<KeyDialog form={form} parent={path} keyField={field.key} valueField={field.value} />)
      }
    />
  );
  return (
    <FieldSection
      {...props}
      actions={
        <>
          {add}
          {actions}
        </>
      }
    >
      {parts.size + others.length > 0 && (
        <FieldGrid
          sx={
            field.value.type === 'number'
              ? { gridTemplateColumns: 'repeat(auto-fill, minmax(124px, 1fr))' }
              : undefined
          }
        >
          {Array.from(parts, ([name, part]) => (
            <Child key={name} parent={props} step={name} field={part} />
          ))}
          {others.map((key) => (
            <KeyedField key={key} parent={props} name={key} field={field.value} keyField={field.key} />
          ))}
        </FieldGrid>
      )}
    </FieldSection>
  );
}
