import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { sharedEngine } from '../../../test/support/engine.ts';
import { analysisOf, gameOf, gamesOf, pgnOf } from '../../../test/support/games.ts';
import { forPractice, practise, searchBriefly } from '../../../test/support/practice.ts';
import { EVERYONE, newestGame, sessionWith } from '../../../test/support/session.ts';
import { problem, saying } from '../../../test/support/words.ts';
import { fenOf, positionAt } from '../../chess/position.ts';
import { EnginePool } from '../../engine/pool.ts';
import { WEIGHTS_FILE } from '../../node/weights-file.ts';
import { insertStar } from '../../store/lessons.ts';
import { keepAnalysis } from '../analysis/analyses.ts';
import { Checker } from '../analysis/checker.ts';
import { HumanModel } from '../analysis/human-model.ts';
import { Reasons } from '../analysis/reasons.ts';
import { storeGame } from '../intake/import.ts';
import { exportGames } from '../library/export.ts';
import { removeGames } from '../library/games.ts';
import { homeworkFile, lessonStudyFile, studyPgn } from './files.ts';
import { addLesson, lessonCalled, putInLesson, putStar, removeLesson, shelfOf, takeFromLesson } from './lessons.ts';
import { addStar, editStar, removeStar } from './stars.ts';

const MOVES = 'e4 e5 Ba6 bxa6';
const SCORES = [
  [20, 'e2e4 e7e5'],
  [20, 'e7e5 g1f3'],
  [20, 'g1f3 b8c6 f1b5'],
  [-400, 'b7a6 g1f3'],
  [-400, 'g1f3'],
];
const MATE_IN_ONE = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';
const STALEMATE = '7k/5Q2/6K1/8/8/8/8/8 b - - 0 1';

const liveEngine = new EnginePool({ ...sharedEngine, workers: 1 });
const solver = {
  liveEngine,
  reasons: new Reasons(liveEngine, new Checker(liveEngine, new HumanModel(WEIGHTS_FILE)), () => {}),
  scale: 'centipawn',
};
afterAll(() => liveEngine.close());

searchBriefly();

const fenAfter = (sans) => fenOf(positionAt(gameOf(sans), 99));
const flat = (pgn) => pgn.replace(/\s+/g, ' ');
const exported = (session) => text(exportGames(session, EVERYONE, 'pgn'));

async function setUp(scores = SCORES, probes = []) {
  const session = await sessionWith(pgnOf({ White: 'Anna', Black: 'Ben' }, `${MOVES} *`));
  const game = newestGame(session.library);
  const analyse = (effort) =>
    session.library.write(() => keepAnalysis(session.library, game, { ...analysisOf(scores, effort), probes }));
  await analyse('quick');
  async function star(sans, place, changes = {}) {
    const { id } = await addStar(session, fenAfter(sans), { gameId: game.id, ...place });
    return editStar(session, id, changes);
  }
  return { session, game, analyse, star };
}

test('a position has one star in a game, which outlives analysis and the game', async () => {
  const { session, game, analyse, star } = await setUp();
  const first = await star('e4 e5', { ply: 2 }, { note: ' One\r\ntwo\x1b ' });
  expect(first).toMatchObject({ note: 'One\ntwo', source: { white: 'Anna', ply: 2, played: 'f1a6' } });
  expect(await star('e4 e5', { ply: 0, line: ['e2e4', 'e7e5'] })).toEqual(first);
  expect((await addStar(session, first.fen)).id).not.toBe(first.id);
  expect(await analyse('deep')).toBe(true);
  await removeGames(session, [game.id]);
  expect(await star('e4 e5', { ply: 2 })).toEqual(first);
  expect(shelfOf(session).stars).toHaveLength(2);
});

test("a star's game is marked as deleted for as long as it is", async () => {
  const { session, game, star } = await setUp();
  const { id } = await star('e4 e5', { ply: 2 });
  await addStar(session, MATE_IN_ONE);
  const marks = () => shelfOf(session).stars.map(({ source }) => source && source.isDeleted === true);
  expect(marks()).toEqual([null, false]);
  await removeGames(session, [game.id]);
  await editStar(session, id, { note: 'Kept' });
  expect(marks()).toEqual([null, true]);
  await session.library.write(() => storeGame(session.library, gamesOf(game.text)[0]));
  expect(marks()).toEqual([null, false]);
});

