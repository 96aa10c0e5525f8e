import { Box } from '@mui/material';
import {
  BaseEdge,
  EdgeLabelRenderer,
  useInternalNode,
  type Edge,
  type EdgeProps,
  type Node,
} from '@xyflow/react';
import type { ReactElement } from 'react';
import type { GraphLink, GraphNode, Point } from './graph-parts';

export type FlowNode = Node<{ node: GraphNode }>;
export type FlowEdge = Edge<{ link: GraphLink; select: () => void }>;

const GAP = 4;

/** A node where it is now, which during a drag is not yet where its owner has it. */
function useNodeNow(id: string): GraphNode | undefined {
  const live = useInternalNode<FlowNode>(id);
  if (!live) return undefined;
  const { node } = live.data;
  return { ...node, x: live.position.x + node.width / 2, y: live.position.y + node.height / 2 };
}

/** Where a line from a node's centre towards a point leaves the node. */
function rim({ x, y, width, height, skirt = 0 }: GraphNode, towards: Point): Point {
  const [dx, dy] = [towards.x - x, towards.y - y];
  const isUnder = dy > Math.abs(dx) / 1.5;
  const [across, down] = isUnder && skirt > 0 ? [Infinity, height / 2 + skirt] : [width / 2, height / 2];
  const reach = Math.max(Math.abs(dx) / (across + GAP), Math.abs(dy) / (down + GAP), 1);
  return { x: x + dx / reach, y: y + dy / reach };
}

function route(a: GraphNode, b: GraphNode, bend: number): { path: string; middle: Point } {
  if (a.id === b.id) {
    const top = a.y - a.height / 2 - GAP;
    return { path: `M${a.x - 14},${top} c-24,-48 52,-48 28,0`, middle: { x: a.x, y: top - 44 } };
  }
  const bow = (2 * bend) / (Math.hypot(b.x - a.x, b.y - a.y) || 1);
  const pull = { x: (a.x + b.x) / 2 + (b.y - a.y) * bow, y: (a.y + b.y) / 2 - (b.x - a.x) * bow };
  const [start, end] = [rim(a, pull), rim(b, pull)];
  return {
    path: `M${start.x},${start.y} Q${pull.x},${pull.y} ${end.x},${end.y}`,
    middle: { x: (start.x + end.x) / 4 + pull.x / 2, y: (start.y + end.y) / 4 + pull.y / 2 },
  };
}

/** Runs from rim to rim, whichever way its nodes lie. */
export function GraphEdge({
  source,
  target,
  data,
  selected,
  markerEnd,
}: EdgeProps<FlowEdge>): ReactElement | null {
  const [from, to] = [useNodeNow(source), useNodeNow(target)];
  if (!from || !to || !data) return null;
  const { colour, dashed, bend = 0, label } = data.link;
  const { path, middle } = route(from, to, bend);
  return (
    <>
      <BaseEdge
        path={path}
        markerEnd={markerEnd}
        style={{
          stroke: colour,
          strokeWidth: selected ? 4 : 1.75,
          strokeDasharray: dashed ? '6 4' : undefined,
        }}
      />
      {label && (
        <EdgeLabelRenderer>
          <Box
            className="nopan"
            onClick={data.select}
            style={{
              transform: `translate(-50%, -50%) translate(${middle.x}px, ${middle.y}px)`,
              borderColor: colour,
            }}
            sx={{
              position: 'absolute',
              px: 0.75,
              py: 0.25,
              border: selected ? 2 : 1,
              borderRadius: 1,
              bgcolor: 'background.paper',
              fontSize: 12,
              lineHeight: 1.3,
              textAlign: 'center',
              pointerEvents: 'all',
              cursor: 'pointer',
            }}
          >
            {label}
          </Box>
        </EdgeLabelRenderer>
      )}
    </>
  );
}
