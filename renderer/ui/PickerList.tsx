import { Paper, Popper, styled, type UseAutocompleteReturnValue } from '@mui/material';
import type { ReactElement } from 'react';
import type { Offer } from './offers';

const Sheet = styled(Paper)(({ theme: { palette, typography } }) => ({
  ...typography.body1,
  border: `1px solid ${palette.divider}`,
  overflow: 'auto',
  '& ul': { position: 'relative', maxHeight: '40vh', margin: 0, padding: '8px 0', overflow: 'auto' },
  '& li': {
    display: 'flex',
    alignItems: 'center',
    gap: 16,
    padding: '6px 16px',
    overflow: 'hidden',
    outline: 0,
    cursor: 'pointer',
  },
  '& li.Mui-focused': { background: palette.action.hover },
  '& li.Mui-focusVisible': { background: palette.action.focus },
}));

interface Props {
  anchor: HTMLElement;
  offers: readonly Offer[];
  whenNone: string;
  control: Pick<UseAutocompleteReturnValue<Offer, false, true>, 'getListboxProps' | 'getOptionProps'>;
}

/** The open list of a `Picker`. */
export function PickerList({ anchor, offers, whenNone, control }: Props): ReactElement {
  return (
    <Popper
      open
      role="presentation"
      className="lw-picker-list"
      anchorEl={anchor}
      placement="bottom-start"
      style={{ width: anchor.clientWidth }}
      sx={{ minWidth: 260, zIndex: 'modal' }}
    >
      <Sheet>
        <div role="status">
          {offers.length === 0 && (
            <div
              className="lw-quiet"
              style={{ padding: '14px 16px' }}
              onMouseDown={(event) => event.preventDefault()}
            >
              {whenNone}
            </div>
          )}
        </div>
        {offers.length > 0 && (
          <ul {...control.getListboxProps()}>
            {offers.map((option, index) => {
              const { value, title, isTyped } = option;
              const { key, ...props } = control.getOptionProps({ option, index });
              return (
                <li key={key} {...props}>
                  <div style={{ flex: 1 }}>{isTyped ? `Use “${value}”` : (title ?? value)}</div>
                  {title !== undefined && title !== value && (
                    <span className="lw-caption lw-quiet">{value}</span>
                  )}
                </li>
              );
            })}
          </ul>
        )}
      </Sheet>
    </Popper>
  );
}
