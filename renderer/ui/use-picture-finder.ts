import { useCallback, useState } from 'react';
import type { PictureFinder } from '../../shared/core/project/infer-types';
import { callHost } from '../host/host';

/**
 * Lets inference ask the host where pictures are. A first question gets no answer, and the function becomes
 * another once the host has replied, so list it among the inputs of what uses it.
 */
export function usePictureFinder(): PictureFinder {
  const [asked] = useState(() => new Set<string>());
  const [folders, setFolders] = useState<ReadonlyMap<string, string>>(new Map());
  return useCallback(
    (paths) => {
      const key = paths.join('\n');
      const note = (from: string | null): void => {
        if (from !== null) setFolders((known) => new Map(known).set(key, from));
      };
      // Without an answer the field is declared all the same, and its form offers to search again.
      if (!asked.has(key)) callHost('findPictures', { paths: [...paths] }).then(note, () => undefined);
      asked.add(key);
      return folders.get(key);
    },
    [asked, folders],
  );
}
