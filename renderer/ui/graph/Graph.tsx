import { Box, useTheme, type Theme } from '@mui/material';
import {
  Background,
  Controls,
  Handle,
  MarkerType,
  Position,
  ReactFlow,
  useNodesState,
  type NodeProps,
} from '@xyflow/react';
import '@xyflow/react/dist/style.css';
import { useState, type ReactElement } from 'react';
import type { GraphLink, GraphNode, Point } from './graph-parts';
import { GraphEdge, type FlowEdge, type FlowNode } from './GraphEdge';

interface Props {
  label: string;
  /** Keep the array the same one while nothing in it changes. */
  nodes: readonly GraphNode[];
  links: readonly GraphLink[];
  /** The id of a node or a link. */
  selected: string | undefined;
  onSelect: (id: string | undefined) => void;
  onConnect: (from: string, to: string) => void;
  onRemoveLink: (id: string) => void;
  /** Lets nodes be dragged, and moved with the arrow keys. */
  onMove?: (id: string, to: Point) => void;
  /** For a graph with nothing outside its nodes. It is then drawn larger, and past a readable size it is panned. */
  tight?: boolean;
}

function NodeView({ data: { node } }: NodeProps<FlowNode>): ReactElement {
  return (
    <>
      {node.content}
      {node.name !== undefined && (
        <>
          <Handle type="target" position={Position.Left} isConnectableStart={false} />
          <Handle type="source" position={Position.Right} title="Drag to another node to link them" />
        </>
      )}
    </>
  );
}

const NODE_TYPES = { plain: NodeView };
const EDGE_TYPES = { plain: GraphEdge };

const FIT = { padding: { x: '80px', y: '64px' }, maxZoom: 1.15, minZoom: 0.4 } as const;
const TIGHT_FIT = { ...FIT, padding: { x: '16px', y: '24px' }, minZoom: 0.85 } as const;
const MANY_NODES = 200;

const look = ({ palette }: Theme): object => ({
  flex: 1,
  minWidth: 0,
  '& .react-flow': { '--xy-background-color': palette.background.default },
  '& .react-flow__node': { borderRadius: 2, outlineOffset: 3 },
  '& .react-flow__node.selected, & .react-flow__node:focus-visible': {
    outline: `2px solid ${palette.primary.main} !important`,
  },
  '& .react-flow__edge:focus-visible path': { strokeWidth: '4 !important' },
  '& .react-flow__handle.source': {
    width: 12,
    height: 12,
    bgcolor: 'primary.main',
    border: `2px solid ${palette.background.paper}`,
  },
  // The whole node takes the drop.
  '& .react-flow__handle.target': {
    inset: 0,
    width: '100%',
    height: '100%',
    transform: 'none',
    borderRadius: 0,
    opacity: 0,
  },
});

function flowNode(node: GraphNode, canMove: boolean): FlowNode {
  const { id, x, y, width, height, name } = node;
  const isLive = name !== undefined;
  return {
    id,
    type: 'plain',
    position: { x: x - width / 2, y: y - height / 2 },
    width,
    height,
    data: { node },
    ariaLabel: name,
    draggable: isLive && canMove,
    selectable: isLive,
    focusable: isLive,
  };
}

/** A canvas of linked nodes. It holds only a drag in progress; every change goes to its owner. */
export function Graph({
  label,
  nodes,
  links,
  selected,
  onSelect,
  onConnect,
  onRemoveLink,
  onMove,
  tight,
}: Props): ReactElement {
  const theme = useTheme();
  const [shown, setShown, applyChanges] = useNodesState<FlowNode>([]);
  const [taken, setTaken] = useState<{ nodes: Props['nodes']; selected: Props['selected'] }>();
  if (taken?.nodes !== nodes || taken.selected !== selected) {
    // A node that loses its measurements loses its links until it is measured again.
    const before = new Map(shown.map((node) => [node.id, node]));
    setTaken({ nodes, selected });
    setShown(
      nodes.map((node) => ({
        ...flowNode(node, onMove !== undefined),
        measured: before.get(node.id)?.measured,
        selected: node.id === selected,
      })),
    );
  }
  const settle = (id: string, { x, y }: Point): void => {
    const node = nodes.find((each) => each.id === id);
    if (node) onMove?.(id, { x: x + node.width / 2, y: y + node.height / 2 });
  };
  const edges = links.map((link): FlowEdge => ({
    id: link.id,
    type: 'plain',
    source: link.from,
    target: link.to,
    ariaLabel: link.name,
    selected: link.id === selected,
    markerEnd: {
      type: MarkerType.ArrowClosed,
      color: link.colour,
      markerUnits: 'userSpaceOnUse',
      width: 30,
      height: 30,
    },
    data: { link, select: () => onSelect(link.id) },
  }));
  return (
    <Box
      sx={look(theme)}
      tabIndex={-1}
      onKeyDown={({ key }) => {
        const link = links.find(({ id }) => id === selected);
        if (link && (key === 'Delete' || key === 'Backspace')) onRemoveLink(link.id);
      }}
    >
      <ReactFlow<FlowNode, FlowEdge>
        aria-label={label}
        nodes={shown}
        edges={edges}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        elevateEdgesOnSelect={false}
        fitView
        fitViewOptions={tight ? TIGHT_FIT : FIT}
        minZoom={0.1}
        forceColorMode={theme.palette.mode}
        onlyRenderVisibleElements={nodes.length > MANY_NODES}
        deleteKeyCode={null}
        selectionKeyCode={null}
        multiSelectionKeyCode={null}
        selectNodesOnDrag={false}
        proOptions={{ hideAttribution: true }}
        onNodesChange={(changes) => {
          applyChanges(changes);
          for (const change of changes) {
            if (change.type === 'select' && change.selected) onSelect(change.id);
            if (change.type === 'position' && change.position && !change.dragging)
              settle(change.id, change.position);
          }
        }}
        onEdgesChange={(changes) => {
          for (const change of changes) if (change.type === 'select' && change.selected) onSelect(change.id);
        }}
        onPaneClick={() => onSelect(undefined)}
        isValidConnection={({ source, target }) => source !== target}
        onConnect={({ source, target }) => onConnect(source, target)}
      >
        <Background gap={20} />
        <Controls
          orientation={tight ? 'horizontal' : 'vertical'}
          position={tight ? 'top-left' : 'bottom-left'}
          showInteractive={false}
          fitViewOptions={FIT}
        />
      </ReactFlow>
    </Box>
  );
}
