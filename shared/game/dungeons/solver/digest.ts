const MULTIPLIERS = [0x9e3779b1, 0x85ebca6b, 0xc2b2ae35, 0x27d4eb2f] as const;

/** A 128-bit name for a text, so that long texts can be compared and kept cheaply. It is no guard against an attacker. */
export function digestOf(text: string): string {
  return MULTIPLIERS.map((multiplier) => {
    let hash = text.length;
    for (let at = 0; at < text.length; at++) {
      hash = Math.imul(hash ^ text.charCodeAt(at), multiplier);
      hash ^= hash >>> 15;
    }
    return (hash >>> 0).toString(36);
  }).join('.');
}
