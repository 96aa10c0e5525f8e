import ChevronRightIcon from '@mui/icons-material/ChevronRight';
import { Box, ButtonBase, Stack, Typography } from '@mui/material';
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
    <Box
      role="group"
      aria-label={field.label}
      data-path={formatPath(path)}
      sx={{
        gridColumn: '1 / -1',
        minWidth: 0,
        borderRadius: 1,
        ...(isItem && { px: 1.5, py: 0.5, border: 1, borderColor: 'divider', bgcolor: 'background.default' }),
      }}
    >
      <Stack direction="row" sx={{ alignItems: 'center', gap: 1, minHeight: 28 }}>
        <Stack
          direction="row"
          sx={{ flex: 1, minWidth: 0, alignItems: 'center', flexWrap: 'wrap', columnGap: 1 }}
        >
          <ButtonBase
            aria-expanded={!isShut}
            disabled={!children}
            onClick={() => setShut(!isShut)}
            sx={{ ml: -0.75, pr: 0.5, borderRadius: 1, flex: 'none' }}
          >
            <ChevronRightIcon
              sx={{
                color: 'text.secondary',
                visibility: children ? undefined : 'hidden',
                rotate: isShut ? undefined : '90deg',
              }}
            />
            <Typography variant="subtitle2" component="span">
              {field.label}
            </Typography>
          </ButtonBase>
          <Typography
            variant="caption"
            color="textSecondary"
            title={field.help}
            sx={{ flex: '1 1 140px', minWidth: 0, '&:empty': { display: 'none' } }}
          >
            {helpFor({ field, path })}
          </Typography>
        </Stack>
        <Stack direction="row" sx={{ alignItems: 'center', flex: 'none' }}>
          {actions}
        </Stack>
      </Stack>
      <ProblemNotes problems={isShut ? problems : problemsAt(problems, path)} />
      <OriginNote handle={handle} path={path} isSection />
      {!isShut && children && (
        <Box
          sx={
            isItem
              ? { pt: 1.25, pb: 1 }
              : { mt: 1.25, ml: 0.25, pl: 1.5, borderLeft: 2, borderColor: 'divider' }
          }
        >
          {children}
        </Box>
      )}
    </Box>
  );
}
