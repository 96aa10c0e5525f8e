import type { FightEstimate } from '../../rules/fight';

/** A share as a percentage. Only none reads 0%, and only all reads 100%. */
export function percent(share: number, places = 1): string {
  const [text, least] = [(share * 100).toFixed(places), (10 ** -places).toFixed(places)];
  if (share > 0 && Number(text) === 0) return `<${least}%`;
  if (share < 1 && Number(text) === 100) return `>${100 - Number(least)}%`;
  return `${Number(text)}%`;
}

export function describeInterval({ interval: [low, high] }: FightEstimate): string {
  return `${percent(low)} to ${percent(high)}`;
}

export const MODEL_NOTE = "This is the editor's model of a fight, and not your game's code.";
