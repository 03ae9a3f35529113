import { describe, expect, test } from 'vitest';
import { inventedAnalysis, inventedDigest } from '../../../bench/invented-digest.ts';
import { inventHistory, PLANTED_OPENING } from '../../../bench/invented-history.ts';
import { variedPool } from '../../../bench/varied-pool.ts';
import { LONG_GAMES } from '../../../test/support/games.ts';
import { figuresIn } from '../../../test/support/words.ts';
import { listIn } from '../../coaching/lists.ts';
import { cautionsOnOpponents } from '../../coaching/pattern-report.ts';
import { personOf } from '../../explain/person.ts';
import { digestOf } from '../../history/digest.ts';
import { moveTableOf } from '../move-table.ts';
import { Comparer } from './comparisons.ts';
import { findingsOf } from './findings.ts';
import { select, testsOf } from './search.ts';
import { slicesOf } from './slices.ts';
import { currentFirst } from './words.ts';

const POOL = variedPool(LONG_GAMES.slice(0, 30), 0);
const historyWith = (factor, pool = POOL) => inventHistory(pool, 400, { factor }, 1).history;
const foundIn = (history) => findingsOf(moveTableOf(history), [], personOf(history));
const listOf = (history, id) => listIn({ history, goals: [], id });

describe('a weakness past move 20', () => {
  const late = ({ number }) => (number > 20 ? 4 : 1);
  const withClocks = (isLow) =>
    POOL.map((game, index) => ({
      ...game,
      clocks: game.moves.map((_, ply) => (isLow(ply, index) ? 1 : game.initial)),
    }));

  test('names the clock if most of its blunders came with little time, and opens those', () => {
    const history = historyWith(
      late,
      withClocks((ply, index) => ply >= 38 && index % 4 > 0),
    );
    const [{ id, count, moves, summary, overlap }] = foundIn(history).findings;
    expect([id, overlap.dimension]).toEqual(['moveNumber/20', 'clock']);
    expect(summary).toContain(overlap.summary);
    expect(figuresIn(overlap.summary)).toEqual([count, overlap.count, overlap.moves, moves]);
    expect(listOf(history, overlap.list).moments).toHaveLength(overlap.count);
  });

  test('names nothing else if the clocks stay full, and lists and practises more moves than its instances', () => {
    const history = historyWith(
      late,
      withClocks(() => false),
    );
    const [{ overlap, instances, count, list }] = foundIn(history).findings;
    const { title, moments, practice } = listOf(history, list);
    expect([overlap, title, instances.length]).toEqual([null, expect.stringContaining('20'), 60]);
    expect([moments.length, practice.length]).toEqual([count, count]);
    expect(moments.slice(0, 60)).toEqual(instances);
    expect([listOf(history, `${list}/more`), listOf(history, 'finding/moveNumber/21/blunder')]).toEqual([
      undefined,
      undefined,
    ]);
  });
});

test('a weakness in the first five moves is placed there', () => {
  const { findings } = foundIn(historyWith(({ number }) => (number <= 5 ? 15 : 1)));
  expect(findings).toMatchObject([{ id: 'earlyMoves/5' }]);
});

describe('an opening', () => {
  const history = historyWith(({ game }) => (game.opening === PLANTED_OPENING ? 5 : 1));
  const isPlanted = ({ opening }) => opening === PLANTED_OPENING;

  test('that is still played still holds', () => {
    expect(foundIn(history).findings[0]).toMatchObject({ recent: 'holds', absence: null });
  });

  test('that the player has dropped as White has not come up, though it is still met as Black', () => {
    const asBlack = history.games.filter(({ color }) => color === 'black').slice(0, 3);
    const others = history.games.filter((game) => !isPlanted(game)).slice(0, 60);
    const later = [...others, ...asBlack.map((game) => ({ ...game, opening: PLANTED_OPENING }))];
    const games = [...history.games, ...later.map((game, index) => ({ ...game, id: `later ${index}` }))];
    const since = games.slice(history.games.findLastIndex(isPlanted) + 1).filter(({ color }) => color === 'white');
    const [finding] = foundIn({ ...history, games }).findings;
    expect(finding.value).toBe(PLANTED_OPENING.family);
    expect(finding.recent).not.toBe('holds');
    expect(finding.absence).toEqual({ games: since.length, color: 'white' });
    const current = { recent: 'holds', absence: null };
    expect(currentFirst([finding, current])).toEqual([current, finding]);
  });

  test('that plain counts do not bear out is passed over for the next way to tell it', () => {
    const table = moveTableOf(history);
    const chosen = (isBorneOut) => {
      const comparer = new Comparer(table);
      return select(testsOf(slicesOf(table), comparer), comparer, isBorneOut);
    };
    expect(chosen(({ grade }) => grade !== 'blunder')[0]).toMatchObject({
      grade: 'error',
      slice: { value: PLANTED_OPENING.family },
    });
    expect(chosen(() => false)).toEqual([]);
  });
});

test.each([
  [[2800, 1872], -930],
  [[1200, 1450], 250],
  [[1500, 1650], undefined],
  [[1500, null], undefined],
])('ratings of %j give a caution on a gap of %s', ([rating, opponentRating], gap) => {
  const [caution] = cautionsOnOpponents({ player: 'ann', isReader: false, games: [{ rating, opponentRating }] });
  expect(caution).toEqual(gap && { code: 'unevenOpponents', whose: "ann's", gap });
});

test("the simulations' quick digest grades moves as the real one does", () => {
  const [game] = POOL;
  const scores = Array.from({ length: game.moves.length + 1 }, (_, ply) =>
    Math.round(1200 * Math.sin(ply / 4) * Math.cos(ply)),
  );
  const tableOf = (moves) => {
    const { ply, label, loss, traits, phase } = moveTableOf({
      scale: 'centipawn',
      games: [{ color: 'white', clock: { white: { initial: game.initial, increment: 0 }, black: null }, moves }],
    });
    return { ply, label, loss, traits, phase };
  };
  expect(tableOf(inventedDigest(game, scores))).toEqual(tableOf(digestOf(game, inventedAnalysis(game, scores)).moves));
});
