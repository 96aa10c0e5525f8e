import type { ReactElement } from 'react';

interface Props {
  colour: string;
  /** Makes it a button for the system's colour picker. */
  picker?: { label: string; onPick: (colour: string) => void };
}

/** The system's picker knows only six digits, so any opacity is kept aside. */
function digitsOf(colour: string): { solid: string; opacity: string } {
  const digits = /^#([\da-f]+)$/i.exec(colour)?.[1] ?? '';
  const long = digits.length > 4 ? digits : digits.replace(/./g, '$&$&');
  return { solid: `#${long.slice(0, 6).padEnd(6, '0')}`, opacity: long.slice(6, 8) };
}

/** A patch of a colour, which stays empty for a text that is none. */
export function Swatch({ colour, picker }: Props): ReactElement {
  const { solid, opacity } = digitsOf(colour);
  const size = picker ? 18 : 12;
  return (
    <span
      data-swatch=""
      style={{
        display: 'flex',
        flex: 'none',
        width: size,
        height: size,
        marginRight: 6,
        borderRadius: 3,
        boxShadow: '0 0 0 1px #8888',
        backgroundColor: CSS.supports('color', colour) ? colour : undefined,
      }}
    >
      {picker && (
        <input
          type="color"
          aria-label={picker.label}
          value={solid}
          tabIndex={-1}
          onChange={({ target: { value } }) =>
            picker.onPick((/[A-F]/.test(colour) ? value.toUpperCase() : value) + opacity)
          }
          style={{ width: size, height: size, opacity: 0, cursor: 'pointer' }}
        />
      )}
    </span>
  );
}