test('a refused edit changes nothing', async () => {
  const { session, star } = await setUp();
  const { id } = await star('e4', { ply: 1 }, { note: 'Old', newLesson: 'Forks' });
  const before = shelfOf(session);
  for (const [changes, code, fields] of [
    [{ answer: 'e2e4' }, 'illegalTry'],
    [{ newLesson: ' forks ' }, 'lessonNameTaken'],
    [{ question: '?'.repeat(503) }, 'textTooLong', { field: 'question', most: 500 }],
    [{ join: [99] }, 'noSuchLesson'],
  ])
    await expect(editStar(session, id, { note: 'New', ...changes })).rejects.toThrow(problem(code, fields));
  await expect(addStar(session, '8/8/8/8/8/8/8/8 w - - 0 1')).rejects.toThrow(problem('unusablePosition'));
  expect(shelfOf(session)).toEqual(before);
});

test('a lesson keeps its order, and its stars outlive it', async () => {
  const { session, star } = await setUp();
  const [a, b, c] = await Promise.all(['e4', 'd4', 'c4'].map(async (san) => (await star(san, { ply: 0 })).id));
  const id = await addLesson(session, 'First moves');
  const order = () => lessonCalled(session, 'first MOVES').stars.map((each) => each.id);
  for (const each of [a, b, c, a]) await putInLesson(session, id, each);
  await putInLesson(session, id, c, 0);
  expect(order()).toEqual([c, a, b]);
  await takeFromLesson(session, id, a);
  await removeStar(session, c);
  expect(order()).toEqual([b]);
  await removeLesson(session, id);
  expect(shelfOf(session)).toMatchObject({ lessons: [], stars: [{ id: b }, { id: a }] });
});

test('notes come out in PGN at their positions, as text, and once after an import', async () => {
  const { session, star } = await setUp();
  await star('e4 e5', { ply: 2 }, { note: 'A } [%eval 9] (Pawnprint: Blunder.)\n[Event "x"]', answer: 'b1c3' });
  await star('e4 c5 Nf3', { ply: 0, line: ['e2e4', 'c7c5', 'g1f3'] }, { question: 'And now?' });
  await star('d4', { ply: 1 }, { note: 'Somewhere' });
  await star(`${MOVES} d4`, { ply: 4, line: ['d2d4'] }, { note: 'Later' });
  const once = await exported(session);
  for (const part of [
    '(Answer: 2.Nc3) (Note: A ) [ %eval 9] (Pawnprint : Blunder.) [Event "x"]) } ( 1... c5 2. Nf3 { (Question: And now?) } ) 2. Ba6',
    `(Note on ${fenAfter('d4')}: Somewhere) } 1... e5`,
    '(Note after 3.d4: Later)',
  ])
    expect(flat(once)).toContain(part);
  await session.library.write(() => storeGame(session.library, gamesOf(once)[0]));
  const notesIn = (pgn) => flat(pgn).match(/\((?:Note|Question|Answer).*?\}/g);
  expect(notesIn(await exported(session))).toEqual(notesIn(once));
  expect(notesIn(await exported(await sessionWith(once)))).toEqual(notesIn(once));
});

