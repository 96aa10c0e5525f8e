import { styled } from '@mui/material';
import type { ReactElement } from 'react';
import { fieldAt } from '../../schemas/fields/walk';
import { formatPath, valueAt, type Path } from '../../schemas/base/json-value';
import type { Problem } from '../../shared/core/problems/problem';
import { OriginNote } from '../linked/OriginNote';
import { useApp } from '../state/app-state';
import { useProject } from '../state/live';
import { NumberInput } from '../ui/NumberInput';
import { ProblemNotes } from '../ui/ProblemNote';
import { memoDeep } from '../ui/memo-deep';
import { hasError, problemsAt, useForm } from './parts/form';

interface Props {
  path: Path;
  label: string;
  /** What applies while the box is empty. Only a box that has this can be emptied. */
  whenEmpty?: string;
  unit?: string;
  /** The box is too narrow for its problems, and the caller shows them. */
  hideNotes?: boolean;
}

interface BoxProps extends Props {
  value: number | undefined;
  problems: readonly Problem[];
}

const Cell = styled('div')(({ theme }) => ({
  borderRadius: theme.shape.borderRadius,
  '& input': { padding: '4px 8px' },
}));

const NumberBox = memoDeep(function NumberBox({
  path,
  label,
  whenEmpty,
  unit,
  hideNotes,
  value,
  problems,
}: BoxProps): ReactElement {
  const form = useForm();
  // A jump to a field of the open record must not land on the same path of another.
  const isOpenRecord = useApp(({ route }) => route.type === 'records' && route.handle === form.handle);
  return (
    <Cell data-path={isOpenRecord ? formatPath(path) : undefined}>
      <NumberInput
        hideLabel
        label={label}
        value={value}
        unit={unit}
        optional={whenEmpty !== undefined}
        placeholder={whenEmpty}
        error={hasError(problems)}
        onChange={(typed) => form.type(path, typed)}
        onLeave={() => form.leave()}
      />
      {!hideNotes && <ProblemNotes problems={problems} />}
      <OriginNote handle={form.handle} path={path} />
    </Cell>
  );
});

/** A bare number box for a table cell, bound to a path of the scope's record. */
export function NumberAt(props: Props): ReactElement {
  const { path, unit } = props;
  const { handle } = useForm();
  const project = useProject();
  const entry = project.catalog.get(handle);
  const record = project.latestValue(entry);
  const value = valueAt(record, path);
  const field = entry && fieldAt(entry.kind.field, record, path);
  return (
    <NumberBox
      {...props}
      value={typeof value === 'number' ? value : undefined}
      unit={unit ?? (field?.type === 'number' ? field.unit : undefined)}
      problems={problemsAt(project.problemsOf(handle), path)}
    />
  );
}
