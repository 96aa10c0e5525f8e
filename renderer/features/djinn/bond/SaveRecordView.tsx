import { Box, Slider, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { djinn } from '../../../../schemas/kinds/djinn';
import { chainReport } from '../../../../shared/game/djinn/chain-report';
import { saveRecordAt } from '../../../../shared/game/djinn/save-record';
import { validFields, type Entry } from '../../../../shared/core/project/entry';
import { addBond } from '../../../../shared/rules';
import { useProject } from '../../../state/live';
import { Aside } from '../../../ui/Aside';
import { Explained } from '../../../ui/Explained';
import { Previewed, usePreview } from '../../../ui/Previewed';
import { MONOSPACE } from '../../../ui/theme';
import { useChoices } from '../parts/study';

/** What the game's save file would hold after any battle on the chart. */
export function SaveRecordView({ djinnId, profile }: { djinnId: string; profile: Entry }): ReactElement {
  const { catalog } = useProject();
  const picked = useChoices((choices) => choices.battle);
  const result = usePreview((reader) => chainReport(reader, djinnId, profile), [djinnId, profile]);
  const tierOf = (id: string): string | undefined =>
    validFields(catalog.find(djinn.name, id), djinn, 'tier')?.tier;
  return (
    <Previewed result={result}>
      {({ input, projection }) => {
        const last = projection.battles.length;
        const battle = Math.min(picked ?? last, last);
        const state = projection.battles[battle - 1];
        return (
          <>
            <Stack direction="row" sx={{ alignItems: 'center', gap: 2, mt: -1, pr: 1.5 }}>
              <Typography variant="subtitle2" component="span" sx={{ flex: 'none', minWidth: 110 }}>
                {battle === 0 ? 'At the start' : `After battle ${battle}`}
              </Typography>
              <Slider
                aria-label="Battle"
                size="small"
                min={0}
                max={last}
                value={battle}
                onChange={(_event, next) => useChoices.setState({ battle: next })}
              />
            </Stack>
            <Box
              component="pre"
              role="group"
              aria-label="Bond record"
              sx={{
                my: 0.5,
                p: 1,
                fontFamily: MONOSPACE,
                fontSize: 12,
                borderRadius: 1,
                bgcolor: 'background.default',
                overflowX: 'auto',
              }}
            >
              {JSON.stringify(saveRecordAt(input, projection, battle, tierOf), null, 2)}
            </Box>
            <Aside>
              {state && (
                <>
                  Bond is{' '}
                  <Explained
                    title={`Bond after battle ${battle}`}
                    figure={addBond(state.carried, state.deeds, input.rules.bond)}
                  />
                  .{' '}
                </>
              )}
              Uses and summons count on through evolutions. A click on the chart picks a battle too.
            </Aside>
          </>
        );
      }}
    </Previewed>
  );
}
