// Prints how the party fares against each boss. Run it with `node fight.js`.
import { ABILITIES } from './data/abilities.js';
import { BOSSES } from './data/bosses.js';
import { HEROES } from './data/heroes.js';

const LEVEL = 3;

const hit = (user, ability) => Math.floor((user.atk * ability.power) / 100);
const bestHit = (hero) =>
  Math.max(0, ...hero.abilities.filter((each) => each.unlockLevel <= LEVEL).map((each) => hit(hero, each)));

const damage = HEROES.reduce((sum, hero) => sum + bestHit(hero), 0);
const health = HEROES.reduce((sum, hero) => sum + hero.hp, 0);

console.log(`The party deals ${damage} a round.`);
for (const boss of Object.values(BOSSES)) {
  const toWin = Math.ceil(boss.hp / damage);
  const toLose = Math.ceil(health / hit(boss, ABILITIES[boss.abilityId]));
  const outcome = toWin <= toLose ? `falls in round ${toWin}` : `wins in round ${toLose}`;
  console.log(`${boss.name}, with ${boss.hp} HP, ${outcome}.`);
}
