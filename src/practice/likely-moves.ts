// What people play in one position of a game, with their likeliest moves searched.

import { at } from '../at.ts';
import { type AnalysedGame, bestLineAt } from '../chess/evaluation.ts';
import { sanOf } from '../chess/notation.ts';
import { seenBy } from '../chess/score.ts';
import { factsOf } from '../explain/facts.ts';
import { labelOn } from '../grading/grade.ts';
import { isError, type MoveLabel, type Scale } from '../grading/labels.ts';
import { replayOf, stepAt } from '../grading/steps.ts';
import { levelsBy } from '../human/level.ts';
import { roundedChance, soundChance } from '../human/moves.ts';
import { Forecast } from '../human/network.ts';
import { sharpnessIn } from '../human/sharpness.ts';
import type { Weights } from '../human/weights.ts';
import { spotAt } from './examine.ts';
import { recommendedIn } from './recommended.ts';
import { rootOf, type Search } from './search.ts';

export interface LikelyMoves {
  level: number;
  /** The chance of a move that is no error, at that level and at others. */
  finds: number;
  byLevel: { level: number; finds: number }[];
  /** The move that nearly all of those play, if there is one. */
  found: string | null;
  /** The likeliest first. The game's move and the best one are always among them. */
  moves: { san: string; uci: string; chance: number; label: MoveLabel }[];
}

const CHART_LEVELS = levelsBy(200);
const SEARCHED = { most: 7, leastChance: 0.02, nodesEach: 25_000 };
const MOST_SHOWN = 4;
const NEARLY_ALL = 0.8;

/** A sentence gives tenths, which must be true of the move that it names. */
const tenths = (chance: number): number => Math.round(10 * chance);

/** Those that anybody on the chart is likely to play. */
function worthSearching(forecast: Forecast): string[] {
  const chances = CHART_LEVELS.map((level) => forecast.chancesAt(level));
  return forecast.moves
    .map((uci, index) => ({ uci, chance: Math.max(...chances.map((each) => at(each, index))) }))
    .filter(({ chance }) => chance >= SEARCHED.leastChance)
    .sort((a, b) => b.chance - a.chance)
    .slice(0, SEARCHED.most)
    .map(({ uci }) => uci);
}

/** Before the game's move number `ply`, counted from 0. What the review says of a move stands, as it does for a try. */
export async function likelyMoves(
  weights: Weights,
  analysed: AnalysedGame,
  ply: number,
  { level, scale, search }: { level: number; scale: Scale; search: Search },
): Promise<LikelyMoves> {
  const [{ game, analysis }, root] = [analysed, rootOf(spotAt(analysed, ply))];
  const [replay, played, [best], { turn }] = [
    replayOf(game),
    at(game.moves, ply),
    bestLineAt(analysis, ply),
    root.position,
  ];
  const step = stepAt(replay, analysis.positions, ply);
  const forecast = new Forecast(weights, replay, ply, {
    score: seenBy(turn, step.before),
    best,
    sharpness: sharpnessIn(game)[turn],
  });
  const only = [...new Set([best ?? played, ...worthSearching(forecast)])];
  const lines = await search({ ...root, only, lines: only.length, limit: { nodes: only.length * SEARCHED.nodesEach } });

  const before = seenBy(turn, at(lines, 0).score);
  const labels = new Map<string, MoveLabel>();
  for (const [place, { line, score }] of lines.entries()) {
    // A line's score is of the position before it, so its own move still counts toward a mate.
    const seen = seenBy(turn, score);
    const after = 'mate' in seen && seen.mate > 1 ? { mate: seen.mate - 1 } : seen;
    const mates = 'mate' in seen && seen.mate === 1;
    labels.set(at(line, 0), labelOn(scale, { ...step, before, after, mates, isEngineChoice: place === 0 }));
  }
  const vouchedFor = [...(best ? [best] : []), ...recommendedIn(analysed, ply)(root.position)];
  for (const uci of vouchedFor) labels.set(uci, labelOn(scale, { ...step, after: step.before, isEngineChoice: true }));
  labels.set(played, labelOn(scale, step));

  const known = new Map([...labels].map(([uci, label]) => [uci, !isError(label)]));
  if (factsOf(replay, analysis, ply, null).isCleared) known.set(played, true);
  const findsAt = (each: number) => roundedChance(soundChance(forecast, each, known));
  const chances = forecast.chancesAt(level);
  const moves = [...labels]
    .map(([uci, label]) => {
      const chance = roundedChance(at(chances, forecast.moves.indexOf(uci)));
      return { san: sanOf(root.position, uci), uci, chance, label };
    })
    .sort((a, b) => b.chance - a.chance);
  const finds = findsAt(level);
  const shown = [...new Set([played, best ?? played, ...moves.map(({ uci }) => uci)])].slice(0, MOST_SHOWN);
  return {
    level,
    finds,
    byLevel: CHART_LEVELS.map((each) => ({ level: each, finds: findsAt(each) })),
    found:
      moves.find(
        ({ label, chance }) => !isError(label) && chance >= NEARLY_ALL * finds && tenths(chance) === tenths(finds),
      )?.san ?? null,
    moves: moves.filter(({ uci }) => shown.includes(uci)),
  };
}
