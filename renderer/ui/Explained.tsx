import { Box, Popover, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import type { Subject } from '../../shared/tools/expectations/subject';
import type { Figure } from '../../shared/rules';
import { Breakdown } from './Breakdown';
import { formatBriefly, formatNumber } from './format';
import { PinButton } from './PinButton';
import { memoDeep } from './memo-deep';

interface Props {
  figure: Figure;
  /** Names the figure, as in "HP at level 10". */
  title: string;
  unit?: string;
  /** Lets the figure be pinned as an expectation. */
  pin?: Subject;
  /** Shortens a long number. Its tooltip and its breakdown have every digit. */
  brief?: boolean;
}

/** A number that opens into its breakdown. */
export function Explained({ figure, title, unit = '', pin, brief }: Props): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const text = formatNumber(figure.value) + unit;
  return (
    <>
      <button
        type="button"
        className="lw-figure"
        aria-label={`${title}: ${text}`}
        aria-haspopup="dialog"
        title={brief ? text : undefined}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {brief ? formatBriefly(figure.value) + unit : text}
      </button>
      {anchor && (
        <Popover
          open
          anchorEl={anchor}
          onClose={() => setAnchor(undefined)}
          anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
          transformOrigin={{ vertical: -4, horizontal: 'right' }}
          slotProps={{
            paper: { role: 'dialog', 'aria-label': title, sx: { p: 1, minWidth: 260, maxWidth: 440 } },
          }}
        >
          <Breakdown figure={figure} title={title} unit={unit} />
          {pin && <PinButton pin={pin} look="text" onTune={() => setAnchor(undefined)} />}
        </Popover>
      )}
    </>
  );
}

export const FigureCell = memoDeep(function FigureCell(props: Props): ReactElement {
  return (
    <td className="lw-number">
      <Explained {...props} />
    </td>
  );
});

/** A headline figure in a tile. */
export const FigureTile = memoDeep(function FigureTile(props: Props): ReactElement {
  return (
    <Box
      sx={{
        px: 1.25,
        py: 0.75,
        border: 1,
        borderColor: 'divider',
        borderRadius: 1,
        bgcolor: 'background.paper',
        minWidth: 0,
        position: 'relative',
        '&:not(:hover, :focus-within) > .pin': { opacity: 0 },
      }}
    >
      <Typography variant="caption" component="div" color="textSecondary" noWrap>
        {props.title}
      </Typography>
      <Box sx={{ fontSize: 16, fontWeight: 600, fontVariantNumeric: 'tabular-nums' }}>
        <Explained {...props} />
      </Box>
      {props.pin && (
        <Box
          className="pin"
          sx={{ position: 'absolute', top: 0, right: 0, bgcolor: 'inherit', borderRadius: 'inherit' }}
        >
          <PinButton pin={props.pin} look="pinOnly" />
        </Box>
      )}
    </Box>
  );
});
