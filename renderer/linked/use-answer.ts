import { useEffect, useState } from 'react';
import { messageOf } from '../../shared/base/failure';

export interface Answer<Value> {
  /** The latest that has arrived, which may be to an earlier question. */
  value?: Value;
  error?: string;
  isCurrent: boolean;
}

/** Asks the host whenever `key` changes and has then stayed for `delay` ms. Without a key, it asks nothing. */
export function useAnswer<Value>(
  key: string | undefined,
  ask: () => Promise<Value>,
  delay = 0,
): Answer<Value> {
  const [heard, setHeard] = useState<{ key?: string; value?: Value; error?: string }>({});
  if (key === undefined && heard.key !== undefined) setHeard({});
  useEffect(() => {
    if (key === undefined) return undefined;
    let isWanted = true;
    const timer = setTimeout(() => {
      ask().then(
        (value) => isWanted && setHeard({ key, value }),
        (error: unknown) => isWanted && setHeard({ key, error: messageOf(error) }),
      );
    }, delay);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- the key stands for the question
  }, [key]);
  return key === undefined
    ? { isCurrent: true }
    : { value: heard.value, error: heard.error, isCurrent: heard.key === key };
}
