export const FORMAT_VERSION = 1;

export const limits = {
  fileBytes: 5 * 1024 * 1024,
  nesting: 64,
  records: 200_000,
  slots: 24,
  powerLevels: 1000,
  battles: 100_000,
  idLength: 100,
  wideIdLength: 200,
} as const;
