import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fieldReference, problemReference, shortcutReference } from '../scripts/reference';
import { exportSchemas, recordSchemas } from '../shared/tools/export/json-schemas';
import { printFile } from '../shared/base/json/edit';
import { builtInKinds } from '../shared/game';

// `npm run generate` rewrites these files.

test.for([
  ['records', recordSchemas(builtInKinds)],
  ['export', exportSchemas(builtInKinds)],
] as const)(
  'the committed JSON Schemas for %s have not drifted from the definitions',
  async ([folder, schemas]) => {
    for (const [name, schema] of schemas)
      await expect(printFile(schema)).toMatchFileSnapshot(`../schemas/json/${folder}/${name}`);
    expect(readdirSync(`schemas/json/${folder}`).filter((name) => !schemas.has(name))).toEqual([]);
  },
);

test('the reference pages have not drifted from the definitions', async () => {
  await expect(fieldReference(builtInKinds)).toMatchFileSnapshot('../docs/fields.md');
  await expect(problemReference()).toMatchFileSnapshot('../docs/problems.md');
  await expect(shortcutReference()).toMatchFileSnapshot('../docs/shortcuts.md');
});
