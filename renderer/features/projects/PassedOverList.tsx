import { Box, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { byReason, placeInGame, type PassedOver } from '../../../shared/tools/adopt/adoption';
import { FirstFew } from '../../ui/FirstFew';
import { Message } from '../../ui/Message';
import { Section } from '../../ui/Section';

/** What adopting a game leaves alone, under each reason. */
export function PassedOverList({ items }: { items: readonly PassedOver[] }): ReactElement | null {
  if (items.length === 0) return null;
  return (
    <Section title={`Passed over (${items.length})`}>
      <Stack spacing={1} sx={{ typography: 'body2', overflowWrap: 'anywhere' }}>
        <FirstFew items={byReason(items)} count={30}>
          {(reasons) =>
            reasons.map(([reason, own]) => (
              <div key={reason}>
                <Message text={reason} />
                <Box sx={{ pl: 2, color: 'text.secondary' }}>
                  <FirstFew items={own} count={4}>
                    {(shown) => (
                      <span>{shown.map(({ file, name }) => placeInGame(file, name)).join(', ')} </span>
                    )}
                  </FirstFew>
                </Box>
              </div>
            ))
          }
        </FirstFew>
      </Stack>
    </Section>
  );
}
