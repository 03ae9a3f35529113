import { INITIAL_FEN as fen } from 'chessops/fen';
import { expect, test } from 'vitest';
import {
  advanced,
  called,
  freshCard,
  givenUp,
  hinted,
  judged,
  played,
  restored,
  saved,
  skipped,
  takenBack,
  timedOut,
} from './card-state.ts';
import { cardLines, firstBrowsing, sceneInLine, sceneOf } from './scene.ts';

const step = (ask, moves, answers, more = {}) => ({ fen, ask, moves, answers, ...more });
const said = (verdict, more = {}) => ({ verdict, heading: '', text: '', refutation: [], ...more });
const stateOf = (...steps) => freshCard({ steps });
const shapesOf = ({ shapes }) => shapes.map((shape) => Object.values(shape).join(' '));

const FIRST = step('better', [], ['e2e4', 'd2d4'], { error: { uci: 'f2f3' }, ofError: said('wrong') });
const SECOND = step('gain', ['e2e4', 'e7e5'], ['g1f3']);
const TWO_STEPS = stateOf(FIRST, SECOND);
const solve = (state) => played(advanced(played(state, 'e2e4')), 'g1f3');

test("the card's own answers and the game's move need no engine, and any other move waits for it", () => {
  const phases = ['e2e4', 'f2f3', 'c2c4'].map((move) => played(TWO_STEPS, move).phase);
  expect(phases).toEqual(['moved', 'wrong', 'judging']);
  expect(played(stateOf(step('keep', [], ['e2e4'])), 'e2e4').phase).toBe('judging');
});

test.each([
  ['nothing', TWO_STEPS, 'right'],
  ['a hint', hinted(TWO_STEPS, false), 'hinted'],
  ['a hint that only shows the way', hinted(TWO_STEPS, true), 'right'],
  ['a good move off the line', judged(played(TWO_STEPS, 'c2c4'), said('aside')), 'right'],
  ['a slip', takenBack(played(TWO_STEPS, 'f2f3')), 'wrong'],
])('a card that is solved after %s', (_, state, outcome) =>
  expect(solve(state)).toMatchObject({ phase: 'solved', outcome }),
);

test('another good move ends a card whose plan followed the first', () =>
  expect(played(TWO_STEPS, 'd2d4')).toMatchObject({ phase: 'solved', outcome: 'right', steps: [FIRST] }));

test('skipping after a slip does not hide it', () =>
  expect([TWO_STEPS, played(TWO_STEPS, 'f2f3')].map((state) => skipped(state).outcome)).toEqual(['skipped', 'wrong']));

test('a win is played on with the steps that the engine gives, and stops once, when it resigns', () => {
  const keep = (...moves) => step('keep', moves, []);
  const reply = (state, move, more) => judged(played(state, move), said('right', more));
  const second = reply(stateOf(keep()), 'e2e4', { next: [keep('e2e4', 'e7e5')] });
  expect([second.phase, second.outcome]).toEqual(['moved', undefined]);
  const resigned = reply(advanced(second), 'g1f3', { isSolved: true, next: [keep('e2e4', 'e7e5', 'g1f3', 'a7a6')] });
  expect(resigned).toMatchObject({ phase: 'solved', outcome: 'right', tries: ['e2e4', 'g1f3'] });
  const next = [keep('e2e4', 'e7e5', 'g1f3', 'a7a6', 'f3e5', 'a6a5')];
  expect(reply(advanced(resigned), 'f3e5', { isSolved: true, next }).phase).toBe('moved');
});

test('a safe move waits to go on, and an unsafe one is punished at once, whatever was answered', () => {
  const [safe, unsafe] = [true, false].map((isSafe) => step('safe', [], [], { uci: isSafe ? 'e2e4' : 'f2f3', isSafe }));
  const punish = step('punish', ['f2f3'], ['e7e5']);
  const first = called(stateOf(safe, unsafe, punish), safe, true);
  expect([first.phase, first.said.verdict, first.outcome]).toEqual(['paused', 'right', undefined]);
  expect(called(advanced(first), unsafe, true)).toMatchObject({ steps: [punish], outcome: 'wrong' });
  expect(called(advanced(first), unsafe, false).outcome).toBeUndefined();
});

