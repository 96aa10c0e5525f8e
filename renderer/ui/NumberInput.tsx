import { useState, type ReactElement, type ReactNode } from 'react';
import { readTypedNumber } from '../../shared/base/typed-number';
import { isComposing } from './composing';
import { formatNumber } from './format';
import { TextBox } from './TextBox';
import { useObjection } from './use-objection';

interface Props {
  label: string;
  value: number | undefined;
  /** Called on each keystroke that leaves a number, and with undefined when an optional box is emptied. */
  onChange: (value: number | undefined) => void;

  onLeave?: () => void;
  optional?: boolean;
  unit?: string;
  placeholder?: string;
  helperText?: ReactNode;
  error?: boolean;
  hideLabel?: boolean;
}

interface Typing {
  text: string;
  before: number | undefined;
  /** The value that the text has left, by which a change from elsewhere is noticed. */
  leaves: number | undefined;
}

const STEPS: Readonly<Record<string, number>> = { chance: 0.01, '×': 0.01 };

/** A number box that takes a decimal comma, and asks about `5,000` in place of guessing. */
export function NumberInput({
  label,
  value,
  onChange,
  onLeave,
  optional,
  unit,
  ...box
}: Props): ReactElement {
  const [typing, setTyping] = useState<Typing>();
  if (typing && typing.leaves !== value) setTyping(undefined);
  const reading = typing && readTypedNumber(typing.text, unit);

  const type = (text: string): void => {
    const before = typing ? typing.before : value;
    const read = readTypedNumber(text, unit);
    setTyping({ text, before, leaves: read.state === 'number' ? read.value : before });
    // On the way to `5,000` the box has read 5, which must not be what is left behind.
    if (read.state === 'number') onChange(read.value);
    else if (value !== before) onChange(before);
  };
  const settle = (to: number | undefined): void => {
    setTyping(undefined);
    onChange(to);
  };
  const question = reading?.state === 'ambiguous' && (
    <>
      Which do you mean?
      {reading.readings.map((each) => (
        <button key={each} type="button" className="lw-link lw-mend" onClick={() => settle(each)}>
          {each}
        </button>
      ))}
    </>
  );
  const complaint =
    question || (reading?.state === 'invalid' && `Not a number, so it stays ${value ?? 'empty'}.`);
  const input = useObjection(complaint ? 'This does not read as one number.' : undefined);
  const shownUnit = unit === 'chance' ? value !== undefined && `${formatNumber(value * 100)}%` : unit;

  return (
    <TextBox
      {...box}
      ref={input}
      label={label}
      value={typing?.text ?? value ?? ''}
      error={Boolean(complaint) || box.error}
      helperText={complaint || box.helperText}
      onChange={(event) => type(event.target.value)}
      onBlur={() => {
        if (reading?.state === 'empty' && optional) settle(undefined);
        else if (!complaint) setTyping(undefined);
        onLeave?.();
      }}
      onKeyDown={(event) => {
        if (isComposing(event.nativeEvent)) return;
        const direction = event.key === 'ArrowUp' ? 1 : event.key === 'ArrowDown' ? -1 : 0;
        if (event.key === 'Escape' && complaint) {
          event.stopPropagation();
          setTyping(undefined);
        }
        if (direction === 0 || event.altKey) return;
        event.preventDefault();
        const step = (STEPS[unit ?? ''] ?? 1) * (event.shiftKey ? 10 : 1);
        settle(Number(((value ?? (Number(box.placeholder) || 0)) + direction * step).toPrecision(15)));
      }}
      inputMode="decimal"
      data-commits-on-blur={reading?.state === 'empty' ? '' : undefined}
      end={shownUnit && <span className="lw-unit">{shownUnit}</span>}
    />
  );
}
