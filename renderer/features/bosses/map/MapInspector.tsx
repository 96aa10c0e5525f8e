import { Button, Stack, Typography, useTheme } from '@mui/material';
import type { ReactElement } from 'react';
import type { MapLink } from '../../../../shared/game/bosses/region-map';
import type { Entry } from '../../../../shared/core/project/entry';
import { FieldAt, FormScope } from '../../../forms/RecordFields';
import { LegendItem, Stroke } from '../../../ui/Overlays';
import { RecordLink } from '../../../ui/RecordLink';
import { Section } from '../../../ui/Section';
import { linkName } from './map-drawing';
import { ROLES } from './PlaceMarker';

interface Props {
  node?: Entry;
  link?: MapLink;
  unplaced: Entry[];
  onRemoveLink: () => void;
}

const FIELDS = ['name', 'type', 'genusLociId', 'unlockCondition', 'connections', 'itemDrops'];

export function MapInspector({ node, link, unplaced, onRemoveLink }: Props): ReactElement {
  const { text, warning } = useTheme().palette;
  if (node)
    return (
      <Section
        title="Quest node"
        aside={
          <RecordLink kind="quest-nodes" id={node.id}>
            Open the record
          </RecordLink>
        }
      >
        <FormScope handle={node.handle}>
          <Stack spacing={2} sx={{ mt: 1.5 }}>
            {FIELDS.map((key) => (
              <FieldAt key={key} path={[key]} />
            ))}
          </Stack>
        </FormScope>
      </Section>
    );
  if (link)
    return (
      <Section title={link.type === 'path' ? 'Path' : 'Unlock condition'}>
        <Typography sx={{ mb: 1 }}>{linkName(link)}.</Typography>
        <Button variant="outlined" color="error" onClick={onRemoveLink}>
          Remove this link
        </Button>
      </Section>
    );
  return (
    <Stack spacing={2}>
      <Section title="Legend">
        <Stack spacing={0.75}>
          {Object.values(ROLES).map(({ name, Icon }) => (
            <LegendItem key={name} mark={<Icon sx={{ fontSize: 16 }} />}>
              {name}
            </LegendItem>
          ))}
          <LegendItem mark={<Stroke colour={text.secondary} />}>Path</LegendItem>
          <LegendItem mark={<Stroke dashed colour={warning.main} />}>Clearing it opens the next</LegendItem>
        </Stack>
      </Section>
      <Typography variant="body2" color="textSecondary">
        Drag a node to move it, or drag from its dot to another node to link them. Select a node to edit it
        here; the arrow keys then move it. Delete removes a selected link.
      </Typography>
      {unplaced.length > 0 && (
        <Section title="Not drawn: no readable position">
          {unplaced.map(({ handle, id }) => (
            <div key={handle}>
              <RecordLink kind="quest-nodes" id={id} path={['x']} />
            </div>
          ))}
        </Section>
      )}
    </Stack>
  );
}
