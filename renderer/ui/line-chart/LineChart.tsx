import {
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  type RefObject,
} from 'react';
import { Axes } from './Axes';
import { nearestStep, pathOf, plotOf, type Drawing, type Plot } from './plot';
import { Readout } from './Readout';

interface Props extends Drawing {
  /** What a step is called, such as "Level". */
  stepName: string;
  formatValue: (value: number) => string;
  onPick?: (step: number) => void;
  /** Draws marks over the lines. */
  children: (plot: Plot) => ReactNode;
}

function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const { current } = element;
    if (!current) return undefined;
    const measure = (): void => setWidth(current.clientWidth);
    const observer = new ResizeObserver(measure);
    observer.observe(current);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return width;
}

/** A line chart that is light enough to follow typing. The pointer or the arrow keys read its values. */
export function LineChart({ stepName, formatValue, onPick, children, ...drawing }: Props): ReactElement {
  const { steps, lines, axis, height } = drawing;
  const box = useRef<HTMLDivElement>(null);
  const width = useWidth(box);
  const plot = plotOf(drawing, width);
  const [pointed, point] = useState(-1);
  const step = steps[pointed];
  const readings = lines.flatMap((line) => {
    const value = line.values[pointed];
    return value === undefined ? [] : { line, value, text: formatValue(value) };
  });

  const under = ({ clientX, currentTarget }: MouseEvent): number =>
    nearestStep(plot, steps, clientX - currentTarget.getBoundingClientRect().left);
  const pick = (picked: number | undefined): void => {
    if (picked !== undefined) onPick?.(picked);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const to = { ArrowLeft: pointed - 1, ArrowRight: pointed + 1, Home: 0, End: Infinity }[event.key];
    if (to !== undefined) point(Math.max(0, Math.min(steps.length - 1, to)));
    else if (event.key === 'Enter') pick(step);
    else return;
    event.preventDefault();
  };
  return (
    <div
      ref={box}
      role="group"
      aria-label="Chart. The left and right arrows read its values."
      tabIndex={0}
      className="lw-chart"
      style={{ position: 'relative', height, cursor: onPick && 'pointer' }}
      onPointerMove={(event) => point(under(event))}
      onPointerLeave={() => point(-1)}
      onBlur={() => point(-1)}
      onClick={(event) => pick(step ?? steps[under(event)])}
      onKeyDown={onKeyDown}
    >
      {width > 0 && (
        <svg width={width} height={height} style={{ position: 'absolute', userSelect: 'none' }}>
          <Axes plot={plot} axis={axis} />
          {lines.map((line) => (
            <path
              key={line.id}
              data-series={line.id}
              d={pathOf(plot, steps, line)}
              fill="none"
              stroke={line.colour}
              strokeWidth={line.values[1] === undefined ? 8 : 2}
              strokeLinejoin="round"
              strokeLinecap={line.values[1] === undefined ? 'round' : undefined}
              strokeDasharray={line.dashed ? '5 4' : undefined}
            />
          ))}
          {children(plot)}
          {step !== undefined && (
            <g transform={`translate(${plot.x(step)})`} pointerEvents="none">
              <line y1={plot.top} y2={plot.bottom} stroke="currentColor" strokeDasharray="5 2" />
              {readings.map(({ line, value }) => (
                <circle key={line.id} cy={plot.y(value)} r={4} fill={line.colour} />
              ))}
            </g>
          )}
        </svg>
      )}
      <div aria-live="polite">
        {step !== undefined && (
          <Readout plot={plot} step={step} title={`${stepName} ${step}`} readings={readings} />
        )}
      </div>
    </div>
  );
}
