import KeyIcon from '@mui/icons-material/KeyOutlined';
import LockOpenIcon from '@mui/icons-material/LockOpenOutlined';
import ReplayIcon from '@mui/icons-material/Replay';
import { Box, Button, Stack, Table, TableBody, TableCell, TableRow, Typography } from '@mui/material';
import { useRef, type ReactElement } from 'react';
import { readPlayableBoss } from '../../../../shared/game/bosses/playable-boss';
import { keysHeld, play, type Move, type Playthrough } from '../../../../shared/game/bosses/player-path';
import type { Entry } from '../../../../shared/core/project/entry';
import { formatName, formatNumber } from '../../../ui/format';
import { Previewed, usePreview } from '../../../ui/Previewed';
import { Section } from '../../../ui/Section';
import type { Playing } from './playing';
import { PlayScreen } from './PlayScreen';

interface Props {
  entry: Entry;
  playthrough: Playthrough;
  onChange: (playthrough: Playthrough) => void;
}

function Player({ playable, playthrough, move }: Playing): ReactElement {
  const { progress, purse, uniqueDrops } = playthrough;
  const rows: [string, string | number][] = [
    ['Keys', keysHeld(playthrough)],
    ['Highest level', progress.highestCleared],
    ['First-clear bonus', progress.firstClearClaimed ? 'Paid' : 'Unpaid'],
    [playable.dropName, uniqueDrops],
    ...Array.from(purse, ([name, amount]): [string, string] => [formatName(name), formatNumber(amount)]),
  ];
  return (
    <Stack spacing={2} sx={{ flex: '1 1 180px', maxWidth: 320, minWidth: 0 }}>
      <Section title="Out in the world">
        <Stack
          spacing={1}
          sx={{ '& button': { justifyContent: 'flex-start', whiteSpace: 'normal', textAlign: 'left' } }}
        >
          <Button
            variant="outlined"
            startIcon={<LockOpenIcon />}
            disabled={progress.unlocked}
            onClick={() => move({ type: 'unlock' })}
          >
            {playable.gatewayName ? `Clear ${playable.gatewayName}` : 'Reach its map node'}
          </Button>
          <Button
            variant="outlined"
            data-repeats=""
            startIcon={<KeyIcon />}
            onClick={() => move({ type: 'findKey' })}
          >
            Find a key
          </Button>
          <Button color="inherit" startIcon={<ReplayIcon />} onClick={() => move({ type: 'restart' })}>
            Start over
          </Button>
        </Stack>
      </Section>
      <Section title="The player has">
        <Table aria-label="The player has">
          <TableBody>
            {rows.map(([label, value], at) => (
              <TableRow key={at}>
                <TableCell sx={{ pl: 0 }}>{label}</TableCell>
                <TableCell align="right">{value}</TableCell>
              </TableRow>
            ))}
          </TableBody>
        </Table>
        <Typography variant="caption" component="p" color="textSecondary" sx={{ mt: 1 }}>
          Playing changes nothing in the project.
        </Typography>
      </Section>
    </Stack>
  );
}

/** The way to a boss and through it, as a player meets it. */
export function PlayPanel({ entry, playthrough, onChange }: Props): ReactElement {
  const result = usePreview((reader) => readPlayableBoss(reader, entry), [entry]);
  const screen = useRef<HTMLElement>(null);
  return (
    <Previewed result={result}>
      {(playable) => {
        const move = (made: Move): void => {
          const next = play(playable.boss, playthrough, made);
          onChange(next);
          // The button that was pressed goes with its screen, and would take the keyboard along.
          if (next.screen !== playthrough.screen) screen.current?.focus();
        };
        const playing = { playable, playthrough, move };
        return (
          <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 2, justifyContent: 'center' }}>
            <Box
              ref={screen}
              component="section"
              aria-label="The player's screen"
              tabIndex={-1}
              sx={{
                flex: '2 1 320px',
                maxWidth: 460,
                minWidth: 0,
                height: 'clamp(400px, 100vh - 300px, 620px)',
                display: 'flex',
                flexDirection: 'column',
                gap: 1.5,
                p: 2,
                overflowY: 'auto',
                outline: 0,
                border: 4,
                borderColor: 'divider',
                borderRadius: 4,
                bgcolor: 'background.default',
              }}
            >
              <PlayScreen {...playing} />
            </Box>
            <Player {...playing} />
          </Stack>
        );
      }}
    </Previewed>
  );
}
