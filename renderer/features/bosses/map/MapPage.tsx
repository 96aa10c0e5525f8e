import AddIcon from '@mui/icons-material/Add';
import { Box, Button, Typography, useTheme } from '@mui/material';
import { useState, type ReactElement } from 'react';
import {
  addLink,
  movePlace,
  regionMap,
  regionsOf,
  removeLink,
  type MapLink,
} from '../../../../shared/game/bosses/region-map';
import { termField, valueInWords } from '../../../../shared/tools/words/field-words';
import { pluralize } from '../../../../shared/base/wording';
import { edit } from '../../../state/actions';
import { openDialog } from '../../../state/app-state';
import { useDerived, useProject } from '../../../state/live';
import { goToPage } from '../../../state/navigation';
import { EmptyState } from '../../../ui/EmptyState';
import { Graph } from '../../../ui/graph/Graph';
import { GraphPage } from '../../../ui/graph/GraphPage';
import { Picker } from '../../../ui/Picker';
import { Toggles } from '../../../ui/Toggles';
import { NewBossDialog } from './NewBossDialog';
import { drawMap, linkId, linkName } from './map-drawing';
import { MapInspector } from './MapInspector';
import { NewPlaceDialog } from './NewPlaceDialog';

const REGION = termField('regions');

export function MapPage({ argument }: { argument?: string }): ReactElement {
  const project = useProject();
  const { palette } = useTheme();
  const regions = useDerived(regionsOf, []);
  const region = argument || (regions[0] ?? '');
  const [selected, setSelected] = useState<string>();
  const [linkType, setLinkType] = useState<MapLink['type']>('path');
  const { map, nodes, links } = useDerived(() => {
    const read = regionMap(project, region);
    return { map: read, ...drawMap(project, read, palette) };
  }, [project, region, palette]);
  const placeAt = (handle: string | undefined): (typeof map.places)[number] | undefined =>
    map.places.find(({ entry }) => entry.handle === handle);
  const link = map.links.find((each) => linkId(each) === selected);

  const connect = (fromHandle: string, toHandle: string): void => {
    const [from, to] = [placeAt(fromHandle)?.entry, placeAt(toHandle)?.entry];
    const made = from && to && { type: linkType, from, to };
    if (made) edit(`Link: ${linkName(made)}`, (transaction) => addLink(transaction, made));
  };
  const remove = (): void =>
    link && edit(`Unlink: ${linkName(link)}`, (transaction) => removeLink(transaction, link));
  const newNode = (): void =>
    openDialog(
      <NewPlaceDialog region={region} after={placeAt(selected)?.entry.handle} onMade={setSelected} />,
    );
  return (
    <GraphPage
      title="Region map"
      summary={pluralize(nodes.length, 'node')}
      inspector={
        <MapInspector
          node={placeAt(selected)?.entry}
          link={link}
          unplaced={map.unplaced}
          onRemoveLink={remove}
        />
      }
      tools={
        <>
          <Box sx={{ width: 200 }}>
            <Picker
              open
              label="Region"
              text={valueInWords(project, REGION, region)}
              suggestions={() =>
                regions.map((value) => ({ value, title: valueInWords(project, REGION, value) }))
              }
              onPick={(next) => goToPage('map', next)}
            />
          </Box>
          <Typography variant="body2" color="textSecondary" sx={{ mr: -0.75 }}>
            Connecting makes
          </Typography>
          <Toggles
            label="Connecting makes"
            value={linkType}
            options={{ path: 'Path', unlock: 'Unlock' }}
            onChange={setLinkType}
          />
          <Button startIcon={<AddIcon />} onClick={newNode}>
            New node
          </Button>
          <Button startIcon={<AddIcon />} onClick={() => openDialog(<NewBossDialog region={region} />)}>
            New boss
          </Button>
        </>
      }
    >
      {nodes.length === 0 ? (
        <EmptyState
          title="No nodes in this region yet"
          advice="Add the first place that players visit, then link more to it."
          action={{ label: 'Add the first node', run: newNode }}
        />
      ) : (
        <Graph
          // A new node may lie outside the view, which is fitted again on each mount.
          key={`${region} ${nodes.length}`}
          label={`Map of ${valueInWords(project, REGION, region)}`}
          nodes={nodes}
          links={links}
          selected={selected}
          onSelect={setSelected}
          onConnect={connect}
          onRemoveLink={remove}
          onMove={(handle, to) => {
            const place = placeAt(handle);
            if (place) edit(`Move ${place.entry.title}`, (transaction) => movePlace(transaction, place, to));
          }}
        />
      )}
    </GraphPage>
  );
}
