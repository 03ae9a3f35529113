import { expect, test } from 'vitest';
import { pgnOf, SAMPLE, textOf } from '../../test/support/games.ts';
import { EVERYONE, sessionWith } from '../../test/support/session.ts';
import { NEWEST_FIRST } from '../choices/view.ts';
import { countGames, listGames } from './listing.ts';

const { library } = await sessionWith(textOf(SAMPLE));
const winsAsBlack = SAMPLE.filter(({ black, result }) => black === 'SamplePlayer' && result === '0-1').length;

test.each([
  [{ since: '2025-02', until: '2025-02' }, 14],
  [{ color: 'black', opening: 'french defence' }, 24],
  [{ color: 'black', opening: 'C0', last: 5 }, 5],
  [{ color: 'black', result: 'win' }, winsAsBlack],
  [{ speed: ['blitz'] }, 0],
  [{ speed: ['blitz', 'rapid'] }, 120],
  [{ search: "%' OR 1=1 --" }, 0],
  [{ search: 'SAMPLEP' }, 120],
])('the filter %j leaves %i sample games', (filter, games) => {
  expect(countGames(library, { player: { name: 'SamplePlayer', keys: ['sampleplayer'] }, filter }).games).toBe(games);
});

const NAMED = [
  ['Sicilian', 'e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6'],
  ['Caro', 'e4 c6'],
  ['Indian', 'd4 Nf6 c4 g6 Nc3 Bg7 e4 d6'],
  ['Grünfeld', 'd4 Nf6 c4 g6 Nc3 d5'],
  ['Réti', 'Nf3 d5 c4'],
  ['Scotch', 'e4 e5 Nf3 Nc6 d4'],
  ['Alekhine', 'e4 Nf6'],
  ['Center', 'e4 e5 d4 exd4 Qxd4'],
  ['Bishop', 'e4 e5 Bc4'],
];
const OTHERS = [
  { White: 'Đurić, Łukasz', Event: 'Defence League' },
  { White: 'O’Kelly', Event: 'ЧЕМПИОНАТ Йошкар-Олы' },
  { White: 'a_b', Event: '100% [é*?] ^Cup' },
  { White: 'axb', Event: 'Spring - Round 2' },
];
const named = await sessionWith(
  [
    ...NAMED.map(([Round, moves]) => pgnOf({ White: 'W', Black: 'B', Round }, `${moves} *`)),
    ...OTHERS.map((tags) => pgnOf({ Black: 'B', ...tags }, 'a3 *')),
  ].join(''),
);
const found = (filter) => listGames(named.library, { ...EVERYONE, filter }, NEWEST_FIRST);

test.each([
  ['Sicilian Defence', 'Sicilian Defense'],
  ['sicilian defence najdorf', 'Sicilian Defense'],
  ['Caro Kann', 'Caro-Kann Defense'],
  [' caro–kann  defenc', 'Caro-Kann Defense'],
  ['King’s Indian', "King's Indian Defense"],
  ['kings indian', "King's Indian Defense"],
  ['Grunfeld', 'Grünfeld Defense'],
  ['GRÜNFELD', 'Grünfeld Defense'],
  ['Gruenfeld Defence', 'Grünfeld Defense'],
  ['Reti', 'Réti Opening'],
  ['Re\u0301ti', 'Réti Opening'],
  ['C44', 'Scotch Game'],
  ['c44 ', 'Scotch Game'],
  ["Alekhine's Defence", 'Alekhine Defense'],
  ['Centre Game', 'Center Game'],
  ['bishop opening', "Bishop's Opening"],
])('search and the opening filter read %j as the %s', (text, family) => {
  for (const filter of [{ search: text }, { opening: text }])
    expect(found(filter).map(({ opening }) => opening.family)).toEqual([family]);
});

test.each([
  ['duric lukasz', ['Đurić, Łukasz']],
  ['Defence League', ['Đurić, Łukasz']],
  ["o'kelly", ['O’Kelly']],
  ['чемпионат йошкар олы', ['O’Kelly']],
  ['spring - round', ['axb']],
  ['a_b', ['a_b']],
  ['%', ['a_b']],
  ['*', ['a_b']],
  ['[e*?] ^c', ['a_b']],
  ['d?ric', []],
  ['[a-z]', []],
  ['...', []],
  ['c\0x', []],
  ['a'.repeat(200), []],
  ['a'.repeat(20_000), []],
])('a search takes text %# as text', (search, whites) => {
  expect(found({ search }).map(({ white }) => white)).toEqual(whites);
});
