import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { gameOf } from '../../test/support/games.ts';
import { FAKE_ENGINE, newFolder } from '../../test/support/program.ts';
import { problem } from '../../test/support/words.ts';
import { searchRoot } from '../analysis/searcher.ts';
import { formatScore } from '../chess/score.ts';
import { replayOf } from '../grading/steps.ts';
import { processEngines } from '../node/engine-process.ts';
import * as pauses from '../pause.ts';
import { EnginePool } from './pool.ts';
import { makeSetOption, parseInfo } from './uci.ts';

// Time stands still, so however busy the machine is, an engine is late only where a test makes it so.
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.spyOn(pauses, 'sleep').mockResolvedValue();
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

/** The next deadline comes as soon as either side has said something that matches `lateAfter`. */
async function search(fault, { game = gameOf('1. e4 e5'), lateAfter } = {}) {
  vi.stubEnv('FAKE_FAULT', fault);
  const watched = (pass) => (text) => {
    pass(text);
    if (lateAfter?.test(text)) setImmediate(() => vi.advanceTimersToNextTimer());
  };
  function startEngine({ onText, onEnd }) {
    const transport = processEngines({ engine: FAKE_ENGINE }).startEngine({ onText: watched(onText), onEnd });
    return { ...transport, send: watched(transport.send) };
  }
  const pool = new EnginePool({ startEngine, workers: 1 });
  const root = searchRoot(replayOf(game), game.moves.length);
  return pool.run((engine) => engine.search({ ...root, limit: { nodes: 100 } })).finally(() => pool.close());
}

test.each([
  ['exit', /exited with code 3/],
  ['no move', /bestmove \(none\).*not a legal move/],
  ['no score', /no score/],
  ['garbage', /not a legal move/],
  ['critical', /CRITICAL ERROR/],
])('%s fails with its cause after one retry', async (fault, cause) => {
  const log = join(newFolder(), 'log');
  vi.stubEnv('FAKE_LOG', log);
  await expect(search(fault)).rejects.toThrow(cause);
  expect(readFileSync(log, 'utf8').match(/^uci$/gm)).toHaveLength(2);
});

test('silence in a search or in the handshake meets a deadline', async () => {
  await expect(search('silence', { lateAfter: /^(?:go|stop)\b/m })).rejects.toThrow(/^it did not answer/);
  await expect(search('mute', { lateAfter: /^uci$/m })).rejects.toThrow(
    problem('engineDidNotStart', { detail: expect.stringMatching(/^it did not answer/) }),
  );
});

test('the embedded engine may take a minute to start, but not for ever', async () => {
  const startingIn = (ms) => {
    const startEngine = ({ onText }) => ({
      send: (text) => (text === 'uci\n' ? setTimeout(onText, ms, 'id name Late\nuciok\n') : onText('readyok\n')),
      close() {},
    });
    return new EnginePool({ startEngine, workers: 1 }).evaluator().catch(({ notice }) => notice.code);
  };
  const outcomes = Promise.all([startingIn(60_000), startingIn(600_000)]);
  await vi.runAllTimersAsync();
  expect(await outcomes).toEqual(['Late', 'embeddedEngineDidNotStart']);
});

test('a slow engine is stopped, and its last score is used', async () => {
  expect(await search('slow', { lateAfter: /^info/ })).toMatchObject([{ score: { cp: 33 }, nodes: 20 }]);
});

test('an engine that ignores the limit is refused at its first search', async () => {
  const log = join(newFolder(), 'log');
  vi.stubEnv('FAKE_LOG', log);
  await expect(search('endless', { lateAfter: /^info/ })).rejects.toMatchObject({
    notice: { code: 'engineIgnoresNodes', engine: 'Fake', asked: 100 },
  });
  expect(readFileSync(log, 'utf8').match(/^go /gm)).toHaveLength(1);
});

test('a fault that passes costs nothing', async () => {
  vi.stubEnv('FAKE_ONCE', join(newFolder(), 'failed'));
  expect(await search('exit')).toMatchObject([{ score: { cp: 12 } }]);
});

test.each([
  ['bound only', 40],
  ['bound last', 12],
  ['chatter', 12],
])('%s gives the score %i', async (fault, cp) => {
  const [best] = await search(fault);
  expect(best.score).toEqual({ cp });
  expect(best.line).toHaveLength(1);
});

test('an engine without Chess960 gets castling in the spelling it knows, and no shuffled game', async () => {
  const log = join(newFolder(), 'log');
  vi.stubEnv('FAKE_LOG', log);
  await search('', { game: gameOf('1. O-O', '5k2/8/8/8/8/8/8/4K2R w K - 0 1') });
  expect(readFileSync(log, 'utf8')).toContain('moves e1g1');
  await expect(search('', { game: gameOf('1. O-O-O+', '3k4/8/8/8/8/8/8/R4K2 w A - 0 1') })).rejects.toThrow(/Chess960/);
});

test("scores become White's view", () => {
  expect(parseInfo('info depth 9 score mate 3 wdl 1000 0 0 pv a7a6', 'black', 'Stockfish 19')).toMatchObject({
    score: { mate: -3 },
    wdl: [0, 0, 1000],
  });
});

test.each([
  ['Stockfish 15.1', 'cp 8795 tbhits 4', '1-0 (tablebase)'],
  ['Stockfish 15.1', 'cp 8795 tbhits 0', '+87.95'],
  ['Another', 'cp -19990 tbhits 4', '0-1 (tablebase)'],
  ['Lc0 v0.31', 'mate 101 tbhits 4', '1-0 (tablebase)'],
  ['Lc0 v0.31', 'mate -104', '0-1 (tablebase)'],
  ['Lc0 v0.31', 'mate 7 tbhits 4', '#7'],
  ['Lc0 v0.31', 'cp 9000 tbhits 4', '+90.00'],
  ['Lc0 v0.31', 'cp 12800 tbhits 4', '+128.00'],
])("%s's score %s is %s", (engine, score, shown) =>
  expect(formatScore(parseInfo(`info depth 9 score ${score} pv a2a3`, 'white', engine).score)).toBe(shown),
);

test('a path cannot smuggle in a second command', () => {
  expect(() => makeSetOption('SyzygyPath', 'a\nquit')).toThrow(/line break/);
});
