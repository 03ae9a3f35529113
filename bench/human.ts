// How well the human model foretells moves, how well it is calibrated, and what levels it finds.

import { parseArgs } from 'node:util';
import { HumanModel, poolOf } from '../src/app/analysis/human-model.ts';
import { looseSubject } from '../src/app/players/subject.ts';
import { at } from '../src/at.ts';
import type { AnalysedGame } from '../src/chess/evaluation.ts';
import { type ByColor, byColor, type Game } from '../src/chess/game.ts';
import { needsChess960, startPosition } from '../src/chess/position.ts';
import { EnginePool } from '../src/engine/pool.ts';
import { reviewGame } from '../src/explain/review.ts';
import { isError } from '../src/grading/labels.ts';
import { lossOf, replayOf, stepAt } from '../src/grading/steps.ts';
import { evidenceIn, FITTED_GAMES, fitLevel, levelsIn, ratingIn, USUAL_LEVEL } from '../src/human/level.ts';
import { humanMoves, isSoundLoss, soundChance } from '../src/human/moves.ts';
import { Forecast } from '../src/human/network.ts';
import { sharpnessIn } from '../src/human/sharpness.ts';
import { processEngines } from '../src/node/engine-process.ts';
import { WEIGHTS_FILE } from '../src/node/weights-file.ts';
import { playedAt } from '../src/pgn/dates.ts';
import { likelyMoves } from '../src/practice/likely-moves.ts';
import { searchWith } from '../src/practice/search.ts';
import { byText, percent } from '../src/wording.ts';
import { reportGames, tuningGames } from '../trainer/population.ts';
import { gamesIn, HISTORY_NAMES } from './data.ts';
import { type Asked, maiaChances } from './maia.ts';
import { quickAnalyses } from './quick-analyses.ts';

const { values: flags } = parseArgs({
  options: {
    parts: { type: 'string', default: 'report,histories,levels,searched' },
    games: { type: 'string', default: '1000' },
    set: { type: 'string', default: 'report' },
  },
});
const [HISTORY_GAMES, OPENING_PLIES] = [300, 10];
const BANDS = [0, 1200, 1500, 1800, 2100];
/** In a smaller cell, chance alone could move the true share by 3 points. */
const LEAST_CELL = 1000;

const model = new HumanModel(WEIGHTS_FILE);
const weights = await model.weights();

class Matches {
  private readonly sums = { positions: 0, matched: 0, loss: 0 };

  add(chances: readonly number[], played: number): void {
    this.sums.positions++;
    this.sums.matched += Number(at(chances, played) === Math.max(...chances));
    this.sums.loss -= Math.log(at(chances, played));
  }

  toString(): string {
    const { positions, matched, loss } = this.sums;
    return `${percent(matched / positions)} (log loss ${(loss / positions).toFixed(3)})`;
  }
}

/** The stated chance against the true share, in each tenth of the chance and each band of level. */
class Calibration {
  private readonly cells = new Map<string, { count: number; stated: number; real: number }>();

  add(level: number, stated: number, happened: boolean): void {
    const name = `level ${BANDS.findLast((from) => level >= from)}+, tenth ${Math.min(9, Math.floor(10 * stated))}`;
    const { count, ...sums } = this.cells.get(name) ?? { count: 0, stated: 0, real: 0 };
    this.cells.set(name, { count: count + 1, stated: sums.stated + stated, real: sums.real + Number(happened) });
  }

  toString(): string {
    const gaps = [...this.cells]
      .map(([name, { count, stated, real }]) => ({ name, count, gap: (100 * (real - stated)) / count }))
      .sort((a, b) => Math.abs(b.gap) - Math.abs(a.gap));
    const [large, small] = [
      gaps.filter(({ count }) => count >= LEAST_CELL),
      gaps.filter(({ count }) => count < LEAST_CELL),
    ];
    const worst = (cells: typeof gaps) =>
      cells
        .slice(0, 4)
        .map(({ name, count, gap }) => `${gap.toFixed(1)} (${name}, ${count})`)
        .join('; ');
    return `${large.length} large cells, worst ${worst(large)}\n    ${small.length} small cells, worst ${worst(small)}`;
  }
}

async function measure(title: string, games: AnalysedGame[], levelsOf: (game: Game) => Promise<ByColor<number>>) {
  const [alone, helped, maia] = [new Matches(), new Matches(), new Matches()];
  const [everyMove, bestMove, soundMove] = [new Calibration(), new Calibration(), new Calibration()];
  const asked: (Asked & { played: number })[] = [];
  let engineMatched = 0;
  for (const { game, analysis } of games) {
    const [replay, levels, sharpness] = [replayOf(game), await levelsOf(game), sharpnessIn(game)];
    for (let ply = OPENING_PLIES; ply < game.moves.length; ply++) {
      const evaluation = analysis.positions[ply];
      if (!evaluation || replay.forced[ply]) continue;
      const { turn } = at(replay.positions, ply);
      const [best, level] = [at(evaluation.line, 0), levels[turn]];
      const forecast = new Forecast(weights, replay, ply, {
        score: evaluation.score,
        best,
        sharpness: sharpness[turn],
      });
      const [chances, played] = [forecast.chancesAt(level), forecast.moves.indexOf(at(game.moves, ply))];
      alone.add(forecast.blindChancesAt(level), played);
      helped.add(chances, played);
      engineMatched += Number(best === game.moves[ply]);
      for (const [index, chance] of chances.entries()) everyMove.add(level, chance, index === played);
      bestMove.add(level, at(chances, forecast.moves.indexOf(best)), best === game.moves[ply]);
      const isSound = isSoundLoss(lossOf(stepAt(replay, analysis.positions, ply)));
      soundMove.add(level, soundChance(forecast, level, new Map()), isSound);
      asked.push({ positions: replay.positions, ply, level, played });
    }
  }
  for (const [index, chances] of maiaChances(asked).entries()) maia.add(chances, at(asked, index).played);
  console.log(`\n${title}: ${games.length} games, ${asked.length} positions
  The engine ${percent(engineMatched / asked.length)}; ours alone ${alone}; with the engine ${helped}; Maia-1 ${maia}
  Every move: ${everyMove}
  The best move: ${bestMove}
  Any sound move: ${soundMove}`);
}

