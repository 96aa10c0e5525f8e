import { Chip, useTheme } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import type { Entry } from '../../shared/core/project/entry';

/** The colour of each curve that is laid over a chart's own. */
export function useOverlayColour(): (at: number) => string {
  const { secondary, warning, error, info, success } = useTheme().palette;
  const colours = [secondary, warning, error, info, success];
  return (at) => (colours[at % colours.length] ?? secondary).main;
}

export function Stroke({ colour, dashed }: { colour: string; dashed?: boolean }): ReactElement {
  return (
    <span style={{ width: 16, flex: 'none', borderTop: `2px ${dashed ? 'dashed' : 'solid'} ${colour}` }} />
  );
}

export function LegendItem({ mark, children }: { mark: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className="lw-row lw-quiet" style={{ fontSize: 12 }}>
      {mark}
      {children}
    </div>
  );
}

interface Props {
  overlays: readonly Entry[];
  onRemove: (entry: Entry) => void;
  /** The legend items of the chart's own curves. */
  children: ReactNode;
}

/** A chart's legend, in which each overlay can be taken off. */
export function OverlayLegend({ overlays, onRemove, children }: Props): ReactElement {
  const colourOf = useOverlayColour();
  return (
    <div
      role="group"
      aria-label="Legend"
      className="lw-row"
      style={{ flexWrap: 'wrap', gap: '4px 12px', minHeight: 24 }}
    >
      {children}
      {overlays.map((entry, at) => (
        <Chip
          key={entry.handle}
          variant="outlined"
          aria-label={`Take off ${entry.title}`}
          label={<LegendItem mark={<Stroke colour={colourOf(at)} />}>{entry.title}</LegendItem>}
          onClick={() => onRemove(entry)}
          onDelete={() => onRemove(entry)}
        />
      ))}
    </div>
  );
}
