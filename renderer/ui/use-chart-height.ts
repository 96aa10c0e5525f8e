import { useMediaQuery } from '@mui/material';

/** As tall as a workbench's chart can be while the boxes that tune it stay in sight. */
export function useChartHeight(): number {
  const isMedium = useMediaQuery('(min-height: 820px)');
  const isTall = useMediaQuery('(min-height: 1000px)');
  return isTall ? 380 : isMedium ? 250 : 200;
}
