import { createContext, useContext, type ComponentType, type ReactElement } from 'react';
import type { Field } from '../../../schemas/fields/descriptor';
import { valueAt } from '../../../schemas/base/json-value';
import { problemsUnder, type FieldProps } from './form';

/** Containers hold fields and fields may be containers, so the one is handed down and never imported. */
export const NestedField = createContext<ComponentType<FieldProps>>(() => null);

export function Nested(props: FieldProps): ReactElement {
  const View = useContext(NestedField);
  return <View {...props} />;
}

interface Props extends Pick<FieldProps, 'actions'> {
  parent: FieldProps;
  step: string | number;
  field: Field;
}

/** The field one step inside a container. */
export function Child({ parent, step, field, actions }: Props): ReactElement {
  const path = [...parent.path, step];
  return (
    <Nested
      field={field}
      value={valueAt(parent.value, [step])}
      path={path}
      problems={problemsUnder(parent.problems, path)}
      actions={actions}
    />
  );
}
