/** The format of a new project, and of every export. */
export const FORMAT_VERSION = 1;
/** The format of a project that has linked a source, and the newest that can be opened. */
export const LINKED_FORMAT_VERSION = 2;

export const limits = {
  fileBytes: 5 * 1024 * 1024,
  nesting: 64,
  records: 200_000,
  translations: 1_000_000,
  slots: 24,
  powerLevels: 1000,
  battles: 100_000,
  partyMembers: 8,
  fightRounds: 10_000,
  idLength: 100,
  wideIdLength: 200,
  formulaLength: 2000,
  formulaDepth: 200,
} as const;
