import type { Json } from './json-value';
import { limits } from './limits';

export const ID_PATTERN = /^[A-Za-z0-9_][A-Za-z0-9_-]{0,99}$/;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** Says why a text cannot be an id. Every id has to be a legal file name on every system. */
export function idFault(id: string): string | undefined {
  if (ID_PATTERN.test(id)) {
    return WINDOWS_DEVICE.test(id)
      ? `\`${id}\` cannot be an id, because Windows keeps that name for a device.`
      : undefined;
  }
  if (id === '') return 'An id cannot be empty.';
  if (id.length > limits.idLength) return `An id has at most ${limits.idLength} characters.`;
  if (id.startsWith('-')) return 'An id cannot start with `-`.';
  return `\`${id}\` cannot be an id. Use only A to Z, a to z, digits, \`_\` and \`-\`.`;
}

/** Says why a value cannot be an id of a kind that takes its ids as the game has them. */
export function wideIdFault(id: Json): string | undefined {
  if (typeof id === 'number')
    return Number.isSafeInteger(id)
      ? undefined
      : `${id} cannot be an id. Use a whole number of up to 15 digits, or a text.`;
  if (typeof id !== 'string') return 'An id is a text or a whole number.';
  if (id === '') return 'An id cannot be empty.';
  return id.length > limits.wideIdLength && Array.from(id).length > limits.wideIdLength
    ? `An id has at most ${limits.wideIdLength} characters.`
    : undefined;
}

/** Suggests an id for a display name: "Fée des marais" gives `fee_des_marais`. */
export function idFromName(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '_')
    .replace(/^_|_$/g, '')
    .slice(0, limits.idLength);
}
