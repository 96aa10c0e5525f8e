import { Alert, LinearProgress, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { noun } from '../../shared/base/wording';
import type { Handle } from '../../shared/core/store/draft';
import { IN_PROJECT } from '../../shared/core/store/link';
import { useWorkspace } from '../state/live';
import { FirstFew } from '../ui/FirstFew';
import { FormDialog } from '../ui/FormDialog';
import { PlacePicker, usePlaces } from './PlacePicker';

interface Props {
  kind: string;
  handles: Handle[];
  close: (isAnswered: boolean) => void;
}

export function PlaceDialog({ kind, handles, close }: Props): ReactElement {
  const workspace = useWorkspace();
  const { catalog, settings } = workspace.project;
  const { value: places, error } = usePlaces(kind);
  const [picked, setPicked] = useState<Record<Handle, string>>({});
  const entries = handles.flatMap((handle) => catalog.get(handle) ?? []);
  let above: string | undefined;
  const chosen = new Map<Handle, string | undefined>();
  for (const { handle, draft, value } of entries) {
    const earlier = draft.choices?.place;
    const isOffered = earlier === IN_PROJECT || places?.some(({ key }) => key === earlier);
    // An ability that names its boss belongs in the group of that name.
    const named = places?.find(({ label }) => Object.values(value ?? {}).includes(label));
    above = picked[handle] ?? above;
    chosen.set(handle, picked[handle] ?? (isOffered ? earlier : (named?.key ?? above)));
  }
  const run = (): void => {
    for (const [handle, place] of chosen) if (place !== undefined) workspace.place(handle, place);
    close(true);
  };
  return (
    <FormDialog
      title={entries.length === 1 ? `Where does ${entries[0]?.title} go?` : 'Where do the new records go?'}
      action={{ label: 'Choose', run, disabled: !places || [...chosen.values()].includes(undefined) }}
      onCancel={() => close(false)}
    >
      <Typography>
        The game keeps its {noun(settings.registry.get(kind)?.plural ?? kind)} in groups or files.
        {entries.length > 1 && ' A choice also fills the empty boxes below it.'}
      </Typography>
      {error !== undefined && <Alert severity="error">{error}</Alert>}
      {!places && error === undefined && <LinearProgress aria-label="Reading the game" />}
      {places && (
        <FirstFew items={entries} count={20}>
          {(shown) =>
            shown.map(({ handle, title }) => (
              <PlacePicker
                key={handle}
                label={`Place of ${title}`}
                places={places}
                value={chosen.get(handle)}
                onPick={(place) => setPicked({ ...picked, [handle]: place })}
              />
            ))
          }
        </FirstFew>
      )}
    </FormDialog>
  );
}
