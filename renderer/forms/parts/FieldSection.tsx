import ChevronRightIcon from '@mui/icons-material/ChevronRight';
import { styled } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';
import { formatPath, startsWith } from '../../../schemas/base/json-value';
import { OriginNote } from '../../linked/OriginNote';
import { useApp } from '../../state/app-state';
import { ProblemNotes } from '../../ui/ProblemNote';
import { helpFor, problemsAt, useForm, type FieldProps } from './form';

interface Props extends FieldProps {
  startsShut?: boolean;
  children?: ReactNode;
}

const Group = styled('div')(({ theme: { palette, shape } }) => ({
  gridColumn: '1 / -1',
  minWidth: 0,
  borderRadius: shape.borderRadius,
  '&.item': {
    padding: '4px 12px',
    border: `1px solid ${palette.divider}`,
    background: palette.background.default,
  },
  '& > .heading': { gap: 8, minHeight: 28 },
  '& > .heading > .name': { flex: 1, minWidth: 0, flexWrap: 'wrap', gap: '0 8px' },
  '& > .heading > .name > button': {
    flex: 'none',
    gap: 0,
    marginLeft: -6,
    padding: '0 4px 0 0',
    border: 0,
    borderRadius: shape.borderRadius,
    background: 'none',
    color: 'inherit',
    '&:enabled': { cursor: 'pointer' },
  },
  '& > .inside': { margin: '10px 0 0 2px', paddingLeft: 12, borderLeft: `2px solid ${palette.divider}` },
  '&.item > .inside': { margin: 0, padding: '10px 0 8px', border: 0 },
}));

/** A heading over a group, list or map. It opens by itself for a problem or a jump. */
export function FieldSection({
  field,
  path,
  problems,
  actions,
  startsShut = false,
  children,
}: Props): ReactElement {
  const { handle } = useForm();
  const [isShut, setShut] = useState(startsShut && problems.length === 0);
  const reveal = useApp((state) =>
    state.reveal?.handle === handle && startsWith(state.reveal.path, path) ? state.reveal : undefined,
  );
  const [answered, setAnswered] = useState<typeof reveal>();
  if (reveal && reveal !== answered) {
    setAnswered(reveal);
    setShut(false);
  }
  const isItem = typeof path.at(-1) === 'number';
  return (
    <Group
      role="group"
      aria-label={field.label}
      data-path={formatPath(path)}
      className={isItem ? 'item' : undefined}
    >
      <div className="lw-row heading">
        <div className="lw-row name">
          <button
            type="button"
            className="lw-row"
            aria-expanded={!isShut}
            disabled={!children}
            onClick={() => setShut(!isShut)}
          >
            <ChevronRightIcon
              className="lw-quiet"
              style={{ visibility: children ? undefined : 'hidden', rotate: isShut ? undefined : '90deg' }}
            />
            <span className="lw-subtitle">{field.label}</span>
          </button>
          <span
            className="lw-caption lw-quiet lw-optional"
            title={field.help}
            style={{ flex: '1 1 140px', minWidth: 0 }}
          >
            {helpFor({ field, path })}
          </span>
        </div>
        <div className="lw-row" style={{ flex: 'none', gap: 0 }}>
          {actions}
        </div>
      </div>
      <ProblemNotes problems={isShut ? problems : problemsAt(problems, path)} />
      <OriginNote handle={handle} path={path} isSection />
      {!isShut && children && <div className="inside">{children}</div>}
    </Group>
  );
}
