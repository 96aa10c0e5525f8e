import FlagIcon from '@mui/icons-material/Flag';
import PlaceIcon from '@mui/icons-material/PlaceOutlined';
import ShieldIcon from '@mui/icons-material/Shield';
import { Box, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import type { MapPlace } from '../../../../shared/game/bosses/region-map';
import type { Severity } from '../../../../shared/core/problems/codes';
import { SeverityIcon } from '../../../ui/ProblemNote';

export const ROLES = {
  plain: {
    name: 'Node',
    size: 36,
    Icon: PlaceIcon,
    sx: { borderRadius: '50%', color: 'text.secondary', bgcolor: 'background.paper' },
  },
  boss: {
    name: 'Region boss',
    size: 42,
    Icon: FlagIcon,
    sx: { borderRadius: 1.5, color: 'error.main', bgcolor: 'background.paper' },
  },
  genusLoci: {
    name: 'Genus Loci',
    size: 50,
    Icon: ShieldIcon,
    sx: {
      borderRadius: '50%',
      color: 'primary.contrastText',
      bgcolor: 'primary.main',
      borderColor: 'primary.main',
      boxShadow: '0 0 18px 4px #8b7dff99',
    },
  },
} as const;

interface Props {
  place: MapPlace;
  /** Lines under the name, such as the boss and the links to other regions. */
  notes: string[];
  severity?: Severity;
}

export function PlaceMarker({ place, notes, severity }: Props): ReactElement {
  const { Icon, sx } = ROLES[place.role];
  return (
    <>
      <Box sx={{ height: '100%', display: 'grid', placeItems: 'center', border: 2, ...sx }}>
        <Icon />
      </Box>
      <Stack
        sx={{
          position: 'absolute',
          top: '100%',
          left: '50%',
          translate: '-50% 4px',
          alignItems: 'center',
          width: 'max-content',
          maxWidth: 190,
          px: 0.5,
          borderRadius: 1,
          bgcolor: 'background.default',
          textAlign: 'center',
          color: 'text.primary',
          pointerEvents: 'none',
        }}
      >
        <Stack
          direction="row"
          sx={{ alignItems: 'center', gap: 0.5, fontSize: 13, fontWeight: 600, pointerEvents: 'auto' }}
        >
          {severity && <SeverityIcon severity={severity} />}
          {place.entry.title}
        </Stack>
        {notes.map((note, at) => (
          <Box
            key={at}
            sx={{
              maxWidth: '100%',
              overflow: 'hidden',
              textOverflow: 'ellipsis',
              whiteSpace: 'nowrap',
              fontSize: 11,
              lineHeight: 1.3,
              color: 'text.secondary',
            }}
          >
            {note}
          </Box>
        ))}
      </Stack>
    </>
  );
}
