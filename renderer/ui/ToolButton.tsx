import { Tooltip } from '@mui/material';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';

interface Props {
  label: string;
  /** Replaces the label in the tooltip. */
  hint?: string;
  disabled?: boolean;
  /** Every click of a quick series counts. Otherwise a double click acts once. */
  repeats?: boolean;
  onClick: () => void;
  children: ReactNode;
}

const HINT_DELAY_MS = 400;

/** The tooltip of the button that it is in, from a moment after it is mounted until Escape. */
function Hint({ text }: { text: string }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOpen(true), HINT_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Tooltip title={text} open={isOpen} onClose={() => setOpen(false)}>
      <span aria-hidden style={{ position: 'absolute', inset: 0, pointerEvents: 'none' }} />
    </Tooltip>
  );
}

/** An icon button. A form has dozens, so each makes its tooltip only while it is pointed at or has the keyboard. */
export function ToolButton({
  label,
  hint = label,
  disabled,
  repeats,
  onClick,
  children,
}: Props): ReactElement {
  const [isHinted, setHinted] = useState(false);
  if (isHinted && disabled) setHinted(false);
  return (
    <button
      type="button"
      className="lw-icon-button"
      aria-label={label}
      aria-description={hint === label ? undefined : hint}
      disabled={disabled}
      data-repeats={repeats || undefined}
      onClick={onClick}
      onPointerEnter={() => setHinted(true)}
      onPointerLeave={() => setHinted(false)}
      onFocus={({ target }) => target.matches(':focus-visible') && setHinted(true)}
      onBlur={() => setHinted(false)}
    >
      {children}
      {isHinted && <Hint text={hint} />}
    </button>
  );
}
