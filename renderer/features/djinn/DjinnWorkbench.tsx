import AccountTreeIcon from '@mui/icons-material/AccountTreeOutlined';
import AddIcon from '@mui/icons-material/Add';
import { Box, Button, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { evolutionsFrom } from '../../../shared/game/djinn/chains';
import type { Entry } from '../../../shared/core/project/entry';
import { FieldGrid } from '../../forms/parts/FieldFrame';
import { FieldAt, FormScope } from '../../forms/RecordFields';
import { openDialog } from '../../state/app-state';
import { useProject } from '../../state/live';
import { goToPage } from '../../state/navigation';
import { BenchTabs } from '../../ui/BenchTabs';
import { EmptyState } from '../../ui/EmptyState';
import { ToolButton } from '../../ui/ToolButton';
import { AllChains } from './AllChains';
import { BattleCalculator } from './BattleCalculator';
import { BeforeAfter } from './parts/BeforeAfter';
import { BondPanel } from './bond/BondPanel';
import { NewChainDialog } from './parts/NewChainDialog';
import { showTab, useChoices, useStudy } from './parts/study';
import { NoStudy } from './parts/StudyPicker';

function Cards({ djinnId }: { djinnId?: string }): ReactElement {
  const project = useProject();
  const chain = djinnId === undefined ? [] : evolutionsFrom(project, djinnId);
  if (chain.length === 0)
    return (
      <EmptyState
        title="No evolution yet"
        advice="Connect two Djinn in the chain graph, or make a new chain."
      />
    );
  return (
    <Stack spacing={2}>
      {chain.map((evolution) => (
        <BeforeAfter key={evolution.handle} evolution={evolution} />
      ))}
    </Stack>
  );
}

const TOOLS = (
  <>
    <ToolButton label="Show the chain graph" onClick={() => goToPage('chains')}>
      <AccountTreeIcon color="primary" />
    </ToolButton>
    <Button startIcon={<AddIcon />} onClick={() => openDialog(<NewChainDialog />)}>
      New chain
    </Button>
  </>
);

/** One workbench for a Djinn, an evolution and a play profile: each is a way into a chain under a profile. */
export function DjinnWorkbench({ entry }: { entry: Entry }): ReactElement {
  const study = useStudy(entry);
  const { djinnId, profile } = study;
  const lacking = <NoStudy entry={entry} study={study} />;
  return (
    <Box sx={{ mt: -1.5, containerType: 'inline-size' }}>
      {entry.kind.name === 'evolutions' && (
        <FormScope handle={entry.handle}>
          <FieldGrid sx={{ mt: 2, mb: 0.5 }}>
            <FieldAt path={['sourceDjinnId']} />
            <FieldAt path={['targetDjinnId']} />
          </FieldGrid>
        </FormScope>
      )}
      <BenchTabs
        label="Djinn workbench"
        shown={useChoices((choices) => choices.tab)}
        onShow={showTab}
        panels={{
          Bond:
            djinnId !== undefined && profile ? (
              <BondPanel entry={entry} djinnId={djinnId} profile={profile} />
            ) : (
              lacking
            ),
          'Before and after': <Cards djinnId={djinnId} />,
          'All chains': profile ? <AllChains profile={profile} canSwitch={profile !== entry} /> : lacking,
          'One battle': <BattleCalculator />,
        }}
        aside={TOOLS}
      />
    </Box>
  );
}
