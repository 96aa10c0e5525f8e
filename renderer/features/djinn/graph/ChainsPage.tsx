import AddIcon from '@mui/icons-material/Add';
import { Button, useTheme } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { chainGraph } from '../../../../shared/game/djinn/chain-graph';
import { connectForms } from '../../../../shared/game/djinn/new-chain';
import { pluralize } from '../../../../shared/base/wording';
import { edit } from '../../../state/actions';
import { openDialog } from '../../../state/app-state';
import { useDerived, useProject } from '../../../state/live';
import { EmptyState } from '../../../ui/EmptyState';
import { Graph } from '../../../ui/graph/Graph';
import { GraphPage } from '../../../ui/graph/GraphPage';
import { NewChainDialog } from '../parts/NewChainDialog';
import { drawChains } from './chain-drawing';
import { ChainInspector } from './ChainInspector';

export function ChainsPage(): ReactElement {
  const project = useProject();
  const { catalog } = project;
  const { palette } = useTheme();
  const [selected, setSelected] = useState<string>();
  const { loose, nodes, links } = useDerived(() => {
    const graph = chainGraph(project);
    return { loose: graph.loose, ...drawChains(graph, palette) };
  }, [project, palette]);

  const connect = (fromHandle: string, toHandle: string): void => {
    const [from, to] = [catalog.get(fromHandle), catalog.get(toHandle)];
    if (!from || !to) return;
    const made = edit(`Evolve ${from.title} into ${to.title}`, (transaction) =>
      connectForms(transaction, project, from, to),
    );
    setSelected(made ?? selected);
  };
  const remove = (handle: string): void =>
    edit(`Delete ${catalog.get(handle)?.title}`, (transaction) => transaction.delete(handle));
  return (
    <GraphPage
      title="Chain graph"
      summary={`${pluralize(links.length, 'evolution')}, by element and tier`}
      inspector={
        <ChainInspector
          entry={catalog.get(selected ?? '')}
          loose={loose}
          onConnect={connect}
          onRemove={remove}
        />
      }
      tools={
        <Button variant="contained" startIcon={<AddIcon />} onClick={() => openDialog(<NewChainDialog />)}>
          New chain
        </Button>
      }
    >
      {nodes.length === 0 ? (
        <EmptyState
          title="No Djinn yet"
          advice="A chain is three forms and the two evolutions between them."
          action={{ label: 'Make the first chain', run: () => openDialog(<NewChainDialog />) }}
        />
      ) : (
        // A new form or row may lie outside the view, which is fitted again on each mount.
        <Graph
          key={`${nodes.length} ${nodes.at(-1)?.y}`}
          tight
          label="Evolution chains"
          nodes={nodes}
          links={links}
          selected={selected}
          onSelect={setSelected}
          onConnect={connect}
          onRemoveLink={remove}
        />
      )}
    </GraphPage>
  );
}
