import { expect, test } from 'vitest';
import { readAddressLine, sansOf } from './line.ts';

test.each([
  ['', [], false],
  ['e4 e5 Nf3', ['e4', 'e5', 'Nf3'], false],
  ['1.e4,e5, 2.Nf3', ['e4', 'e5', 'Nf3'], false],
  ['1.e4 e5 2.Ke3 Nc6', ['e4', 'e5'], true],
  ['e5 e4', [], true],
])('the line "%s" in an address is read as far as it goes', (text, sans, isFaulty) => {
  const { ucis, fault } = readAddressLine(text);
  expect([sansOf(ucis), fault !== null]).toEqual([sans, isFaulty]);
});
