import MapIcon from '@mui/icons-material/MapOutlined';
import { Button } from '@mui/material';
import { memo, type ReactElement } from 'react';
import type { Json } from '../../../../schemas/base/json-value';
import type { Entry } from '../../../../shared/core/project/entry';
import { asText } from '../../../forms/parts/form';
import { goToPage } from '../../../state/navigation';

/** Leads to the map of a boss's or a node's region. */
export const MapButton = memo(function MapButton({ region }: { region: Json | undefined }): ReactElement {
  return (
    <Button startIcon={<MapIcon />} onClick={() => goToPage('map', asText(region) || undefined)}>
      Region map
    </Button>
  );
});

export function NodePreview({ entry }: { entry: Entry }): ReactElement {
  return <MapButton region={entry.value?.region} />;
}
