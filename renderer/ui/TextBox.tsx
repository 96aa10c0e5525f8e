import {
  useId,
  type ComponentProps,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  type Ref,
} from 'react';

interface Props extends ComponentProps<'input'> {
  label: string;
  hideLabel?: boolean;
  helperText?: ReactNode;
  error?: boolean;
  /** These stand inside the frame, before and after the text. */
  start?: ReactNode;
  end?: ReactNode;
  frameRef?: Ref<HTMLDivElement>;
  /** Hears a press on the frame, beside the text. */
  onFramePress?: (event: MouseEvent<HTMLDivElement>) => void;
}

function focusInput({ target, currentTarget }: MouseEvent): void {
  if (target === currentTarget) currentTarget.querySelector<HTMLElement>('.lw-input')?.focus();
}

/** A one-line `TextField` of plain elements, for the boxes that a form has dozens of. Other props go to its input. */
export function TextBox({
  label,
  hideLabel,
  helperText,
  error = false,
  start,
  end,
  frameRef,
  onFramePress,
  ...input
}: Props): ReactElement {
  const ownId = useId();
  const id = input.id ?? ownId;
  return (
    <div className={error ? 'lw-box has-error' : 'lw-box'}>
      <div
        ref={frameRef}
        className={`lw-frame${start ? ' has-start' : ''}${end ? ' has-end' : ''}`}
        onMouseDown={(event) => event.target === event.currentTarget && onFramePress?.(event)}
        onClick={focusInput}
      >
        {start}
        <input
          type="text"
          autoComplete="off"
          dir="auto"
          aria-label={hideLabel ? label : undefined}
          aria-invalid={error}
          aria-describedby={helperText ? `${id}-help` : undefined}
          {...input}
          id={id}
          className="lw-input"
        />
        {end}
        <fieldset role="none" className={hideLabel ? 'lw-outline' : 'lw-outline has-label'}>
          {!hideLabel && (
            <legend>
              <label id={`${id}-label`} htmlFor={id}>
                {label}
              </label>
            </legend>
          )}
        </fieldset>
      </div>
      {helperText && <p id={`${id}-help`}>{helperText}</p>}
    </div>
  );
}
