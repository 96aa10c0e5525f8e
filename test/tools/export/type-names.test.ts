import { expect, test } from 'vitest';
import { lorewright } from '../../support/cli';
import { Folder } from '../../support/projects';

test("an own kind's exported names do not follow the editor's better guess at its singular", () => {
  const skills = {
    key: 'skills',
    type: 'list',
    item: { type: 'group', fields: [{ key: 'n', type: 'number' }] },
  };
  const folder = new Folder().write('project.json', {
    formatVersion: 1,
    ownKinds: [{ name: 'enemies', fields: [skills] }],
    exportTargets: [{ name: 'game', out: 'out', format: 'ts', types: true, schemas: true }],
  });
  expect(lorewright(folder, 'export').stderr).toBe('');
  expect(folder.text('out/enemies.ts')).toMatch(/\bEnemie\b/);
  expect(folder.text('out/enemies.schema.json')).toMatch(/"title": "Item"[^]*"title": "Enemie"/);
});
