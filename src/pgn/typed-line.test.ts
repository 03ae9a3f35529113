import { expect, test } from 'vitest';
import { problem } from '../../test/support/words.ts';
import { parseTypedLine } from './typed-line.ts';

test.each([
  'e4 e5 Nf3',
  '1. e4 e5 2. Nf3',
  '1.e4 1...e5 2.Nf3!?',
  ' e4, e5,Nf3 ',
  'e2e4 e7e5 g1f3',
  '1 e4 e5 2 Sf3',
  'e4 e5 nf3',
])('reads %j', (text) => expect(parseTypedLine(text)).toEqual(['e2e4', 'e7e5', 'g1f3']));

test('reads castling with zeros, and no moves at all', () => {
  expect(parseTypedLine('e4 e5 Nf3 Nf6 Be2 Be7 4.0-0 0-0').slice(-2)).toEqual(['e1h1', 'e8h8']);
  expect(parseTypedLine('')).toEqual([]);
});

test.each([
  ['e4 e5 Nf6', { move: 'Nf6', fault: 'illegal', after: '1.e4 e5' }],
  ['e5', { move: 'e5', fault: 'illegal', after: '' }],
  ['e4 Sicilian', { move: 'Sicilian', fault: 'malformed' }],
  ['d4 d5 Nf3 Nf6 Nd2', { move: 'Nd2', fault: 'ambiguous', after: '1.d4 d5 2.Nf3 Nf6' }],
])('refuses %j', (text, fields) => expect(() => parseTypedLine(text)).toThrow(problem('badLine', fields)));
