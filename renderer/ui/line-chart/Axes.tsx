import { useTheme } from '@mui/material';
import type { ReactElement } from 'react';
import { stepTicks, type Plot, type ValueAxis } from './plot';

const TICK = 6;

export function Axes({ plot, axis }: { plot: Plot; axis: ValueAxis }): ReactElement {
  const { text, divider } = useTheme().palette;
  const { left, right, top, bottom, valueTicks: values } = plot;
  const steps = stepTicks(plot);
  const frame = [
    `M${left},${top}V${bottom}H${right}`,
    ...steps.map(({ at }) => `M${at},${bottom}v${TICK}`),
    ...values.map(({ at }) => `M${left},${at}h${-TICK}`),
  ];
  return (
    <g aria-hidden fontSize={12} fill={text.primary} shapeRendering="crispEdges">
      {axis.hasGrid && (
        <path d={values.map(({ at }) => `M${left},${at}H${right}`).join('')} stroke={divider} />
      )}
      <path d={frame.join('')} fill="none" stroke={text.primary} />
      <g textAnchor="middle">
        {steps.map(({ at, label }, index) => (
          <text key={index} x={at} y={bottom + TICK + 13}>
            {label}
          </text>
        ))}
      </g>
      <g textAnchor="end">
        {values.map(({ at, label }, index) => (
          <text key={index} x={left - TICK - 2} y={at + 4}>
            {label}
          </text>
        ))}
      </g>
    </g>
  );
}
