import type { Dictionary } from '../../../shared/tools/texts/spell';
import { callHost } from '../../host/host';

type Loaded = Dictionary & { isBuiltIn?: boolean };

/** The package offers its files to Node alone, so they are named by their paths. */
async function english(): Promise<Loaded> {
  const [aff, dic] = await Promise.all([
    import('../../../node_modules/dictionary-en/index.aff?raw'),
    import('../../../node_modules/dictionary-en/index.dic?raw'),
  ]);
  return { aff: aff.default, dic: dic.default, isBuiltIn: true };
}

/** The project's own dictionary for a language, or else the English one that comes with the editor. */
export async function loadDictionary(language: string): Promise<Loaded | undefined> {
  const own = await callHost('readDictionary', { language });
  return own ?? (/^en(-|$)/i.test(language) ? english() : undefined);
}
