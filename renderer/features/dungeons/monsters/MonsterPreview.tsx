import { Box, Link, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { monsters } from '../../../../schemas/kinds/monsters';
import { lootOdds } from '../../../../shared/game/dungeons/loot';
import { canTakePart, triggersOf } from '../../../../shared/game/dungeons/reach';
import { validFields, type Entry } from '../../../../shared/core/project/entry';
import { AXES, type Clause } from '../../../../shared/rules';
import type { Problem } from '../../../../shared/core/problems/problem';
import { hintsCarriedBy, type Hint } from '../../../../shared/game/dungeons/hints/hints';
import { problemsUnder } from '../../../forms/parts/form';
import { useProject } from '../../../state/live';
import { addressOf } from '../../../state/navigation';
import { Column } from '../../../ui/Column';
import { Aside } from '../../../ui/Aside';
import { ProblemNotes } from '../../../ui/ProblemNote';
import { RecordLink } from '../../../ui/RecordLink';
import { Section } from '../../../ui/Section';
import { memoDeep } from '../../../ui/memo-deep';
import { RelatedBuilds } from '../parts/RelatedBuilds';
import { SynergyLinks } from '../parts/SynergyLinks';
import { LootOdds } from './LootOdds';

interface Carried {
  synergyId: string;
  hint: Hint;
  problems: readonly Problem[];
}

const CarriedHints = memoDeep(function CarriedHints({
  carried,
}: {
  carried: readonly Carried[];
}): ReactElement {
  return (
    <Section title="Hints it carries">
      {carried.length === 0 && (
        <Aside>
          None. Give it one under{' '}
          <Link href={addressOf({ type: 'page', page: 'breadcrumbs' })}>Breadcrumbs</Link>.
        </Aside>
      )}
      {carried.map(({ synergyId, hint, problems }, at) => (
        <Box key={at} sx={{ mb: 0.75 }}>
          <Typography variant="body2">“{hint.text}”</Typography>
          <Aside>
            Points to <RecordLink kind="synergies" id={synergyId} path={['hints', hint.index, 'text']} />
          </Aside>
          <ProblemNotes problems={problems} />
        </Box>
      ))}
    </Section>
  );
});

const namesMonsters = (trigger: readonly Clause[]): number =>
  Number(trigger.some((clause) => 'where' in clause));

export function MonsterPreview({ entry }: { entry: Entry }): ReactElement {
  const project = useProject();
  const readable = entry.value ? entry : project.lastGood(entry.handle);
  if (!readable) return <RelatedBuilds entry={entry} />;
  const monster = validFields(readable, monsters, ...AXES);
  // Those that almost any monster feeds say the least about this one, and go last.
  const fed = triggersOf(project)
    .filter(({ trigger }) => monster && canTakePart(monster, trigger, project.settings.rules.neutralElements))
    .toSorted((a, b) => namesMonsters(b.trigger) - namesMonsters(a.trigger));
  const carried = hintsCarriedBy(project, entry.id).map(({ synergy, hint }) => ({
    synergyId: synergy.id,
    hint,
    problems: problemsUnder(project.problemsOf(synergy.handle), ['hints', hint.index]),
  }));
  return (
    <Column gap={16}>
      <RelatedBuilds entry={entry} />
      <LootOdds drops={lootOdds(readable.value)} />
      <CarriedHints carried={carried} />
      <SynergyLinks
        title="Synergies it can feed"
        synergies={fed}
        whenNone={
          monster ? 'No synergy has a use for it yet.' : 'Give it a type, family, element and biome first.'
        }
      />
    </Column>
  );
}
