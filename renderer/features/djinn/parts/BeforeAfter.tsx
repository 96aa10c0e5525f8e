import { Box, Button, Stack, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { evolutions } from '../../../../schemas/kinds/evolutions';
import { abilityChanges, summonOf } from '../../../../shared/game/djinn/before-after';
import { endOf, evolutionsFrom } from '../../../../shared/game/djinn/chains';
import { validFields, type Entry } from '../../../../shared/core/project/entry';
import { asText } from '../../../forms/parts/form';
import { useProject } from '../../../state/live';
import { Aside } from '../../../ui/Aside';
import { RecordLink, RecordLinks } from '../../../ui/RecordLink';
import { Term } from '../../../ui/TermMark';

function Abilities({ label, ids, colour }: { label: string; ids: string[]; colour?: string }): ReactElement {
  return (
    <Typography variant="body2" component="div">
      <Box component="b" sx={{ color: colour }}>
        {label}
      </Box>{' '}
      <RecordLinks kind="abilities" ids={ids} whenNone="nothing" />
    </Typography>
  );
}

function Side({ label, id, children }: { label: string; id: string; children: ReactElement }): ReactElement {
  const form = useProject().catalog.find('djinn', id);
  const summon = summonOf(form);
  const { element, tier, evolutionLore } = form?.value ?? {};
  return (
    <Stack
      role="group"
      aria-label={label}
      spacing={0.75}
      sx={{ flex: '1 1 200px', minWidth: 0, p: 1.5, overflowWrap: 'anywhere' }}
    >
      <div>
        <Aside>
          {label} ·{' '}
          {form ? (
            <>
              tier {asText(tier)} · <Term vocabulary="djinnElements" value={asText(element)} />
            </>
          ) : (
            'not in this project'
          )}
        </Aside>
        <Typography variant="h6" component="h3">
          <RecordLink kind="djinn" id={id} />
        </Typography>
      </div>
      <Typography variant="body2" component="div">
        <b>Summon</b> {summon?.numbers ?? 'none'}
        <Aside>{summon?.description}</Aside>
      </Typography>
      {children}
      <Aside>
        <i>{asText(evolutionLore) || 'No lore yet.'}</i>
      </Aside>
    </Stack>
  );
}

/** The prompt as the player meets it, with both answers working. */
function Prompt({
  evolution,
  sourceId,
  targetId,
}: {
  evolution: Entry;
  sourceId: string;
  targetId: string;
}): ReactElement {
  const project = useProject();
  const [answer, setAnswer] = useState<'evolve' | 'wait'>();
  const [source, target] = [sourceId, targetId].map((id) => project.catalog.titleOf('djinn', id));
  const { bondRequired, description, requiresPlayerChoice } = evolution.value ?? {};
  const next = validFields(evolutionsFrom(project, targetId)[0], evolutions, 'bondRequired');
  const onward = next
    ? `Bond starts again ${project.settings.rules.bond.carryOver ? 'from the surplus, towards' : 'at 0 of'} ${next.bondRequired}.`
    : 'This is its last form.';
  const isAutomatic = requiresPlayerChoice === false;
  const choice = (value: typeof answer, label: string): ReactElement => (
    <Button
      variant={answer === value ? 'contained' : 'outlined'}
      aria-pressed={answer === value}
      onClick={() => setAnswer(value)}
    >
      {label}
    </Button>
  );
  return (
    <Stack
      role="group"
      aria-label="What the player sees"
      spacing={0.75}
      sx={{
        p: 1.5,
        alignItems: 'center',
        textAlign: 'center',
        bgcolor: 'background.default',
        overflowWrap: 'anywhere',
      }}
    >
      <Aside>What the player sees</Aside>
      <Typography variant="subtitle2" component="p">
        {source} {isAutomatic ? 'is evolving' : 'can evolve'} · bond {asText(bondRequired)}/
        {asText(bondRequired)}
      </Typography>
      <Typography variant="body2">
        {asText(description) || (
          <RecordLink kind="evolutions" id={evolution.id} path={['description']}>
            Write this evolution's description
          </RecordLink>
        )}
      </Typography>
      {!isAutomatic && (
        <Stack
          direction="row"
          sx={{ alignItems: 'center', justifyContent: 'center', flexWrap: 'wrap', gap: 1 }}
        >
          <Typography variant="body2" color="textSecondary">
            There is no going back.
          </Typography>
          {choice('evolve', 'Evolve')}
          {choice('wait', 'Not yet')}
        </Stack>
      )}
      <Typography role="status" variant="body2" color={answer === 'wait' ? 'textSecondary' : 'success'}>
        {isAutomatic || answer === 'evolve'
          ? `${source} is now ${target}. ${onward}`
          : answer && `${source} stays as it is, and can evolve later.`}
      </Typography>
    </Stack>
  );
}

export function BeforeAfter({ evolution }: { evolution: Entry }): ReactElement {
  const project = useProject();
  const [sourceId, targetId] = [
    endOf(project, evolution, 'sourceDjinnId') ?? '',
    endOf(project, evolution, 'targetDjinnId') ?? '',
  ];
  const { lost, kept, gained } = abilityChanges(
    project.catalog.find('djinn', sourceId),
    project.catalog.find('djinn', targetId),
  );
  return (
    <Box
      component="article"
      aria-label={`${project.catalog.titleOf('djinn', sourceId)} into ${project.catalog.titleOf('djinn', targetId)}`}
      sx={{ border: 1, borderColor: 'divider', borderRadius: 2, overflow: 'hidden', maxWidth: 820 }}
    >
      <Stack direction="row" sx={{ flexWrap: 'wrap' }}>
        <Side label="Before" id={sourceId}>
          <Abilities label="Loses" ids={lost} colour="error.main" />
        </Side>
        <Side label="After" id={targetId}>
          <div>
            <Abilities label="Gains" ids={gained} colour="success.main" />
            {kept.length > 0 && <Abilities label="Keeps" ids={kept} />}
          </div>
        </Side>
      </Stack>
      <Prompt evolution={evolution} sourceId={sourceId} targetId={targetId} />
    </Box>
  );
}
