import AutoFixHighIcon from '@mui/icons-material/AutoFixHigh';
import { Button } from '@mui/material';
import { useRef, useState, type ReactElement } from 'react';
import { SolveDialog, type SolveProps } from './SolveDialog';

export function SolveButton({ plan, onApply }: SolveProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const close = (): void => {
    setOpen(false);
    requestAnimationFrame(() => button.current?.focus());
  };
  return (
    <>
      <Button ref={button} variant="outlined" startIcon={<AutoFixHighIcon />} onClick={() => setOpen(true)}>
        Find best build
      </Button>
      {isOpen && <SolveDialog plan={plan} onApply={onApply} onClose={close} />}
    </>
  );
}
