import { expect, test } from 'vitest';
import { GAMES, historyFrom, repeat } from '../../test/support/histories.ts';
import { sourcesOf } from './candidates.ts';
import { markUsed, putOff, refuseCandidate, takeCandidate } from './session.ts';

let made = 0;
const candidates = (theme, length, more = {}) =>
  Array.from({ length }, () => ({
    gameId: `game ${++made}`,
    ply: 0,
    position: made,
    isEarly: false,
    theme,
    ...more,
  }));
const source = (weight, some, more = {}) => ({ weight, taken: 0, leads: some, ...more });

function asked(sources, choice = 'mixed') {
  const session = { choice, length: 10, sources, cards: [], used: [], lastSource: null };
  for (let next = takeCandidate(session); next && session.used.length < 10; next = takeCandidate(session))
    markUsed(session, next);
  return session.used;
}
const themesOf = (used) => used.map(({ theme }) => theme).join(' ');

test('due cards come first, and then themes by their weights, never two alike in a row', () => {
  const used = asked([
    source(0.5, candidates('a', 20)),
    source(0.3, candidates('b', 20)),
    source(0.12, candidates('c', 20)),
    source(0, candidates('due', 2, { isOwed: true }), { isFirst: true }),
  ]);
  expect(themesOf(used)).toBe('due due a b a c a b a b');
});

test('a mixed session has three from the opening, one of them a habit, and a chosen theme has no such limit', () => {
  const sources = () => [
    source(1, [...candidates('a', 10, { isEarly: true }), ...candidates('a', 10)]),
    source(1, [...candidates('b', 10, { isEarly: true }), ...candidates('b', 10)]),
    source(0.2, candidates('openings', 5, { isEarly: true })),
  ];
  expect(themesOf(asked(sources()).filter(({ isEarly }) => isEarly))).toBe('a b openings');
  expect(asked(sources(), 'theme').filter(({ isEarly }) => isEarly)).toHaveLength(10);
});

test('a source whose candidates make no cards soon yields to the others', () => {
  const session = {
    choice: 'mixed',
    length: 10,
    sources: [source(0.2, candidates('a', 50)), source(0.1, candidates('b', 1))],
    used: [],
  };
  const tried = Array.from({ length: 4 }, () => {
    const next = takeCandidate(session);
    refuseCandidate(session, next.source);
    return next.candidate;
  });
  expect(themesOf(tried)).toBe('a a a b');
});

test('a position that is put off goes to the back, and cannot wait again', () => {
  const session = {
    choice: 'picked',
    length: 10,
    sources: [source(1, candidates('a', 2, { canWait: true }))],
    used: [],
  };
  const first = takeCandidate(session);
  putOff(session, first);
  expect(session.sources[0].leads).toMatchObject([
    { canWait: true },
    { gameId: first.candidate.gameId, canWait: false },
  ]);
});

test('a game gives one card, a position one, and a slow kind one while there is anything else', () => {
  expect(
    asked([source(1, candidates('a', 5, { gameId: 'one' })), source(1, candidates('b', 5, { position: -1 }))]),
  ).toHaveLength(2);
  expect(themesOf(asked([source(1, candidates('wins', 3), { most: 1 }), source(0.1, candidates('a', 3))]))).toBe(
    'wins a a a wins wins',
  );
});

/** The queen is hung in a position of its own. */
const hung = (pawn, result = '0-1') => ({
  moves: `1. ${pawn} a6 2. e4 d5 3. Qg4 Bxg4 ${result}`,
  scores: [0, 0, 0, 0, [0, 'e4d5 d8d5'], [-900, 'c8g4 e4d5 d8d5 g1f3'], -900],
});
const missedMate = {
  moves: '30. h3 h6 1-0',
  tags: { FEN: '6k1/5ppp/8/8/8/8/5PPP/R2Q2K1 w - - 0 30' },
  scores: [['#1', 'a1a8'], 1500, 1500],
};
const sourcesIn = (specs, more = {}) =>
  sourcesOf({ history: historyFrom(specs.flat()), goals: [], known: [], ...more });
const gamesOf = ([{ leads: found }]) => found.map(({ gameId }) => gameId);

test('recent errors come before old ones, and among the recent those that decided a game', () => {
  const specs = [hung('a3'), repeat(30, GAMES.won), hung('b3'), hung('h3', '1-0')];
  const sources = sourcesIn(specs, { theme: 'hanging' });
  expect(gamesOf(sources)).toEqual(['game 31', 'game 32', 'game 0']);
  expect(gamesOf(sourcesIn(specs, { theme: 'hanging', known: [sources[0].leads[0].position] }))).toEqual([
    'game 32',
    'game 0',
  ]);
});

test('a mate that was missed in a decided game is asked', () => {
  expect(sourcesIn([missedMate])).toMatchObject([{ leads: [{ theme: 'mates', why: { games: 1 } }] }]);
});

test('a habit is asked with its count while it lasts, and in no form once it has stopped', () => {
  expect(sourcesIn([repeat(24, GAMES.hungQueen)])).toMatchObject([
    { leads: [{ gameId: 'game 23', theme: 'openings', why: { times: 24 } }] },
  ]);
  expect(sourcesIn([repeat(24, GAMES.hungQueen), repeat(40, GAMES.won)])).toEqual([]);
});

test('a goal comes before the costliest cause', () => {
  const specs = [hung('a3'), hung('b3'), hung('h3'), GAMES.mated];
  const goals = [{ id: 'kingSafety' }];
  expect(asked(sourcesIn(specs))[0].theme).toBe('hanging');
  expect(asked(sourcesIn(specs, { goals }))[0].why).toMatchObject({ code: 'goal', id: 'kingSafety' });
});

test('a skill that the profile proposes gets its share', () => {
  const used = asked(sourcesIn([hung('a3'), hung('b3'), hung('h3')], { weaknesses: ['endgame', 'threats'] }));
  expect(used.map(({ why }) => why.id ?? why.code)).toEqual(['ofItsKind', 'threats', 'ofItsKind']);
});
