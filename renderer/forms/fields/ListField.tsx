import ArrowDownwardIcon from '@mui/icons-material/ArrowDownward';
import ArrowUpwardIcon from '@mui/icons-material/ArrowUpward';
import CloseIcon from '@mui/icons-material/Close';
import { Stack } from '@mui/material';
import { useMemo, type ReactElement } from 'react';
import type { FieldOf } from '../../../schemas/fields/descriptor';
import { formatPath } from '../../../schemas/base/json-value';
import { nextItem } from '../../../shared/core/editing/values';
import { moveItem } from '../../../shared/base/json/edit';
import { useApp } from '../../state/app-state';
import { ToolButton } from '../../ui/ToolButton';
import { AddButton } from '../parts/AddButton';
import { FieldSection } from '../parts/FieldSection';
import { useForm, type FieldProps } from '../parts/form';
import { Child } from '../parts/nested';

type Props = FieldProps<FieldOf<'list'>>;

const SMALL = { fontSize: 16 };

function Item({ list, index, count }: { list: Props; index: number; count: number }): ReactElement {
  const form = useForm();
  const { item, optional } = list.field;
  const label = `${item.label} ${index + 1}`;
  const field = useMemo(() => ({ ...item, label }), [item, label]);
  const actions = useMemo(() => {
    const { path } = list;
    const move = (to: number): void => {
      form.change('Reorder', path, (text) => moveItem(text, path, index, to));
      useApp.setState({ reveal: { handle: form.handle, path: [...path, to], focus: false } });
    };
    return (
      <>
        <ToolButton label={`Move ${label} up`} disabled={index === 0} onClick={() => move(index - 1)}>
          <ArrowUpwardIcon sx={SMALL} />
        </ToolButton>
        <ToolButton
          label={`Move ${label} down`}
          disabled={index === count - 1}
          onClick={() => move(index + 1)}
        >
          <ArrowDownwardIcon sx={SMALL} />
        </ToolButton>
        <ToolButton
          label={`Remove ${label}`}
          onClick={() => form.set(count === 1 && optional ? path : [...path, index], undefined)}
        >
          <CloseIcon sx={SMALL} />
        </ToolButton>
      </>
    );
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- the path is a new array each time, and its text stands for it
  }, [form, formatPath(list.path), index, count, label, optional]);
  return <Child parent={list} step={index} field={field} actions={actions} />;
}

export function ListField(props: Props): ReactElement {
  const { field, value, path, actions } = props;
  const form = useForm();
  const items = Array.isArray(value) ? value : [];
  const add = (): void => {
    form.append(path, nextItem(field, items));
    useApp.setState({ reveal: { handle: form.handle, path: [...path, items.length], focus: true } });
  };
  const addButton = (
    <AddButton
      label={`Add to ${field.label}`}
      disabled={items.length >= (field.max ?? Infinity)}
      onClick={add}
    />
  );
  return (
    <FieldSection
      {...props}
      actions={
        <>
          {addButton}
          {actions}
        </>
      }
    >
      {items.length > 0 && (
        <Stack spacing={field.item.type === 'group' || field.item.type === 'variants' ? 1 : 1.5}>
          {items.map((_, index) => (
            <Item key={index} list={props} index={index} count={items.length} />
          ))}
        </Stack>
      )}
    </FieldSection>
  );
}