test('giving up ends a card, but a threat that is shown has still to be met', () => {
  expect(givenUp(TWO_STEPS)).toMatchObject({ phase: 'shown', outcome: 'wrong' });
  const threat = stateOf(step('punish', ['f2f3'], ['e7e5']), FIRST);
  expect(givenUp(threat)).toMatchObject({ phase: 'paused', move: 'e7e5', outcome: 'wrong' });
});

test('the board gives nothing away while it asks, and has both lines at the end', () => {
  const card = { kind: 'better', fen, best: ['e2e4', 'e7e5', 'g1f3'], played: ['f2f3', 'e7e5'] };
  expect([cardLines(card, TWO_STEPS), shapesOf(sceneOf(card, TWO_STEPS))]).toEqual([[], ['played f2f3']]);
  expect(shapesOf(sceneOf(card, hinted(TWO_STEPS, false)))).toEqual(['played f2f3', 'better e2']);
  const lines = cardLines(card, solve(TWO_STEPS));
  expect(firstBrowsing(lines, solve(TWO_STEPS))).toEqual({ line: 0, step: 3 });
  expect(shapesOf(sceneInLine(lines, { line: 0, step: 0 }))).toEqual(['better e2e4', 'played f2f3']);
  expect(shapesOf(sceneInLine(lines, { line: 1, step: 1 }))).toEqual(['reply e7e5']);
});

const WORDS = 'Our words';
const worded = (each) => ({ ...each, prompt: WORDS });
const PUNISH = worded(step('punish', ['f2f3'], ['e7e5']));
const SAFE = worded(step('safe', [], [], { uci: 'e2e4', isSafe: true, comment: WORDS }));
const BETTER = worded({ ...FIRST, ofError: said('wrong', { heading: WORDS, text: WORDS }) });
const reloaded = (steps, state) => restored({ steps }, JSON.parse(JSON.stringify(saved(state))));

test.each([
  ['a hint', [BETTER], (state) => hinted(state, false)],
  ["the game's move", [BETTER], (state) => played(state, 'f2f3')],
  ['a move that is being judged', [BETTER], (state) => played(state, 'c2c4')],
  ['its solution', [BETTER, worded(SECOND)], solve],
  ['a right call', [SAFE, BETTER], (state) => called(state, SAFE, true)],
  ['a wrong call', [SAFE, BETTER], (state) => called(state, SAFE, false)],
  ['a threat that is shown', [PUNISH, BETTER], givenUp],
])('a card is saved without words after %s, and comes back the same', (_, steps, act) => {
  const state = act(stateOf(...steps));
  expect(JSON.stringify(saved(state))).not.toMatch(/Our words|heading/);
  expect(reloaded(steps, state)).toEqual(state);
});

test("the engine's verdict is asked for again, and its own steps are worded", () => {
  const wrong = judged(played(stateOf(BETTER), 'c2c4'), said('wrong'));
  expect(reloaded([BETTER], wrong)).toMatchObject({ phase: 'judging', outcome: 'wrong', tries: ['c2c4'] });
  const onward = advanced(
    judged(
      played(stateOf(BETTER), 'c2c4'),
      said('right', { next: [worded(step('gain', ['c2c4', 'e7e5'], ['g1f3']))] }),
    ),
  );
  expect(reloaded([BETTER], onward).steps).toMatchObject([
    { answers: ['g1f3'], prompt: expect.stringContaining('e5') },
  ]);
  expect(reloaded([SAFE], wrong)).toEqual(stateOf(SAFE));
});

test('a calm position ends with its answer, and a critical one goes on to its move', () => {
  const [calm, critical] = [null, 'threat'].map((sign) => ({ fen, moves: [], ask: 'think', sign, comment: '' }));
  expect([true, false].map((answer) => called(stateOf(calm), calm, answer).outcome)).toEqual(['wrong', 'right']);
  expect(restored({ steps: [calm] }, saved(called(stateOf(calm), calm, false))).said.verdict).toBe('right');
  const after = [true, false].map((answer) => played(called(stateOf(critical, FIRST), critical, answer), 'e2e4'));
  expect(after).toMatchObject([
    { phase: 'solved', outcome: 'right' },
    { phase: 'solved', outcome: 'wrong' },
  ]);
});

test('time that runs out is a miss, and shows the answer', () =>
  expect(timedOut(stateOf(step('quick', [], ['e2e4'])), 10)).toMatchObject({
    phase: 'shown',
    outcome: 'wrong',
    seconds: 10,
  }));
