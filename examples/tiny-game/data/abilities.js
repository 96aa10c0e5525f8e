// An ability's power is a percentage of its user's attack.
export const SLASH = { id: 'slash', name: 'Slash', power: 100 };
export const FIREBALL = { id: 'fireball', name: 'Fireball', power: 150 };
export const UNDERTOW = { id: 'undertow', name: 'Undertow', power: 120 };

export const ABILITIES = { slash: SLASH, fireball: FIREBALL, undertow: UNDERTOW };
