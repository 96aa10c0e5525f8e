import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../base/failure';
import type { Dictionary } from '../tools/texts/spell';

const MOST_BYTES = 20_000_000;

/** The Hunspell files in a project's `dictionaries` folder, for a tag such as `pt-BR` or else for its language. */
export function readDictionary(root: string, tag: string): Dictionary | null {
  const folder = join(root, 'dictionaries');
  const statOf = (path: string): ReturnType<typeof lstatSync> => lstatSync(path, { throwIfNoEntry: false });
  const stem = [tag, tag.replaceAll('-', '_'), tag.replace(/-.*/, '')]
    .map((name) => join(folder, name))
    .find((each) => statOf(`${each}.aff`)?.isFile() && statOf(`${each}.dic`)?.isFile());
  if (!stem || !statOf(folder)?.isDirectory()) return null;
  const [aff, dic] = ['aff', 'dic'].map((ending) => {
    if (Number(statOf(`${stem}.${ending}`)?.size) > MOST_BYTES)
      throw new Failure(`${stem}.${ending} is over 20 MB.`);
    return readFileSync(`${stem}.${ending}`);
  });
  // The affix file names the encoding of both.
  const decoder = new TextDecoder(
    /^\W*SET\s+(\S+)/m.exec(aff?.toString('latin1') ?? '')?.[1]?.replace(/^microsoft-/, '') ?? 'latin1',
  );
  return { aff: decoder.decode(aff), dic: decoder.decode(dic) };
}
