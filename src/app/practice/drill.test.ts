import { expect, onTestFinished, test, vi } from 'vitest';
import { seededRandom } from '../../../bench/random.ts';
import { gameOf, gamesOf, pgnOf } from '../../../test/support/games.ts';
import { repeat } from '../../../test/support/histories.ts';
import { forPractice } from '../../../test/support/practice.ts';
import { libraryOf, whose } from '../../../test/support/trees.ts';
import { DAY_MS } from '../../day.ts';
import { inputOf } from '../../sources/input.ts';
import { storeGame } from '../intake/import.ts';
import { editRepertoire, loadRepertoire } from '../openings/repertoire.ts';
import { importRepertoire } from '../openings/repertoire-files.ts';
import { judgeInSession, keepAnswer } from './answers.ts';
import { linesToDrill, needCounts } from './drill.ts';
import { deckOf } from './record.ts';
import { startSession } from './sessions.ts';

const player = whose('Me');
const view = { player, filter: {}, scale: 'centipawn' };
const inDays = (days) => new Date(Date.now() + days * DAY_MS);

async function drilling(pgn, games = repeat(2, { white: 'Me', moves: 'e4 e5 1-0' })) {
  const workspace = forPractice(await libraryOf(games));
  await importRepertoire(workspace, { player, color: 'white' }, [inputOf('lines', pgn)], {});
  const start = (now, scope = { repertoire: 'white' }) =>
    startSession(workspace, view, scope, { day: crypto.randomUUID(), now });
  const answer = ({ id: sitting }, index, outcome, recalls, now) =>
    keepAnswer(workspace, {
      sitting,
      index,
      outcome,
      tries: [],
      recalls,
      at: now.toISOString(),
      day: now.toISOString().slice(0, 10),
    });
  return {
    workspace,
    start,
    answer,
    needs: (now) => needCounts(workspace, view, loadRepertoire(workspace.library, player, 'white'), now),
    async solveAll(now) {
      const session = await start(now);
      for (const [index, card] of session.cards.entries()) await answer(session, index, 'right', allRight(card), now);
    },
  };
}

const answersOf = ({ steps }) => steps.map(({ answers }) => answers[0]);
const allRight = ({ steps }) => steps.map(() => 'right');
const TWO_LINES = '1. e4 e5 (1... c5 2. c3 {Alapin} d5 3. exd5) 2. Nf3 (2. Bc4) Nc6 3. Bb5 *';

test('every position is drilled from move one, and then waits for its day', async () => {
  const { start, solveAll, needs, workspace } = await drilling(TWO_LINES);
  const { cards } = await start(inDays(0));
  expect(cards.map(answersOf).sort()).toEqual(
    [gameOf('e4 c5 c3 d5 exd5'), gameOf('e4 e5 Nf3 Nc6 Bb5')].map(({ moves }) =>
      moves.filter((_, ply) => ply % 2 === 0),
    ),
  );
  expect(cards.flatMap(({ steps }) => steps.map(({ recall }) => recall.note))).toContain('2.c3: Alapin');
  expect(await needs(inDays(0))).toEqual({ forgotten: 0, due: 0, new: 5 });
  await solveAll(inDays(0));
  expect(await needs(inDays(1))).toEqual({ forgotten: 0, due: 0, new: 0 });
  expect([(await needs(inDays(9))).due, deckOf(workspace, view, inDays(9)).due]).toEqual([5, 5]);
  const inMix = async (days) => (await start(inDays(days), {})).cards.map(({ kind }) => kind);
  expect([await inMix(1), await inMix(9)]).toEqual([[], ['recall', 'recall']]);
});

test('a slip brings back its own position only, and a second choice is no slip', async () => {
  const { start, answer, needs, workspace } = await drilling('1. e4 e5 2. Nf3 (2. Bc4) Nc6 3. Bb5 a6 4. Ba4 *');
  const session = await start(inDays(0));
  const tried = (uci) => judgeInSession(workspace, { sitting: session.id, index: 0 }, session.cards[0].steps[1], uci);
  expect([(await tried('f1c4')).verdict, (await tried('b1c3')).verdict]).toEqual(['aside', 'wrong']);
  await answer(session, 0, 'wrong', ['right', 'wrong', 'right'], inDays(0));
  expect(await needs(inDays(1))).toEqual({ forgotten: 0, due: 1, new: 1 });
});

test('a move forgotten in a game comes back the next day, until it has been asked', async () => {
  const { start, answer, solveAll, needs, workspace } = await drilling(TWO_LINES);
  for (const days of [0, 5, 25]) await solveAll(inDays(days));
  const [date, time] = inDays(26)
    .toISOString()
    .replaceAll('-', '.')
    .split(/T|\.\d+Z/);
  const [game] = gamesOf(pgnOf({ White: 'Me', Black: 'X', UTCDate: date, UTCTime: time }, 'e4 c5 Nf3 1-0'));
  await workspace.library.write(() => storeGame(workspace.library, game));
  expect([await needs(inDays(26)), await needs(inDays(27))]).toEqual([
    { forgotten: 0, due: 0, new: 0 },
    { forgotten: 1, due: 0, new: 0 },
  ]);
  const session = await start(inDays(27), {});
  expect(session.cards).toMatchObject([{ why: expect.stringContaining('Nf3'), steps: { 1: { answers: ['c2c3'] } } }]);
  await answer(session, 0, 'right', allRight(session.cards[0]), inDays(27));
  expect([await needs(inDays(28)), await needs(inDays(40))]).toEqual([
    { forgotten: 0, due: 0, new: 0 },
    { forgotten: 0, due: 1, new: 0 },
  ]);
});

test('another main move is new again, and the others keep their schedules', async () => {
  const { solveAll, needs, workspace } = await drilling(TWO_LINES);
  await solveAll(inDays(0));
  await editRepertoire(workspace, { player, color: 'white' }, 'e4 e5 Bc4', { action: 'add' });
  await editRepertoire(workspace, { player, color: 'white' }, 'e4 e6 d4', { action: 'add' });
  expect(await needs(inDays(1))).toEqual({ forgotten: 0, due: 0, new: 2 });
});

test('replies come as often as they are played', async () => {
  const spy = vi.spyOn(Math, 'random').mockImplementation(seededRandom(1));
  onTestFinished(() => spy.mockRestore());
  const { workspace, solveAll } = await drilling('1. e4 e5 (1... c5 2. c3) (1... a6 2. d4) 2. Nf3 *');
  await solveAll(inDays(0));
  const met = { e7e5: 0, c7c5: 0, a7a6: 0 };
  for (let run = 0; run < 200; run++) {
    const [{ steps }] = await linesToDrill(workspace, view, { color: 'white', length: 1 }, inDays(0));
    met[steps[1].moves[1]]++;
  }
  // People play 1...e5 about three times as often as 1...c5, and 1...a6 hardly ever.
  expect([met.e7e5 / met.c7c5 > 2, met.c7c5 > 25, met.a7a6 < 10]).toEqual([true, true, true]);
});

test.each(['e4 c5', 'e4 c5 c3'])('the part of a repertoire after %s can be drilled by itself', async (moves) => {
  const { start, solveAll } = await drilling(TWO_LINES);
  const replies = async () =>
    (await start(inDays(0), { repertoire: 'white', moves })).cards.map(({ steps }) => steps[1].moves[1]);
  expect(await replies()).toEqual(['c7c5']);
  await solveAll(inDays(0));
  expect(await replies()).toEqual(['c7c5']);
});
