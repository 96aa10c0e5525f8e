import { Box, Typography } from '@mui/material';
import { memo, type ReactElement } from 'react';
import { amplifiersOf, type ClauseReach } from '../../../../shared/game/dungeons/reach';
import { nearMisses } from '../../../../shared/game/dungeons/saved-builds';
import { affixSentence, triggerSentence } from '../../../../shared/game/dungeons/sentences';
import type { Entry } from '../../../../shared/core/project/entry';
import type { Monster } from '../../../../shared/rules';
import { useDerived } from '../../../state/live';
import { Column } from '../../../ui/Column';
import { Aside } from '../../../ui/Aside';
import { FirstFew } from '../../../ui/FirstFew';
import { memoDeep } from '../../../ui/memo-deep';
import { RecordLink } from '../../../ui/RecordLink';
import { Section } from '../../../ui/Section';
import { ClauseProgress, type Progress } from '../figures/SynergyLists';
import { MonsterLinks } from '../parts/MonsterLinks';
import { RelatedBuilds } from '../parts/RelatedBuilds';
import { useReach } from './use-reach';

const Reach = memo(function Reach({ reach }: { reach: readonly ClauseReach<Monster>[] }): ReactElement {
  const amplifiers = useDerived((project) => amplifiersOf(project, reach), [reach]);
  return (
    <>
      <Section title="Monsters that qualify">
        {reach.map(({ clause, monsters, obstacle }, at) => (
          <Box key={at} sx={{ mb: 1 }}>
            <Typography variant="subtitle2" component="h3">
              {triggerSentence([clause])}
            </Typography>
            {obstacle ? (
              <Typography variant="body2" color="warning">
                {obstacle}
              </Typography>
            ) : (
              <MonsterLinks monsters={monsters} />
            )}
          </Box>
        ))}
      </Section>
      <Section title="Amplifiers that reach it">
        {amplifiers.length === 0 && (
          <Aside>No amplify affix has a condition that this trigger can meet.</Aside>
        )}
        <FirstFew items={amplifiers} count={6}>
          {(shown) =>
            shown.map((effect, at) => (
              <Box key={at} sx={{ mb: 0.5, fontSize: 13 }}>
                <RecordLink {...effect.source} />
                <Aside>{affixSentence(effect)}</Aside>
              </Box>
            ))
          }
        </FirstFew>
      </Section>
    </>
  );
});

const NearMiss = memoDeep(function NearMiss({
  id,
  title,
  miss,
}: {
  id: string;
  title: string;
  miss: Progress;
}): ReactElement {
  return (
    <Box role="group" aria-label={title} sx={{ mb: 0.75 }}>
      <ClauseProgress synergy={miss}>
        <RecordLink kind="builds" id={id} />
      </ClauseProgress>
    </Box>
  );
});

const NearMisses = memo(function NearMisses({ id }: { id: string }): ReactElement | null {
  const misses = useDerived((project) => nearMisses(project, id), [id]);
  if (misses.length === 0) return null;
  return (
    <Section title="Nearly fires in">
      <FirstFew items={misses} count={3}>
        {(shown) =>
          shown.map(({ build, miss }) => (
            <NearMiss key={build.handle} id={build.id} title={build.title} miss={miss} />
          ))
        }
      </FirstFew>
    </Section>
  );
});

export function SynergyPreview({ entry }: { entry: Entry }): ReactElement {
  const reach = useReach(entry);
  return (
    <Column gap={16}>
      <RelatedBuilds entry={entry} />
      <NearMisses id={entry.id} />
      {reach && <Reach reach={reach} />}
    </Column>
  );
}
