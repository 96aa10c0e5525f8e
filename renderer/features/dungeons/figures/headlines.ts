/** A build's six figures, in the order in which they are shown. */
export const HEADLINES = [
  { figure: 'raw', title: 'Raw total', unit: '%' },
  { figure: 'effective', title: 'Effective total', unit: '%' },
  { figure: 'power', title: 'Power', unit: '' },
  { figure: 'duration', title: 'Duration', unit: ' min' },
  { figure: 'lootBonus', title: 'Loot bonus', unit: '%' },
  { figure: 'xpBonus', title: 'XP bonus', unit: '%' },
] as const;
