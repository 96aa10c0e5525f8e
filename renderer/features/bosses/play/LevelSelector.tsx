import LockIcon from '@mui/icons-material/LockOutlined';
import { Box, Button, Chip, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { uniqueDropCaveat } from '../../../../shared/game/bosses/key-economy';
import { availableLevels, whyNotChallenge } from '../../../../shared/rules';
import { pluralize } from '../../../../shared/base/wording';
import { formatNumber } from '../../../ui/format';
import { VirtualList } from '../../../ui/VirtualList';
import { amounts, type Playing } from './playing';

export function LevelSelector({ playable, playthrough: { progress }, move }: Playing): ReactElement {
  const { boss, levels, dropName } = playable;
  const open = availableLevels(boss, progress).length;
  const bonus = progress.firstClearClaimed ? '' : amounts(boss.firstClearBonus).join(', ');
  return (
    <>
      <Stack direction="row" sx={{ alignItems: 'center', gap: 1 }}>
        <Typography variant="subtitle2" component="h3" noWrap sx={{ flex: 1 }}>
          {playable.name}
        </Typography>
        <Chip label={pluralize(progress.keys, 'key')} color={progress.keys > 0 ? 'default' : 'error'} />
        <Button onClick={() => move({ type: 'home' })}>Home</Button>
      </Stack>
      <Typography variant="caption" color="textSecondary" sx={{ mt: -1 }}>
        Each attempt takes 1 × {playable.keyName}. Every win gives {dropName}
        {bonus && `, and the first also ${bonus}`}. {uniqueDropCaveat(boss)}
      </Typography>
      <VirtualList
        role="list"
        aria-label="Levels"
        tabIndex={0}
        count={levels.length}
        rowHeight={52}
        activeIndex={open - 1}
      >
        {(at, style) => {
          const level = at + 1;
          const { rewards = {}, recommendedPower } = levels[at] ?? {};
          const pay = amounts(rewards).join(', ');
          return (
            <Stack
              key={level}
              role="listitem"
              direction="row"
              style={style}
              sx={{
                alignItems: 'center',
                gap: 1,
                borderBottom: 1,
                borderColor: 'divider',
                color: level > open ? 'text.secondary' : undefined,
              }}
            >
              <Box sx={{ flex: 1, minWidth: 0 }}>
                <Typography variant="body2" noWrap>
                  <b>Level {level}</b>
                  {recommendedPower && ` · power ${formatNumber(recommendedPower.value)}`}
                  {level <= progress.highestCleared && ' · cleared'}
                </Typography>
                <Typography variant="caption" component="div" color="textSecondary" noWrap title={pay}>
                  {pay}
                </Typography>
              </Box>
              {level > open ? (
                <Stack direction="row" sx={{ alignItems: 'center', gap: 0.5, fontSize: 12 }}>
                  <LockIcon sx={{ fontSize: 14 }} /> Beat level {level - 1} first
                </Stack>
              ) : (
                <Button
                  variant={level === open ? 'contained' : 'outlined'}
                  aria-label={`Challenge level ${level} for 1 key`}
                  disabled={whyNotChallenge(boss, progress, level) !== undefined}
                  onClick={() => move({ type: 'challenge', level })}
                >
                  Challenge · 1 key
                </Button>
              )}
            </Stack>
          );
        }}
      </VirtualList>
    </>
  );
}
