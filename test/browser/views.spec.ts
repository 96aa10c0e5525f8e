import { expect, test } from '@playwright/test';
import { mergeViews } from '../../renderer/features/merge-views';

const [First, Second] = [() => 'first', () => 'second'];

test('two features can each give a kind widgets', () => {
  const views = mergeViews([
    { kinds: { monsters: { Preview: First, widgets: { name: First } } } },
    { kinds: { monsters: { widgets: { tags: Second } } } },
  ]);
  expect(views.get('monsters')).toEqual({ Preview: First, widgets: { name: First, tags: Second } });
});
