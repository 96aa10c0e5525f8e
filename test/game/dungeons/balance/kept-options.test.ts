import { expect, test } from 'vitest';
import { crowdedProject } from '../../../../bench/crowded';
import { stillApplying } from '../../../../renderer/features/balance/kept-options';

test('kept options lose whatever the project or the board no longer has', () => {
  const { dungeons } = crowdedProject(1);
  const plan = { schematicId: 'den', placements: { slot0: 'm0', slot1: 'm2', gone: 'm0' } };
  const kept = {
    seconds: 2,
    pinned: { slot0: 'm0', slot1: 'm1', gone: 'm0' },
    banned: ['m1', 'deleted'],
    required: ['deleted', 's10'],
    effectType: 'xp',
  };
  expect(stillApplying(kept, plan, dungeons)).toEqual({
    seconds: 2,
    pinned: { slot0: 'm0' },
    banned: ['m1'],
    required: ['s10'],
  });
  expect(stillApplying({ effectType: 'loot' }, plan, dungeons).effectType).toBe('loot');
});
