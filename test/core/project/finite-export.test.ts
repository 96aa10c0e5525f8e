import { expect, test } from 'vitest';
import { lorewright } from '../../support/cli';
import { copyOf } from '../../support/projects';

test('test vectors with a figure that overflows are refused, and not written with null', () => {
  const project = copyOf()
    .change('monsters/fire_imp.json', (imp) => (imp.basePower = 1.7e308))
    .change(
      'project.json',
      (settings) => (settings.exportTargets = [{ name: 'game', out: 'out', testVectors: true }]),
    );
  const { status, stderr } = lorewright(project, 'export');
  expect([status, project.has('out')]).toEqual([1, false]);
  expect(stderr).toMatch(/builds\/.*is not finite/);
});
