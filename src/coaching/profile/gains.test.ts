import fc from 'fast-check';
import { expect, test } from 'vitest';
import { profileIn } from '../../../bench/histories.ts';
import { GAMES, historyFrom, withTags } from '../../../test/support/histories.ts';
import { expectedResult, USUAL_SLOPE } from '../../grading/expected-result.ts';
import { Lists } from '../../history/lists.ts';
import { playedIn } from '../../history/sides.ts';
import { RATING_A_POINT } from './estimate.ts';
import { Standard } from './gains.ts';

const LINE =
  'e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5 Nxf7 Kxf7 Qf3+ Ke6 Nc3 Nb4 O-O c6 d4 Qf6 Qxf6+ gxf6 a3 Nxc2 Bxd5+ cxd5 Rb1 Nxd4'.split(
    ' ',
  );
const ENDGAME = { FEN: '8/5k2/8/3p4/8/2P5/5K2/8 b - - 0 40', moves: 'Ke6 Ke3 Ke5 Kd3 Kd6 Kd4'.split(' ') };
const POINTS = { '1-0': 1, '1/2-1/2': 0.5, '0-1': 0 };

const anyGame = fc
  .record({
    isEndgame: fc.boolean(),
    isWhite: fc.boolean(),
    length: fc.nat(LINE.length),
    scores: fc.array(fc.integer({ min: -1500, max: 1500 }), { minLength: LINE.length + 1, maxLength: LINE.length + 1 }),
    result: fc.constantFrom('1-0', '0-1', '1/2-1/2', '*'),
    tags: fc.record({
      Termination: fc.constantFrom('Normal', 'Time forfeit', 'Abandoned'),
      TimeControl: fc.constantFrom('60', '180+2', '600', '-'),
      WhiteElo: fc.integer({ min: 400, max: 2600 }),
      BlackElo: fc.constantFrom('?', 900, 1500),
    }),
  })
  .map(({ isEndgame, isWhite, length, scores, result, tags }) => {
    const sans = (isEndgame ? ENDGAME.moves : LINE).slice(0, length + 1);
    const sides = isWhite ? {} : { White: 'Rival', Black: 'Me' };
    const start = expectedResult(Math.max(-1000, Math.min(1000, scores[0])), USUAL_SLOPE);
    return {
      moves: `${sans.join(' ')} ${result}`,
      scores: scores.slice(0, sans.length + 1),
      tags: { ...tags, ...sides, ...(isEndgame && { FEN: ENDGAME.FEN }) },
      surplus: result === '*' ? null : (isWhite ? 1 : -1) * (POINTS[result] - start),
    };
  });

const sum = (values) => values.reduce((total, value) => total + value, 0);

function gainsOf(history) {
  const played = playedIn(history, new Lists());
  const standard = new Standard(played);
  return played.own.map((side) => standard.gainsIn(side));
}

test("the parts add up to every game's result, and the profile's to them all", () => {
  const property = fc.property(fc.array(anyGame, { maxLength: 8 }), (games) => {
    const history = historyFrom(games);
    for (const [index, gains] of gainsOf(history).entries()) {
      const { surplus } = games[index];
      if (surplus === null) expect(gains).toBeNull();
      else expect(sum(Object.values(gains.parts))).toBeCloseTo(surplus, 9);
    }
    const finished = games.flatMap(({ surplus }) => surplus ?? []);
    const { skills, rest, total } = profileIn(history);
    expect(total).toBeCloseTo((RATING_A_POINT * sum(finished)) / (finished.length || 1), 6);
    expect(sum([...skills, ...rest].map(({ rating }) => rating))).toBeCloseTo(total, 6);
  });
  fc.assert(property, { numRuns: Number(process.env.FUZZ_RUNS ?? 60) });
});

const onTime = (TimeControl, clocks, score = 0) => {
  const moves = LINE.slice(0, 20).map((san, ply) => (clocks ? `${san} {[%clk ${clocks[ply % 2]}]}` : san));
  return {
    moves: `${moves.join(' ')} 0-1`,
    scores: [...moves.map(() => 0), score],
    tags: { TimeControl, Termination: 'Time forfeit' },
  };
};

test.each([
  ['clock', 'a flag after a scramble', onTime('600', ['0:00:04', '0:05:00'])],
  ['clock', 'a flag in a long game without clock times', onTime('600')],
  ['clock', 'a long think in bullet', onTime('60', ['0:00:30', '0:00:30'])],
  [
    'clock',
    'a draw on time when winning',
    {
      moves: '40. Qc2 Kf6 1/2-1/2',
      scores: [900, 900, 900],
      tags: { FEN: '8/5k2/8/8/8/2Q5/5K2/8 w - - 0 40', Termination: 'Time forfeit' },
    },
  ],
  ['gamesLeft', 'eight minutes spent on one move', onTime('600', ['0:08:00', '0:00:04'])],
  ['gamesLeft', 'a flag at move 3 of a ten-minute game', withTags(GAMES.flagged, { TimeControl: '600' })],
  ['gamesLeft', 'an abandoned game', withTags(GAMES.flagged, { Termination: 'Abandoned' })],
  ['otherEndings', 'a flag in a lost position', onTime('600', null, -600)],
  ['otherEndings', 'a resignation', GAMES.hungQueen],
])('%s is charged with %s', (part, _, game) => {
  const [{ parts }] = gainsOf(historyFrom([game]));
  expect(['clock', 'gamesLeft', 'otherEndings'].filter((id) => parts[id] !== 0)).toEqual([part]);
  expect(parts[part]).toBeLessThan(0);
});

test('a stronger opponent is expected to lose less, and that is not held against any skill', () => {
  const against = (BlackElo) => gainsOf(historyFrom([withTags(GAMES.won, { WhiteElo: 1500, BlackElo })]))[0].parts;
  expect([against(1800), against(1500), against(1200)].map(({ ratingGap }) => Math.sign(ratingGap))).toEqual([
    -1, 0, 1,
  ]);
});
