import { expect, test } from 'vitest';
import { summarize } from '../../../renderer/features/expectations/summary';

test('an expectation that is still being checked counts as neither passed nor failed', () => {
  const of = (...states: ('checking' | 'passing' | 'failing')[]) =>
    summarize(states.map((state) => ({ state })));
  expect(of('passing', 'checking', 'checking')).toBe('Checking 2 of 3');
  expect(of('failing', 'checking')).toBe('1 failing, checking 1');
  expect(of('failing', 'passing')).toBe('1 failing');
  expect(of('passing', 'passing')).toBe('2 of 2 pass');
});
