import { useEffect, useRef, type RefObject } from 'react';

/** A ref for a box. While there is an objection, the browser refuses to submit the dialog around it, and says why. */
export function useObjection(objection: string | undefined): RefObject<HTMLInputElement | null> {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.setCustomValidity(objection ?? ''), [objection]);
  return input;
}
