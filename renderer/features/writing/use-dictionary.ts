import { useEffect, useState } from 'react';
import { messageOf } from '../../../shared/base/failure';
import type { Dictionary } from '../../../shared/tools/texts/spell';
import { callHost } from '../../host/host';

interface Loaded {
  language: string;
  dictionary?: Dictionary;
  error?: string;
}

/** The package offers its files to Node alone, so they are named by their paths. */
async function english(): Promise<Dictionary> {
  const [aff, dic] = await Promise.all([
    import('../../../node_modules/dictionary-en/index.aff?raw'),
    import('../../../node_modules/dictionary-en/index.dic?raw'),
  ]);
  return { aff: aff.default, dic: dic.default };
}

async function load(language: string): Promise<Loaded> {
  try {
    const own = await callHost('readDictionary', { language });
    return { language, dictionary: own ?? (/^en(-|$)/i.test(language) ? await english() : undefined) };
  } catch (error) {
    return { language, error: messageOf(error) };
  }
}

/** The project's own dictionary for a language, or else the English one that comes with the editor. Undefined while it loads. */
export function useDictionary(language: string): Loaded | undefined {
  const [loaded, setLoaded] = useState<Loaded>();
  useEffect(() => {
    let isWanted = true;
    void load(language).then((result) => isWanted && setLoaded(result));
    return () => void (isWanted = false);
  }, [language]);
  return loaded?.language === language ? loaded : undefined;
}
