import { Box, useTheme } from '@mui/material';
import type { ReactElement } from 'react';
import { bandOf } from '../../../../shared/game/dungeons/standing';
import { softCapped, type Totals } from '../../../../shared/rules';
import { optionInWords } from '../../../../shared/core/labels/option-words';
import { useProject } from '../../../state/live';
import { formatNumber } from '../../../ui/format';
import { Section } from '../../../ui/Section';

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [300, 128, 22, 238, 6, 110];
const SAMPLES = 80;

/** A build's total on the soft-cap curve, over the player bands. */
export function SoftCapCurve({ totals }: { totals: Totals }): ReactElement {
  const { palette } = useTheme();
  const { rules, guidelines } = useProject().settings;
  const { knee, cap, scope } = rules.softCap;
  const [raw, effective] = [totals.raw.value, totals.effective.value];
  const bands = Object.entries(guidelines.playerBands);
  const mostY = Math.max(1, cap, effective, ...bands.map(([, { max }]) => max)) * 1.06;
  const mostX = Math.max(mostY * 1.5, raw * 1.1);
  const x = (value: number): number => LEFT + ((RIGHT - LEFT) * value) / mostX;
  const y = (value: number): number => BOTTOM - ((BOTTOM - TOP) * value) / mostY;
  const curve = Array.from({ length: SAMPLES + 1 }, (_, step) => (mostX * step) / SAMPLES)
    .map((value) => `${x(value)},${y(softCapped(value, rules.softCap))}`)
    .join(' ');
  const standing = bandOf(effective, guidelines.playerBands);
  const isFar = x(raw) > (LEFT + RIGHT) * 0.62;
  return (
    <Section title={standing}>
      <Box
        component="svg"
        role="img"
        aria-label={`Soft-cap curve: raw ${formatNumber(raw)} gives ${formatNumber(effective)}. ${standing}.`}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        sx={{ display: 'block', width: '100%', maxWidth: 380, fontSize: 10, fill: palette.text.secondary }}
      >
        {bands.map(([name, { min, max }]) => (
          <g key={name}>
            <rect
              x={LEFT}
              width={RIGHT - LEFT}
              y={y(max) - 1}
              height={Math.max(0, y(min) - y(max)) + 2}
              fill={palette.secondary.main}
              opacity={0.16}
            />
            <text x={RIGHT + 5} y={y((min + max) / 2) + 3}>
              {optionInWords(name)}
            </text>
          </g>
        ))}
        {[...new Set([0, knee, cap])].map((value) => (
          <text key={value} x={LEFT - 4} y={y(value) + 3} textAnchor="end">
            {formatNumber(value)}
          </text>
        ))}
        <path d={`M${LEFT},${y(cap)}H${RIGHT}`} stroke={palette.text.disabled} strokeDasharray="3 3" />
        <polyline points={curve} fill="none" stroke={palette.text.secondary} strokeWidth={1.5} />
        {scope === 'perType' &&
          totals.byType.map((each) => (
            <circle key={each.type} cx={x(each.raw.value)} cy={y(each.effective.value)} r={3}>
              <title>{optionInWords(each.type)}</title>
            </circle>
          ))}
        <path
          d={`M${x(raw)},${BOTTOM}V${y(effective)}H${LEFT}`}
          fill="none"
          stroke={palette.primary.main}
          strokeDasharray="2 2"
        />
        <circle
          cx={x(raw)}
          cy={y(effective)}
          r={4.5}
          fill={palette.primary.main}
          stroke={palette.background.paper}
        />
        <text
          x={x(raw) + (isFar ? -6 : 9)}
          y={Math.min(y(effective) + (isFar ? 52 : 14), BOTTOM - 4)}
          textAnchor={isFar ? 'end' : 'start'}
          fill={palette.primary.main}
          fontWeight={650}
          fontSize={11}
        >
          {raw > 0 && `${formatNumber(raw)} → ${formatNumber(effective)}`}
        </text>
        <text x={(LEFT + RIGHT) / 2} y={HEIGHT - 4} textAnchor="middle">
          raw → effective{scope === 'perType' && ', capped for each effect type'}
        </text>
      </Box>
    </Section>
  );
}
