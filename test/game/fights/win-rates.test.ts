import { expect, test } from 'vitest';
import { changeInWords } from '../../../shared/game/fights/win-rates';

test.each([
  ['winRate:company@10', ['42.35%', '100%']],
  ['rounds:company@10', ['0.42', '1']],
])('a change of %s reads %j', (figure, words) => {
  const change = { kind: 'genus-loci', id: 'valinar', figure, label: '', before: 0.4235, after: 1 };
  expect(changeInWords(change)).toEqual(words);
});
