import { useMemo, type ReactElement } from 'react';
import { blank } from '../../../schemas/fields/blank';
import type { FieldOf } from '../../../schemas/fields/descriptor';
import { resolve } from '../../../schemas/fields/walk';
import { isObject, valueAt } from '../../../schemas/base/json-value';
import { switchVariant } from '../../../shared/core/editing/values';
import { AddButton } from '../parts/AddButton';
import { FieldGrid } from '../parts/FieldFrame';
import { FieldSection } from '../parts/FieldSection';
import { problemsUnder, useForm, type FieldProps } from '../parts/form';
import { Child } from '../parts/nested';
import { ANY, KeyedField } from './KeyedField';
import { RemoveGroupButton } from './RemoveGroupButton';
import { ChoiceField } from './ScalarFields';

type Props = FieldProps<FieldOf<'group' | 'variants'>>;

/** A group's fields without its heading. Keys that the schema does not know follow the others. */
function GroupFields(props: Props): ReactElement {
  const { field, value, path, problems } = props;
  const form = useForm();
  const tag = field.type === 'variants' ? valueAt(value, [field.tag]) : undefined;
  const { fields } = useMemo(
    () => resolve(field, field.type === 'variants' ? { [field.tag]: tag ?? null } : {}) as FieldOf<'group'>,
    [field, tag],
  );
  const unknown = Object.keys(isObject(value) ? value : {}).filter((key) => !Object.hasOwn(fields, key));
  return (
    <FieldGrid>
      {Object.entries(fields).map(([key, child]) =>
        field.type === 'variants' && key === field.tag && child.type === 'choice' ? (
          <ChoiceField
            key={key}
            field={child}
            value={tag}
            path={[...path, key]}
            problems={problemsUnder(problems, [...path, key])}
            onChoose={(chosen) =>
              form.reshape([...path, key], (group) => switchVariant(field, group, chosen))
            }
          />
        ) : (
          <Child key={key} parent={props} step={key} field={child} />
        ),
      )}
      {unknown.map((key) => (
        <KeyedField key={key} parent={props} name={key} field={ANY} />
      ))}
    </FieldGrid>
  );
}

export function GroupField(props: Props): ReactElement {
  const { field, value, path, actions } = props;
  const form = useForm();
  // A group whose fields are all optional comes into being with the first one that is filled in.
  const needsAdding =
    value === undefined &&
    (field.type === 'variants' || Object.values(field.fields).some((child) => !child.optional));
  const add = <AddButton label={`Add ${field.label}`} onClick={() => form.set(path, blank(field))} />;
  const remove = field.optional && value !== undefined && <RemoveGroupButton {...props} />;
  const startsShut =
    field.type === 'group' &&
    (field.folded === true ||
      (value === undefined && field.optional === true && !needsAdding && path.length === 1));
  return (
    <FieldSection
      {...props}
      startsShut={startsShut}
      actions={
        <>
          {needsAdding ? add : remove}
          {actions}
        </>
      }
    >
      {!needsAdding && <GroupFields {...props} />}
    </FieldSection>
  );
}
