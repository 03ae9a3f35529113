import { INITIAL_FEN } from 'chessops/fen';
import { at } from '../../at.ts';
import { gainOf } from '../../explain/exchange.ts';
import type { Facts } from '../../explain/facts.ts';
import { uciOf } from '../../explain/ply.ts';
import { gradeMoves } from '../../grading/grade.ts';
import { isError } from '../../grading/labels.ts';
import { replayOf } from '../../grading/steps.ts';
import { branchesOf } from '../../openings/tree.ts';
import type { MoveStep, Spot } from '../card.ts';
import { after } from '../search.ts';
import { betterStep, type StepsMaker } from './inputs.ts';

/** In plies. A longer way to a position is a test of memory, not of the habit. */
const LONGEST_LINE = 20;

/** An answer that gives something up is not understood until its point has been played. */
function followUp(spot: Spot, { best }: Facts): MoveStep[] {
  const [answer, reply, point] = best.plies;
  if (!answer || !reply || !point || gainOf(answer) >= 0 || reply.move.to !== answer.move.to) return [];
  return [{ ...after(spot, uciOf(answer), uciOf(reply)), ask: 'better', answers: [uciOf(point)] }];
}

/** From move one to the habit, along a real game. An error on the way is played for the player, unless it is their choice. */
export const line: StepsMaker = async (inputs) => {
  const { analysed, ply: errorPly, scale, visitsTo, facts, chosen } = inputs;
  const { game, analysis } = analysed;
  if (game.fen !== null || errorPly > LONGEST_LINE) return undefined;
  const replay = replayOf(game);
  const { moves: grades } = gradeMoves(game, analysis, scale, replay);
  const side = facts.played.before.turn;
  async function placeAt(ply: number): Promise<Spot & Pick<MoveStep, 'met'>> {
    const spot = { fen: INITIAL_FEN, moves: game.moves.slice(0, ply) };
    if (ply === 0) return spot;
    const visits = (await visitsTo(at(replay.positions, ply - 1))).filter((visit) => visit.game.color === side);
    const games = branchesOf(visits).find(({ uci }) => uci === game.moves[ply - 1])?.visits.length ?? 1;
    return { ...spot, met: { games, of: Math.max(games, visits.length) } };
  }
  const steps: MoveStep[] = [];
  for (let ply = errorPly % 2; ply < errorPly; ply += 2) {
    if (isError(at(grades, ply).label) && !chosen.has(at(replay.positions, ply), at(game.moves, ply))) continue;
    steps.push({ ...(await placeAt(ply)), ask: 'set', answers: [at(game.moves, ply)] });
  }
  const place = await placeAt(errorPly);
  return [...steps, { ...betterStep(inputs), ...place }, ...followUp(place, facts)];
};
