import LockIcon from '@mui/icons-material/LockOutlined';
import { Box, ButtonBase, styled } from '@mui/material';
import type { KeyboardEvent, ReactElement } from 'react';
import type { SlotSketch } from '../../../../shared/game/dungeons/slots';
import { optionInWords } from '../../../../shared/core/labels/option-words';
import { formatSigned } from '../../../ui/format';
import { Term } from '../../../ui/TermMark';

export const SlotGrid = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(128px, 1fr))',
  gap: 8,
});

export const SlotTile = styled(ButtonBase)(({ theme: { palette, shape } }) => ({
  flexDirection: 'column',
  alignItems: 'stretch',
  justifyContent: 'flex-start',
  gap: 2,
  width: '100%',
  height: '100%',
  minHeight: 76,
  padding: '5px 8px',
  font: 'inherit',
  fontSize: 12,
  textAlign: 'left',
  overflow: 'hidden',
  overflowWrap: 'anywhere',
  background: palette.background.default,
  border: `1px solid ${palette.divider}`,
  borderRadius: shape.borderRadius,
  '&:hover': { borderColor: palette.text.secondary },
  '&[aria-pressed="true"]': {
    borderColor: palette.primary.main,
    boxShadow: `0 0 0 1.5px ${palette.primary.main}`,
  },
}));

/** Moves the selection over a `SlotGrid` with the arrow keys, by however many columns it has now. */
export function moveOverSlots(event: KeyboardEvent<HTMLElement>, select: (place: number) => void): void {
  const tiles = [...event.currentTarget.querySelectorAll<HTMLElement>('[aria-pressed]')];
  const columns = getComputedStyle(event.currentTarget).gridTemplateColumns.split(' ').length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  const from = tiles.findIndex((tile) => tile === event.target);
  if (step === undefined || from < 0 || event.altKey) return;
  event.preventDefault();
  if (!tiles[from + step]) return;
  tiles[from + step]?.focus();
  select(from + step);
}

const LINE = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 0.5 };

function Restriction({
  vocabulary,
  values,
  joint,
}: {
  vocabulary: string;
  values: string[];
  joint: string;
}): ReactElement | null {
  if (values.length === 0) return null;
  return (
    <Box component="span" sx={{ ...LINE, color: 'text.secondary' }}>
      <LockIcon titleAccess="Needs" sx={{ fontSize: 12, mr: -0.25 }} />
      {values.map((value, at) => (
        <Box component="span" key={at} sx={LINE}>
          {at > 0 && joint}
          <Term vocabulary={vocabulary} value={vocabulary === 'tags' ? `#${value}` : value} />
        </Box>
      ))}
    </Box>
  );
}

/** A slot's theme and restrictions. `earned` says whether its monster gets the theme's bonus, if it holds one. */
export function SlotRules({ slot, earned }: { slot: SlotSketch; earned?: boolean }): ReactElement {
  const { theme } = slot;
  return (
    <>
      {theme && (
        <Box component="span" sx={{ ...LINE, color: earned === false ? 'text.secondary' : 'secondary.main' }}>
          <Term vocabulary={theme.vocabulary} value={theme.value || 'No theme yet'} />
          <span style={{ textDecoration: earned === false ? 'line-through' : undefined }}>
            {formatSigned(theme.bonus)}% {optionInWords(theme.bonusType)}
            {earned && ' ✓'}
          </span>
        </Box>
      )}
      <Restriction vocabulary="types" values={slot.allowedTypes} joint="or" />
      <Restriction vocabulary="elements" values={slot.requiredElements} joint="or" />
      <Restriction vocabulary="tags" values={slot.requiredTags} joint="and" />
    </>
  );
}
