import { expect, test } from 'vitest';
import { pgnOf, SAMPLE } from '../../../test/support/games.ts';
import { sessionWith } from '../../../test/support/session.ts';
import { analyseGames, findPatterns as findInLooseGames, gameIdOf, parseGames } from '../../index.ts';
import { resolvePlayer } from '../players/players.ts';
import { findPatterns } from './patterns.ts';

/** The sample's games, with scores in which SamplePlayer blunders at move 3 as Black. */
const TEXTS = SAMPLE.map(({ tags, moves, black }) => {
  const scoreAfter = (ply) => (black === 'SamplePlayer' && ply >= 5 ? 3 : 0.1);
  return pgnOf(
    tags,
    moves
      .slice(0, 8)
      .map((uci, ply) => `${uci} {[%eval ${scoreAfter(ply)}]}`)
      .join(' '),
  );
});
// Out of order, and with copies.
const PGN = [...TEXTS.toReversed(), ...TEXTS.slice(0, 9)].join('');
const { games } = await parseGames(PGN);
const { analysed } = await analyseGames(games, { useEvals: true, reasons: false });

test.each(['centipawn', 'lichess'])(
  'loose games give the report that a library of them gives, on the %s scale',
  async (scale) => {
    const session = await sessionWith(PGN, { useEvals: true });
    const stored = await findPatterns(session, { player: resolvePlayer(session), filter: {}, scale });
    expect([stored.games, stored.findings.length > 0, stored.repeats.length > 0]).toEqual([120, true, true]);
    expect(findInLooseGames(analysed, { scale })).toEqual(stored);
  },
);

test("a finding's ids lead to the caller's games", () => {
  const { findings, repeats } = findInLooseGames(analysed);
  const moves = [...findings.flatMap((finding) => finding.examples), ...repeats];
  expect(moves.length).toBeGreaterThan(3);
  for (const { gameId, ply, uci } of moves) expect(games.find(({ id }) => id === gameId).moves[ply]).toBe(uci);
  expect(gameIdOf({ ...games[0], id: undefined })).toBe(games[0].id);
});

test('and still do after the caller has joined two names', () => {
  const renamed = analysed.map(({ game, analysis }) => ({
    analysis,
    game: { ...game, black: game.black.replace('SamplePlayer', 'Me') },
  }));
  const [{ gameId, ply, uci }] = findInLooseGames(renamed, { player: 'Me' }).repeats;
  expect(games.find(({ id }) => id === gameId).moves[ply]).toBe(uci);
});
