const ABBREVIATION = /\b(hp|mp|sp|ap|xp|atk|def|dps|npc)\b/gi;

/** A label with the abbreviations that games write in capitals: "Max hp" is "Max HP". */
export const withAbbreviations = (label: string): string =>
  label.replace(ABBREVIATION, (word) => word.toUpperCase());
