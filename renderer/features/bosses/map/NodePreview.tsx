import MapIcon from '@mui/icons-material/MapOutlined';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import type { Entry } from '../../../../shared/core/project/entry';
import { goToPage } from '../../../state/navigation';

export function NodePreview({ entry }: { entry: Entry }): ReactElement {
  const region = entry.value?.region;
  return (
    <Button
      variant="outlined"
      startIcon={<MapIcon />}
      onClick={() => goToPage('map', typeof region === 'string' && region !== '' ? region : undefined)}
    >
      Open its region's map
    </Button>
  );
}
