// @ts-check
// A tiny game. Its README says how to export the data that it imports.
import { loadGame, noProgress } from 'lorewright/rules';
import * as content from './data/content.js';

const game = loadGame(content);

/** @type {Record<string, import('./data/types.js').MonsterId>} */
const placements = {
  slot_1: 'fire_imp',
  slot_2: 'flame_drake',
  slot_3: 'hellhound',
  slot_4: 'magma_slime',
  slot_5: 'fire_sprite',
  slot_6: 'cinder_fiend',
  slot_7: 'lava_golem',
  slot_8: 'ember_wolf',
};
const run = game.evaluateBuild({ schematicId: 'infernal_pit', placements });

// Fight Valinar, one level higher each time, until the keys run out.
let progress = { ...noProgress, unlocked: true, keys: 10 };
let gold = 0;
while (game.canChallenge('valinar', progress, progress.highestCleared + 1)) {
  const attempt = game.attemptBoss('valinar', progress, progress.highestCleared + 1, true);
  if (attempt.outcome !== 'won') break;
  progress = attempt.progress;
  gold += attempt.winnings.currencies.gold?.value ?? 0;
}

// Take Flint into battle until he can evolve.
const storyFlags = ['defeated_shadow_fortress_boss'];
let djinn = { djinnId: 'flint', bond: 0 };
let battles = 0;
for (; !game.canEvolve(djinn, storyFlags); battles++)
  djinn = game.addBond(djinn, { uses: 3, summons: 1, wins: 1 });

console.log(
  JSON.stringify({
    run: { raw: run.raw.value, effective: run.effective.value, power: run.power.value },
    boss: {
      level: progress.highestCleared,
      hp: game.scaleBoss('valinar', progress.highestCleared).stats.hp?.value,
      gold,
    },
    djinn: { battles, becomes: game.evolve(djinn, storyFlags).djinnId },
  }),
);
