import { memo, type ReactElement } from 'react';
import type { Field } from '../../schemas/fields/descriptor';
import { fits, resolve } from '../../schemas/fields/walk';
import { getOwn, sameJson, samePath } from '../../schemas/base/json-value';
import { memoizeWeak } from '../../shared/base/memoize-weak';
import { withAbbreviations } from '../../shared/core/labels/abbreviations';
import { optionInWords } from '../../shared/core/labels/option-words';
import { CodeField, useCodeAt } from '../linked/CodeField';
import { GroupField } from './fields/GroupField';
import { IdField } from './fields/IdField';
import { ListField } from './fields/ListField';
import { MapField } from './fields/MapField';
import { AnyField, EitherField, MisfitField } from './fields/LooseFields';
import { PickedField } from './fields/PickedField';
import { BooleanField, ChoiceField, NumberField, TextBoxField } from './fields/ScalarFields';
import { TermListField } from './fields/TermListField';
import { NullToggle } from './parts/NullToggle';
import { useForm, type FieldProps } from './parts/form';

const CONTAINERS = new Set<Field['type']>(['group', 'variants', 'list', 'map', 'either']);

function TypedField(props: FieldProps): ReactElement {
  const { field, value } = props;
  if (value !== undefined && CONTAINERS.has(field.type) && !fits(field, value))
    return <MisfitField {...props} />;
  switch (field.type) {
    case 'id':
    case 'partId':
      return <IdField {...props} />;
    case 'text':
      return <TextBoxField {...props} field={field} />;
    case 'number':
      return <NumberField {...props} field={field} />;
    case 'boolean':
      return <BooleanField {...props} />;
    case 'choice':
      return <ChoiceField {...props} field={field} />;
    case 'term':
    case 'condition':
    case 'reference':
    case 'address':
    case 'part':
    case 'image':
      return <PickedField {...props} />;
    case 'list': {
      const isChips =
        (field.item.type === 'term' || field.item.type === 'address') &&
        (!Array.isArray(value) || value.every((item) => typeof item === 'string'));
      return isChips ? <TermListField {...props} field={field} /> : <ListField {...props} field={field} />;
    }
    case 'group':
    case 'variants':
      return <GroupField {...props} field={field} />;
    case 'map':
      return <MapField {...props} field={field} />;
    case 'either':
      return <EitherField {...props} field={field} chosen={resolve(field, value)} />;
    case 'any':
      return <AnyField {...props} />;
  }
}

/** The component that a descriptor calls for, whatever widgets the form has. A null shows as an empty field. */
export function GenericField(props: FieldProps): ReactElement {
  if (!props.field.nullable) return <TypedField {...props} />;
  const actions = (
    <>
      <NullToggle {...props} />
      {props.actions}
    </>
  );
  return <TypedField {...props} value={props.value ?? undefined} actions={actions} />;
}

function sameProps(a: FieldProps, b: FieldProps): boolean {
  const sameProblems =
    a.problems.length === b.problems.length && a.problems.every((problem, at) => problem === b.problems[at]);
  return (
    a.field === b.field &&
    a.actions === b.actions &&
    sameProblems &&
    samePath(a.path, b.path) &&
    sameJson(a.value, b.value)
  );
}

/** Exported schemas hold the descriptors' wording, so it is only here that "Max hp" becomes "Max HP". */
const asShown = memoizeWeak((field: Field): Field => {
  const label = withAbbreviations(field.label);
  const help =
    field.type === 'term'
      ? field.help?.replace(/\b[a-z]+[A-Z]\w+/g, (value) => `“${optionInWords(value)}”`)
      : field.help;
  return label === field.label && help === field.help ? field : { ...field, label, help };
});

/** Any field. It draws again only when its own value or problems change. */
export const FieldView = memo(function FieldView(props: FieldProps): ReactElement {
  const pattern = props.path.map((step) => (typeof step === 'number' ? '*' : step)).join('.');
  const { handle, widgets } = useForm();
  const code = useCodeAt(handle, props.path);
  const Widget = getOwn(widgets, pattern) ?? GenericField;
  const field = asShown(props.field);
  // A value that was typed over the code, in JSON or the grid, keeps its box so that it can be taken out.
  if (code && props.value === undefined) return <CodeField label={field.label} code={code} />;
  return <Widget {...props} field={field} />;
}, sameProps);
