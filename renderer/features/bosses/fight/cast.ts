import type { Entry } from '../../../../shared/core/project/entry';

/** Each unit's name, with the record that lists its abilities: the heroes, and then the boss. */
export type Cast = readonly { name: string; owner: Entry }[];