const ratedLevels = async (game: Game) => byColor((color) => ratingIn(game, color) ?? USUAL_LEVEL);

async function measureHistory(name: string): Promise<void> {
  const games = gamesIn(`histories/${name}.pgn`)
    .filter(({ fen }) => !needsChess960(startPosition(fen)))
    .sort((a, b) => byText(playedAt(a.tags) ?? '', playedAt(b.tags) ?? ''))
    .slice(-HISTORY_GAMES);
  const subject = looseSubject(games, undefined);
  if (!subject) throw new Error(`${name} is nobody's history`);
  await measure(name, await quickAnalyses(games), model.levelsFor(subject));
  for (const pool of new Set(games.map(poolOf))) {
    const [own, level] = [subject.newestIn(pool, HISTORY_GAMES), await model.levelOf(subject, pool)];
    const { game, color } = at(own, 0);
    if (level) console.log(`  ${pool}: ${own.length} games, rated ${ratingIn(game, color)}, level ${level}`);
  }
}

/** Games of like rating stand for one player's. The fit is told how far apart the sides were, and not their ratings. */
function measureLevels(games: readonly Game[]): void {
  const ratingOf = (game: Game) => ratingIn(game, 'white') ?? 0;
  console.log('\nLevels fitted to groups of games, each starting from 1500');
  for (let rating = 800; rating <= 2400; rating += 200) {
    const near = games.filter((game) => Math.abs(ratingOf(game) - rating) < 100);
    const hidden = near.map((game) => {
      const BlackElo = String(USUAL_LEVEL + (ratingIn(game, 'black') ?? 0) - ratingOf(game));
      return { game: { ...game, tags: { WhiteElo: String(USUAL_LEVEL), BlackElo } }, color: 'white' as const };
    });
    const levels: number[] = [];
    for (let end = FITTED_GAMES.most; end <= hidden.length && levels.length < 8; end += FITTED_GAMES.most) {
      const group = hidden.slice(end - FITTED_GAMES.most, end);
      levels.push(
        fitLevel(
          at(group, 0),
          group.map((played) => evidenceIn(weights, played)),
        ),
      );
    }
    console.log(`  Rated ${rating}: ${levels.sort((a, b) => a - b).join(' ')}`);
  }
}

const SEARCHED = { games: 300, everyPlies: 12 };

/** What a review shows after searching the likely moves: is it calibrated, and does it bear out the praise? */
async function measureSearched(games: readonly AnalysedGame[]): Promise<void> {
  const engines = new EnginePool({ ...processEngines({}), workers: 1 });
  const [fifths, praised] = [[0, 1, 2, 3, 4].map(() => ({ positions: 0, stated: 0, real: 0 })), [] as number[]];
  for (const [index, analysed] of games.entries()) {
    const humanAt = humanMoves(weights, analysed, levelsIn(analysed.game));
    const plain = reviewGame(analysed.game, analysed.analysis, 'centipawn');
    const { moves } = reviewGame(analysed.game, analysed.analysis, 'centipawn', undefined, humanAt);
    for (const [ply, { human, label, praise, marks }] of moves.entries()) {
      const isRare = praise !== at(plain.moves, ply).praise;
      const isSampled = ply >= OPENING_PLIES && (index + ply) % SEARCHED.everyPlies === 0 && !marks.includes('forced');
      if (!human || !(isRare || isSampled)) continue;
      const { finds } = await likelyMoves(weights, analysed, ply, {
        level: human.level,
        scale: 'centipawn',
        search: searchWith(engines),
      });
      if (isRare) praised.push(finds);
      if (!isSampled) continue;
      const fifth = at(fifths, Math.min(4, Math.floor(5 * finds)));
      Object.assign(fifth, {
        positions: fifth.positions + 1,
        stated: fifth.stated + finds,
        real: fifth.real + Number(!isError(label)),
      });
    }
  }
  engines.close();
  console.table(
    fifths.map(({ positions, stated, real }) => ({
      positions,
      stated: percent(stated / positions),
      real: percent(real / positions),
    })),
  );
  console.log(
    `Of ${praised.length} moves praised as hard to find in ${games.length} games, under half find a good move in ${percent(praised.filter((finds) => finds < 0.5).length / praised.length)}`,
  );
}

const population = () => (flags.set === 'report' ? reportGames() : tuningGames());
const analysed = async (most: number) => quickAnalyses((await population()).slice(0, most));
if (flags.parts.includes('report')) await measure('Rapid games', await analysed(Number(flags.games)), ratedLevels);
if (flags.parts.includes('histories')) for (const name of HISTORY_NAMES) await measureHistory(name);
if (flags.parts.includes('levels')) measureLevels(await population());
if (flags.parts.includes('searched')) await measureSearched(await analysed(SEARCHED.games));
