import { Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { Monster } from '../../../../shared/rules';
import { FirstFew } from '../../../ui/FirstFew';
import { RecordLink } from '../../../ui/RecordLink';
import { memoDeep } from '../../../ui/memo-deep';
import { Term } from '../../../ui/TermMark';

export const MonsterLine = memoDeep(function MonsterLine({
  monster: { id, type, element },
}: {
  monster: Monster;
}): ReactElement {
  return (
    <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', columnGap: 1, fontSize: 13 }}>
      <RecordLink kind="monsters" id={id} />
      <Typography variant="caption" color="textSecondary" sx={{ display: 'flex', gap: 0.25 }}>
        <Term vocabulary="types" value={type} />
        <Term vocabulary="elements" value={element} />
      </Typography>
    </Stack>
  );
});

export function MonsterLinks({ monsters }: { monsters: readonly Monster[] }): ReactElement {
  return (
    <FirstFew items={monsters} count={6}>
      {(shown) => shown.map((monster) => <MonsterLine key={monster.id} monster={monster} />)}
    </FirstFew>
  );
}