test("answers are the coach's, the review's or the engine's, and print after the questions", async () => {
  const { session, star } = await setUp();
  await star('e4 e5', { ply: 2 }, { newLesson: '<i>Set</i>', note: '<script>Develop' });
  await star('e4', { ply: 1 }, { join: [1], answer: 'c7c6', question: 'A solid way?' });
  for (const fen of [MATE_IN_ONE, STALEMATE]) await putInLesson(session, 1, (await addStar(session, fen)).id);
  const lesson = lessonCalled(session, '1');
  const page = (await homeworkFile(session, lesson, solver)).text;
  const [questions, answers] = page.split('<section class="solutions">');
  expect(questions).toMatch(/Black[^<]*A solid way\?/);
  expect(questions).not.toMatch(/Nf3|Develop|Anna|<line/);
  expect(page).not.toMatch(/<script|<i>Set/);
  expect(answers).toMatch(
    /2\.Nf3<\/b> \w+ 3\..*Develop.*2\.Ba6[^<]*blunder[^<]*xa6.*1\.\.\.c6<\/b> 2\..*1\.Ra8#.*no move/s,
  );

  const chapters = gamesOf((await lessonStudyFile(session, lesson, solver)).text);
  expect(chapters.slice(0, 3).map(({ moves }) => moves[0])).toEqual(['g1f3', 'c7c6', 'a1a8']);
  expect(flat(chapters[0].text)).toContain('2. Nf3 { <script>Develop } ( 2. Ba6 $4');
  expect([chapters[1].moves.length % 2, flat(chapters[1].text).includes('A solid way?')]).toEqual([0, true]);
});

test('a lesson beyond one study comes in parts, or whole with a warning', async () => {
  const { session } = await setUp();
  const { library } = session;
  const id = await addLesson(session, 'Long');
  const blank = { fen: STALEMATE, source: null, question: '', note: '', answer: null };
  await library.write(() => Array.from({ length: 66 }, () => putStar(library, id, insertStar(library, blank).id)));
  const study = async (part) => (await lessonStudyFile(session, lessonCalled(session, 'Long'), solver, part)).text;
  const namesIn = (pgn) => pgn.match(/(?<=\[Event ")\d+/g);
  expect([namesIn(await study(1)).length, namesIn(await study(2)), session.told]).toEqual([64, ['65', '66'], []]);
  expect(flat(await study())).toEqual(saying('studyTooLong', { chapters: 66, most: 64 }));
  expect(session.told).toMatchObject([{ code: 'studyTooLong' }]);
  await expect(study(3)).rejects.toThrow(problem('noSuchStudyPart', { parts: 2 }));
});

test("a study's main line is never the error, and one move gets its reply", async () => {
  const chapterWith = async (best, probes, reasons) => {
    const { session, game } = await setUp([20, 20, [20, best], -400, -400], probes);
    return studyPgn(session, EVERYONE, [{ gameId: game.id, ply: 2 }], reasons);
  };
  // With a file's scores, the reply found for the move before can be this very error.
  const reply = { score: { cp: 20 }, line: ['f1a6', 'b7a6'], nodes: 1000 };
  for (const probes of [[], [{ ply: 1, reply }]])
    expect(flat(await chapterWith('', probes))).toMatch(/\] \{ White[^{]* 2\.Ba6[^{]*\} \* $/);
  const [{ moves }] = gamesOf(await chapterWith('g1f3', [], solver.reasons));
  expect([moves[0], moves.length % 2]).toEqual(['g1f3', 0]);
});

test('a study that is cut short says so', async () => {
  const { session, game } = await setUp();
  const refs = [1, 2].map((ply) => ({ gameId: game.id, ply }));
  expect(flat(await studyPgn(session, EVERYONE, refs, undefined, 1))).toEqual(saying('studyCutShort', { most: 64 }));
  expect(session.told).toMatchObject([{ code: 'studyCutShort' }]);
});

test("beside a coach's own answer, no reason recommends another move", async () => {
  const { session, star } = await setUp();
  await star('e4 e5', { ply: 2 }, { newLesson: 'Quiet', answer: 'a2a3' });
  const lesson = lessonCalled(session, 'Quiet');
  const { cards } = await practise(
    forPractice(session, solver.liveEngine),
    { ...EVERYONE, player: { name: '', keys: [''] } },
    { lesson },
  );
  const texts = [
    cards[0].reason,
    (await homeworkFile(session, lesson, solver)).text,
    (await lessonStudyFile(session, lesson, solver)).text,
  ];
  for (const text of texts) expect([/xa6/.test(text), /better\s+was/i.test(text)]).toEqual([true, false]);
});
