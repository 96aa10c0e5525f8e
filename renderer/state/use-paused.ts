import { useEffect, useState } from 'react';

/** A value as it was at the last pause in its changes. */
export function usePaused<Value>(value: Value, pauseMs = 300): Value {
  const [paused, setPaused] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(value), pauseMs);
    return () => clearTimeout(timer);
  }, [value, pauseMs]);
  return paused;
}
