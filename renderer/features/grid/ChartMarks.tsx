import { alpha, Paper, Popper, styled } from '@mui/material';
import {
  memo,
  useEffect,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
} from 'react';
import type { Handle } from '../../../shared/core/store/draft';
import type { Mark } from '../../../shared/tools/table/plot';
import {
  inOrder,
  markAfter,
  markAt,
  marksWithin,
  xOf,
  yOf,
  type Axis,
  type Frame,
  type Spot,
} from './chart-geometry';
import { paint, type Painting } from './chart-paint';
import { describeMark, describePlot } from './chart-words';
import type { RowActions } from './use-row-actions';

/** A press that moves less than this is a click. */
const LEAST_DRAG = 4;
const KEYS =
  'Arrows move between marks, Enter opens one, Shift and an arrow select, and Escape shows every row again.';

const Area = styled('div')(({ theme: { palette } }) => ({
  position: 'absolute',
  cursor: 'crosshair',
  touchAction: 'none',
  userSelect: 'none',
  outline: 'none',
  '&:focus-visible': { outline: `2px solid ${palette.primary.main}` },
  '& > *': { position: 'absolute', pointerEvents: 'none' },
  '& .ring': { border: `2px solid ${palette.text.primary}` },
  '& .ring.open': { borderColor: palette.text.secondary, borderWidth: 1.5 },
  '& .brush': { border: `1px solid ${palette.primary.main}`, background: alpha(palette.primary.main, 0.12) },
}));

const Canvas = memo(function Canvas({ plot, frame, colourOf, picked }: Painting): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = frame;
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    // Setting the size also wipes it.
    Object.assign(context.canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    context.scale(devicePixelRatio, devicePixelRatio);
    paint(context, { plot, frame, colourOf, picked });
  }, [plot, frame, colourOf, picked, width, height]);
  return <canvas ref={canvas} style={{ width, height }} />;
});

function ringAround(frame: Frame, { left, right, top, bottom }: Mark): CSSProperties {
  const room = left === right ? 7 : 0;
  const [x, y] = [xOf(frame, left), yOf(frame, top)];
  const [width, height] = [xOf(frame, right) - x + 2 * room, yOf(frame, bottom) - y + 2 * room];
  return { left: x - room, top: y - room, width, height, borderRadius: room };
}

const boxBetween = (a: Spot, b: Spot): CSSProperties => ({
  left: Math.min(a.x, b.x),
  top: Math.min(a.y, b.y),
  width: Math.abs(a.x - b.x),
  height: Math.abs(a.y - b.y),
});

function spotOf({ clientX, clientY, currentTarget }: MouseEvent): Spot {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

interface Props extends Painting {
  open: Handle | undefined;
  actions: RowActions;
}

/** The marks, and all that the pointer and the keyboard do with them. */
export const ChartMarks = memo(function ChartMarks({ open, actions, ...painting }: Props): ReactElement {
  const { plot, frame } = painting;
  const { marks } = plot;
  const [pointed, setPointed] = useState<Mark>();
  const [drag, setDrag] = useState<{ from: Spot; to: Spot }>();
  const [ring, setRing] = useState<HTMLElement | null>(null);
  /** Where a selection by keyboard began, and the way that it runs. */
  const anchor = useRef<{ mark: Mark; axis: Axis }>(undefined);
  // An edit makes new marks, and the one that was pointed at is then no longer there.
  const cursor = useMemo(() => (pointed && marks.includes(pointed) ? pointed : undefined), [marks, pointed]);
  const opened = useMemo(
    () => (plot.type === 'histogram' ? undefined : marks.find(({ entries }) => entries[0]?.handle === open)),
    [plot.type, marks, open],
  );
  const words = useMemo(() => (cursor ? describeMark(plot, cursor) : []), [plot, cursor]);

  const pick = (chosen: readonly Mark[]): void => actions.pick(chosen.flatMap(({ entries }) => entries));
  const choose = (mark: Mark): void => {
    const [entry, another] = mark.entries;
    if (entry && !another) actions.open(entry, mark.series.column.key);
    else pick([mark]);
  };
  const isDragging = drag && Math.hypot(drag.to.x - drag.from.x, drag.to.y - drag.from.y) >= LEAST_DRAG;
  const onPointerUp = (event: MouseEvent): void => {
    if (!drag) return;
    setDrag(undefined);
    const mark = markAt(frame, marks, drag.from);
    if (isDragging) pick(marksWithin(frame, marks, drag.from, spotOf(event)));
    else if (mark) choose(mark);
    else return pick([]);
    actions.focusGrid();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const from = cursor ?? opened;
    const move = markAfter(marks, from, key);
    if (move?.mark) {
      setPointed(move.mark);
      const isGoingOn = anchor.current && marks.includes(anchor.current.mark);
      const start = isGoingOn ? anchor.current : { mark: from ?? move.mark, axis: move.axis };
      anchor.current = shiftKey ? start : undefined;
      if (shiftKey && start) {
        const order = inOrder(marks, start.axis);
        const ends = [order.indexOf(start.mark), order.indexOf(move.mark)];
        pick(order.slice(Math.min(...ends), Math.max(...ends) + 1));
      }
    } else if (key === 'Enter' || key === ' ') {
      if (from) choose(from);
    } else if (key === 'Escape') {
      anchor.current = undefined;
      setDrag(undefined);
      pick([]);
    } else {
      return;
    }
    event.preventDefault();
  };
  return (
    <Area
      role="application"
      aria-roledescription="chart"
      aria-label={describePlot(plot)}
      aria-description={KEYS}
      tabIndex={0}
      style={{
        left: frame.left,
        top: frame.top,
        width: frame.width,
        height: frame.height,
        cursor: cursor && 'pointer',
      }}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        setDrag({ from: spotOf(event), to: spotOf(event) });
      }}
      onPointerMove={(event) => {
        if (drag) setDrag({ ...drag, to: spotOf(event) });
        setPointed(isDragging ? undefined : markAt(frame, marks, spotOf(event)));
      }}
      onPointerUp={onPointerUp}
      onPointerCancel={() => setDrag(undefined)}
      onPointerLeave={() => setPointed(undefined)}
      onBlur={({ currentTarget }) => !currentTarget.matches(':hover') && setPointed(undefined)}
      onKeyDown={onKeyDown}
    >
      <Canvas {...painting} />
      {opened && <div className="ring open" style={ringAround(frame, opened)} />}
      {cursor && (
        <div key={marks.indexOf(cursor)} ref={setRing} className="ring" style={ringAround(frame, cursor)} />
      )}
      {isDragging && <div className="brush" style={boxBetween(drag.from, drag.to)} />}
      <div aria-live="polite" style={{ width: 1, height: 1, overflow: 'hidden', opacity: 0 }}>
        {words.join('. ')}
      </div>
      {cursor && ring?.isConnected && (
        <Popper open anchorEl={ring} placement="right" sx={{ zIndex: 'tooltip', pointerEvents: 'none' }}>
          <Paper
            elevation={4}
            sx={{
              m: 1,
              px: 1,
              py: 0.5,
              maxWidth: 280,
              typography: 'caption',
              border: 1,
              borderColor: 'divider',
              overflowWrap: 'anywhere',
            }}
          >
            {words.map((line, at) => (
              <div key={at} style={{ fontWeight: at === 0 ? 600 : undefined }}>
                {line}
              </div>
            ))}
          </Paper>
        </Popper>
      )}
    </Area>
  );
});
