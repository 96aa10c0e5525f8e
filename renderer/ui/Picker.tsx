import { useAutocomplete, useForkRef } from '@mui/material';
import { useState, type KeyboardEvent, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import type { Suggestion } from '../../shared/core/project/terms';
import { isComposing } from './composing';
import { namedBy, offersFor, type Offer } from './offers';
import { PickerList } from './PickerList';
import { TextBox } from './TextBox';
import { useObjection } from './use-objection';

export interface PickerProps {
  label: string;
  /** What the box reads while nobody is typing in it. */
  text: string;
  /** Asked for only when the list opens. */
  suggestions: () => readonly Suggestion[];
  onPick: (value: string) => void;
  /** Hears every keystroke, for a box whose text is itself the value. `isFirst` marks where Escape goes back to. */
  onType?: (text: string, isFirst?: boolean) => void;
  /** Escape gives up the typing. Without this, `onType` hears the text from before it. */
  onCancel?: () => void;
  /** The box was emptied. Without this or `onType`, its text comes back. */
  onClear?: () => void;
  onLeave?: () => void;
  /** Whether a text that matches no suggestion is a fair value. */
  open?: boolean;
  placeholder?: string;
  helperText?: ReactNode;
  error?: boolean;
  autoFocus?: boolean;
  hideLabel?: boolean;
  start?: ReactNode;
  end?: ReactNode;
}

const ARROW = (
  <svg aria-hidden viewBox="0 0 24 24" width={18.5} height={18.5} fill="currentColor">
    <path d="M7 10h10l-5 5z" />
  </svg>
);

interface Typing {
  typed: string;
  before: string;
  /** The `text` that the typing has left, by which a change from elsewhere is noticed. */
  text?: string;
}

/**
 * A searchable list under a text box. Enter takes the marked option and never submits a dialog, and Escape
 * restores. In a dialog, a text that names no option stays in the box and blocks the action.
 */
export function Picker({
  label,
  text,
  suggestions,
  onPick,
  onType,
  onCancel,
  onClear,
  onLeave,
  open,
  hideLabel,
  start,
  end,
  ...box
}: PickerProps): ReactElement {
  const [options, setOptions] = useState<readonly Suggestion[]>([]);
  const [isListed, setListed] = useState(false);
  const [typing, setTyping] = useState<Typing>();
  const query = typing?.typed.trim() ?? '';
  // An undo or a reload that changes the value under the typist takes over the box.
  if (typing && typing.text !== text)
    setTyping(typing.text === undefined || text === query ? { ...typing, text } : undefined);

  const newText = open ? 'welcome' : onType ? 'tolerated' : 'refused';
  // The present value comes first, so that Enter without a choice changes nothing.
  const [present, twin] = typing
    ? []
    : options.filter(({ value, title }) => (title ?? value) === text || value === text);
  const marked = twin ? undefined : present;
  const offers = offersFor(
    marked ? [marked, ...options.filter((each) => each !== marked)] : options,
    query,
    newText,
  );
  // Where the typed text is itself the value, `wolf` must not be taken for `wolf_pelt`.
  const named = newText === 'refused' && offers.length === 1 ? offers : namedBy(options, query);
  const meant = named.length === 1 ? named[0] : undefined;
  const needsChoice = newText === 'refused' || (named.length > 1 && !onType);
  const unmatched = `Nothing matches “${query}”.`;
  const objection =
    !needsChoice || query === '' || meant
      ? undefined
      : offers.length === 0
        ? unmatched
        : `Several match “${query}”. Choose one.`;
  const input = useObjection(objection);

  const pick = (value: string): void => {
    setTyping(undefined);
    onPick(value);
  };
  const cancel = ({ before }: Typing): void => {
    setTyping(undefined);
    if (onCancel) onCancel();
    else onType?.(before);
  };
  /** Takes the text as it stands, without a choice from the list. */
  const settle = (): void => {
    if (!typing) return;
    setTyping(undefined);
    if (query === '') onClear?.();
    else if (meant) onPick(meant.value);
    else if (query === typing.before) cancel(typing);
    else if (open) onPick(query);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (isComposing(event.nativeEvent) || event.target !== input.current) return;
    if (event.key === 'Enter') {
      event.preventDefault();
      const isChoosing =
        isListed && offers.length > 0 && input.current?.getAttribute('aria-activedescendant');
      if (isChoosing || objection !== undefined) return;
      setListed(false);
      settle();
    } else if (event.key === 'Escape' && typing) {
      event.stopPropagation();
      cancel(typing);
    }
  };
  const control = useAutocomplete<Offer, false, true>({
    open: isListed,
    options: offers,
    filterOptions: (all) => all,
    value: null as unknown as Offer,
    inputValue: typing?.typed ?? text,
    getOptionLabel: ({ value }) => value,
    autoHighlight: query !== '' || marked !== undefined,
    selectOnFocus: true,
    handleHomeEndKeys: false,
    disableClearable: true,
    onOpen: ({ type }) => {
      if (!typing && type !== 'change') setOptions(suggestions());
      setListed(true);
    },
    onClose: () => setListed(false),
    onChange: (_event, option) => pick(option.value),
    onInputChange: (_event, typed, reason) => {
      if (reason !== 'input') return;
      // Asked for before the typing is stored, or half a word would be offered as a value in use.
      if (!typing) setOptions(suggestions());
      setTyping({ typed, before: typing?.before ?? text });
      onType?.(typed.trim(), !typing);
    },
  });
  const onBlur = (): void => {
    if (objection === undefined) settle();
    else if (!input.current?.closest('[role="dialog"]')) setTyping(undefined);
    onLeave?.();
  };
  const { ref: controlRef, ...inputProps } = control.getInputProps();
  const ref = useForkRef(input, controlRef);
  const { popupOpen, anchorEl } = control;
  return (
    <>
      <div className="lw-picker" {...control.getRootProps({ onKeyDown, onBlur })}>
        <TextBox
          {...inputProps}
          {...box}
          ref={ref}
          frameRef={control.setAnchorEl}
          onFramePress={(event) => inputProps.onMouseDown?.(event as MouseEvent<HTMLInputElement>)}
          label={label}
          hideLabel={hideLabel}
          data-commits-on-blur={typing && ''}
          error={box.error || (objection !== undefined && (!isListed || offers.length === 0))}
          helperText={
            objection !== undefined && offers.length === 0 && !hideLabel ? objection : box.helperText
          }
          start={start}
          end={
            <>
              {end}
              <button
                {...control.getPopupIndicatorProps()}
                className="lw-icon-button lw-arrow"
                aria-label={popupOpen ? 'Close' : 'Open'}
                style={{ rotate: popupOpen ? '180deg' : undefined }}
              >
                {ARROW}
              </button>
            </>
          }
        />
      </div>
      {popupOpen && anchorEl && (
        <PickerList
          anchor={anchorEl}
          offers={offers}
          whenNone={query === '' ? 'Nothing to choose from' : unmatched}
          control={control}
        />
      )}
    </>
  );
}
