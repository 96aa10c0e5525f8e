import CheckIcon from '@mui/icons-material/Check';
import CompareArrowsIcon from '@mui/icons-material/CompareArrows';
import { Box, Button, Chip, Stack, Tooltip } from '@mui/material';
import type { ReactElement } from 'react';
import { textsAt } from '../../../../shared/base/json/loose';
import { movedTo } from '../../../../shared/game/dungeons/plans';
import { affixEffectsOf } from '../../../../shared/game/dungeons/reach';
import { affixSentence } from '../../../../shared/game/dungeons/sentences';
import type { BuildPlan } from '../../../../shared/game/dungeons/read';
import { ofType, splitCondition } from '../../../../shared/rules';
import { optionInWords } from '../../../../shared/core/labels/option-words';
import { openDialog } from '../../../state/app-state';
import { useProject } from '../../../state/live';
import { goToSource } from '../../../state/navigation';
import { RecordPicker } from '../../../ui/RecordPicker';
import { SolveButton } from '../../balance/SolveButton';
import { CompareDialog } from './CompareDialog';

export interface PlanProps {
  title: string;
  plan: BuildPlan;
  /** `label` names the step for undo. */
  onChange: (plan: BuildPlan, label: string) => void;
}

/** The schematic's affixes, and a switch for each hero tag that one of them rewards. */
function Affixes({ plan, onChange }: PlanProps): ReactElement | null {
  const { catalog } = useProject();
  const { heroTags = [] } = plan;
  const effects = textsAt(catalog.find('schematics', plan.schematicId)?.value, 'affixes').flatMap((id) =>
    affixEffectsOf(catalog.find('affixes', id)),
  );
  const rewarded = ofType(effects, 'heroEfficiency').map(
    ({ condition = '' }) => splitCondition(condition)[1],
  );
  if (effects.length + heroTags.length === 0) return null;
  return (
    <Stack direction="row" role="group" aria-label="Affixes and heroes" sx={{ flexWrap: 'wrap', gap: 0.5 }}>
      {effects.map((effect, at) => (
        <Tooltip key={at} title={effect.label} describeChild>
          <Chip label={affixSentence(effect)} onClick={() => goToSource(effect.source)} />
        </Tooltip>
      ))}
      {[...new Set([...rewarded, ...heroTags])].map((tag) => {
        const isOn = heroTags.includes(tag);
        const next = isOn ? heroTags.filter((each) => each !== tag) : [...heroTags, tag];
        return (
          <Chip
            key={tag}
            label={`Hero: ${optionInWords(tag)}`}
            aria-pressed={isOn}
            icon={isOn ? <CheckIcon /> : undefined}
            color="primary"
            variant={isOn ? 'filled' : 'outlined'}
            onClick={() =>
              onChange(
                { ...plan, heroTags: next },
                `${isOn ? 'Remove' : 'Add'} the hero tag ${optionInWords(tag)}`,
              )
            }
          />
        );
      })}
    </Stack>
  );
}

export function BenchTools(props: PlanProps): ReactElement {
  const { title, plan, onChange } = props;
  const project = useProject();
  return (
    <>
      <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 1 }}>
        <Box data-path="schematicId" sx={{ flex: '1 1 160px', maxWidth: 320, mr: 'auto', borderRadius: 1 }}>
          <RecordPicker
            label="Schematic"
            kind="schematics"
            chosen={project.catalog.find('schematics', plan.schematicId)}
            onPick={({ id }) =>
              id !== plan.schematicId && onChange(movedTo(project, plan, id), 'Change the schematic')
            }
          />
        </Box>
        <Button
          startIcon={<CompareArrowsIcon />}
          onClick={() => openDialog(<CompareDialog title={title} plan={plan} />)}
        >
          Compare
        </Button>
        <SolveButton
          plan={plan}
          onApply={(placements) => onChange({ ...plan, placements }, 'Solve the board')}
        />
      </Stack>
      <Affixes {...props} />
    </>
  );
}
