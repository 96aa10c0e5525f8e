import { ChartsDataProvider } from '@mui/x-charts/ChartsDataProvider';
import { ChartsGrid } from '@mui/x-charts/ChartsGrid';
import { ChartsSurface } from '@mui/x-charts/ChartsSurface';
import { ChartsXAxis } from '@mui/x-charts/ChartsXAxis';
import { ChartsYAxis } from '@mui/x-charts/ChartsYAxis';
import { useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import type { Extent, Plot } from '../../../shared/tools/table/plot';
import { memoDeep } from '../../ui/memo-deep';
import { extentsOf, type Frame } from './chart-geometry';

const [SIDE, FOOT, TOP, RIGHT] = [50, 24, 8, 14];
/** The least room for a name along the foot. */
const PLACE_WIDTH = 56;

const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 5 });
const tickText = (value: number): string =>
  Math.abs(value) >= 1e15 ? value.toExponential(1) : compact.format(value || 0);

interface AxesProps {
  width: number;
  height: number;
  across: Extent;
  up: Extent;
  /** The names along the foot, each with its place, where that has names in place of numbers. */
  names: [number, string][] | undefined;
  countsRows: boolean;
}

const NO_SERIES: [] = [];

/** Drawn again only when an end or a name changes, which few edits do. */
const Axes = memoDeep(function Axes({
  width,
  height,
  across,
  up,
  names,
  countsRows,
}: AxesProps): ReactElement {
  const named = new Map(names);
  return (
    <ChartsDataProvider
      width={width}
      height={height}
      series={NO_SERIES}
      skipAnimation
      disableKeyboardNavigation
      disableAxisListener
      margin={{ left: 0, bottom: 0, top: TOP, right: RIGHT }}
      xAxis={[
        {
          min: across[0],
          max: across[1],
          domainLimit: 'strict',
          height: FOOT,
          tickInterval: names && [...named.keys()],
          valueFormatter: (value: number) => named.get(value) ?? tickText(value),
        },
      ]}
      yAxis={[
        {
          min: up[0],
          max: up[1],
          domainLimit: 'strict',
          width: SIDE,
          tickNumber: Math.max(2, Math.floor(height / 40)),
          tickMinStep: countsRows ? 1 : undefined,
          valueFormatter: tickText,
        },
      ]}
    >
      <ChartsSurface>
        <ChartsGrid horizontal />
        <ChartsXAxis />
        <ChartsYAxis />
      </ChartsSurface>
    </ChartsDataProvider>
  );
});

function namesAlong(places: readonly string[], width: number): [number, string][] {
  const every = Math.ceil((places.length * PLACE_WIDTH) / width);
  const letters = Math.floor((width * every) / places.length / 7);
  return Array.from({ length: Math.ceil(places.length / every) }, (_, turn) => {
    const name = places[turn * every] ?? '';
    return [turn * every, name.length > letters ? `${name.slice(0, letters - 1)}…` : name];
  });
}

/** Fills its parent with a chart's axes, and tells its children where the marks go. */
export function ChartAxes({
  plot,
  children,
}: {
  plot: Plot;
  children: (frame: Frame) => ReactElement;
}): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const frame = useMemo(
    (): Frame => ({
      left: SIDE,
      top: TOP,
      width: width - SIDE - RIGHT,
      height: height - TOP - FOOT,
      ...extentsOf(plot),
    }),
    [plot, width, height],
  );
  return (
    <div ref={box} style={{ position: 'absolute', inset: 0 }}>
      {frame.width > 0 && frame.height > 0 && (
        <>
          <div aria-hidden style={{ height, pointerEvents: 'none' }}>
            <Axes
              width={width}
              height={height}
              across={frame.across}
              up={frame.up}
              names={plot.places && namesAlong(plot.places, frame.width)}
              countsRows={plot.type === 'histogram'}
            />
          </div>
          {children(frame)}
        </>
      )}
    </div>
  );
}
