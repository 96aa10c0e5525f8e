import { useMediaQuery } from '@mui/material';

/** As tall as a workbench's chart can be while the boxes that tune it stay in sight. */
export function useChartHeight(): number {
  const isMedium = useMediaQuery('(min-height: 820px)');
  const isTall = useMediaQuery('(min-height: 1000px)');
  return isTall ? 380 : isMedium ? 250 : 200;
}

/** For what holds a chart and the boxes under it: the chart stays in sight, and never covers the box in focus. */
export const KEEPS_CHART_IN_SIGHT = {
  '& [role="figure"]': { position: 'sticky', top: -16, zIndex: 2, bgcolor: 'background.paper' },
  '& table input, & [data-path]': { scrollMarginTop: '36vh' },
} as const;
