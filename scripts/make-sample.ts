// Has a strength-limited Stockfish play the sample history. Seeded, so it writes the same file every time.
// SamplePlayer's habits are planted: missed chances and how games end in `sample/plots.ts`, two opening mistakes in
// `sample/openings.ts`, and lapses in the French Defense and past move 25 in `sample/lapses.ts`.
// Then it stores their analyses. With `--keep-games` it does only that.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '../bench/random.ts';
import { analyseWaiting } from '../src/app/analysis/analyse-stored.ts';
import { localAnalyst } from '../src/app/analysis/scheduler.ts';
import { settleSharedMoves } from '../src/app/analysis/settle.ts';
import { inSession } from '../src/app/library/open.ts';
import { importSample, SAMPLE_EFFORT, storedSampleOf } from '../src/app/library/sample.ts';
import { makeClockReading } from '../src/chess/time/clock.ts';
import { EVERY_GAME } from '../src/choices/view.ts';
import { Engine } from '../src/engine/engine.ts';
import { sanOfPly } from '../src/explain/ply.ts';
import { processEngines } from '../src/node/engine-process.ts';
import { nodeHost } from '../src/node/host.ts';
import { sayWith } from '../src/notices/notice.ts';
import { makePgn } from '../src/pgn/writer.ts';
import { Problem } from '../src/problem.ts';
import { between, type Random } from './sample/chance.ts';
import { clocksOf, INITIAL_SECONDS } from './sample/clocks.ts';
import { bookFor, ELEPHANT_TRAP } from './sample/openings.ts';
import { type PlayedMove, play, type Setting } from './sample/play.ts';
import { PERIOD_GAMES, type Plot, plotsOf, TRAPPED } from './sample/plots.ts';

const GAMES = 120;
const SEED = 2025;
const MOST_TRIES = 200;
const OPPONENTS = 60;
const ELO = { start: 1200, k: 16, opponentsWithin: 100 };

function settingsOf(random: Random): Setting[] {
  let plots: Plot[] = [];
  return Array.from({ length: GAMES }, (_, index) => {
    if (index % PERIOD_GAMES === 0) plots = plotsOf(index / PERIOD_GAMES, random);
    const color = index % 2 === 0 ? 'white' : 'black';
    const book = bookFor(color, index >> 1);
    const plot = book === ELEPHANT_TRAP ? TRAPPED : plots.pop();
    if (!plot) throw new Error(`No plot is left for game ${index + 1}`);
    return { color, book, plot };
  });
}

async function playToPlot(engine: Engine, setting: Setting, random: Random): Promise<PlayedMove[]> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const moves = await play(engine, setting, random);
    if (moves) return moves;
  }
  throw new Error(`No game of ${setting.book} follows its plot`);
}

async function playSample(): Promise<void> {
  const engine = await Engine.start(processEngines({}));
  let [pgn, rating] = ['', ELO.start];
  for (const [index, setting] of settingsOf(seededRandom(SEED)).entries()) {
    const { color, plot } = setting;
    // A seed for each game, so that a change to one plot leaves the other games' moves alone.
    const random = seededRandom(SEED + 1 + index);
    const moves = await playToPlot(engine, setting, random);
    const player = { name: 'SamplePlayer', elo: Math.round(rating) };
    const gap = between(random, [-ELO.opponentsWithin, ELO.opponentsWithin]);
    const opponent = { name: `Opponent ${between(random, [1, OPPONENTS])}`, elo: player.elo + gap };
    const [white, black] = color === 'white' ? [player, opponent] : [opponent, player];
    const points = plot.loser === null ? 0.5 : Number(plot.loser === 'opponent');
    rating += ELO.k * (points - 1 / (1 + 10 ** (gap / 400)));

    const tags = {
      Event: 'Generated sample game',
      Date: new Date(Date.UTC(2025, 0, 2 + 2 * index)).toISOString().slice(0, 10),
      White: white.name,
      Black: black.name,
      WhiteElo: String(white.elo),
      BlackElo: String(black.elo),
      TimeControl: `${INITIAL_SECONDS}+0`,
      Termination: plot.stop === 'flag' ? 'Time forfeit' : 'Normal',
    };
    const result = plot.loser === null ? '1/2-1/2' : (points === 1) === (color === 'white') ? '1-0' : '0-1';
    const clocks = clocksOf(moves, plot.stop === 'flag', random).map(makeClockReading);
    const nodes = moves.map(({ ply }, index) => ({
      san: sanOfPly(ply),
      nags: [],
      variations: [],
      comments: [`[%clk ${clocks[index]}]`],
    }));
    pgn += makePgn({ fen: null, result, tags }, { comments: [], moves: nodes });
  }
  engine.stop();
  writeFileSync(new URL('../sample/games.pgn', import.meta.url), pgn);
}

const voice = {
  say: sayWith({}),
  tell(notice: Problem['notice']) {
    throw new Problem(notice);
  },
};

/** Analyses the sample, and stores what the engine said. */
async function analyseSample(): Promise<void> {
  const data = mkdtempSync(join(tmpdir(), 'pawnprint-sample-'));
  const stored = await inSession(nodeHost({ data }), voice, async (session) => {
    const analyst = await localAnalyst(session.host, {})(1);
    await importSample(session);
    await analyseWaiting(session, EVERY_GAME, { effort: SAMPLE_EFFORT, startAnalyst: async () => analyst });
    await settleSharedMoves(session, {});
    return storedSampleOf(session, analyst.evaluator);
  });
  rmSync(data, { recursive: true });
  writeFileSync(new URL('../sample/analyses.json', import.meta.url), `${JSON.stringify(stored)}\n`);
}

if (!process.argv.includes('--keep-games')) await playSample();
await analyseSample();
