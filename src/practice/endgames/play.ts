// An endgame exercise is played against the best defence, and only its result is judged.

import type { Chess } from 'chessops/chess';
import { opposite } from 'chessops/util';
import { at } from '../../at.ts';
import type { Continuation } from '../../chess/check.ts';
import type { Color } from '../../chess/game.ts';
import { epdOf, startPosition } from '../../chess/position.ts';
import { leadOf } from '../../chess/score.ts';
import { materialLead, VALUES } from '../../explain/board.ts';
import { balanceOf, pliesOf } from '../../explain/ply.ts';
import { HIGHEST_LEVEL } from '../../human/level.ts';
import { Forecast } from '../../human/network.ts';
import type { Weights } from '../../human/weights.ts';
import type { Ruling, Spot } from '../card.ts';
import { after, bestAt, NODES, positionOf, replayTo, rootOf, type Search } from '../search.ts';
import type { EndgameGoal } from './course.ts';

/** In centipawns. Engines score a drawn ending near 0, and may take long to see all of a win. */
const WON_FROM = 120;
/** A draw that has lasted so many moves has been held. */
export const MOVES_TO_DRAW = 15;
const SHOWN_PLIES = 8;
/** A side with a pawn chooses among so many moves, of those that are this near to the best. */
const TRIES = { lines: 6, cp: 40 };

/** 1, 0 or -1 for `side`. */
export function resultFor(side: Color, { score }: Pick<Continuation, 'score'>): number {
  const lead = leadOf(side, score);
  return Math.abs(lead) >= WON_FROM ? Math.sign(lead) : 0;
}

/** To an engine all draws are alike, as are all losses, and it would hand over its pawn. This fights on as a strong player would. */
async function hardestTry(spot: Spot, weights: Weights, search: Search): Promise<string> {
  const replay = replayTo(spot);
  const [position, seen] = [positionOf(spot), replay.positions.map(epdOf)];
  const lines = await search({ ...rootOf(spot), lines: TRIES.lines, limit: { nodes: NODES.reply } });
  const leadIn = ({ score }: Continuation) => leadOf(position.turn, score);
  const forecast = new Forecast(weights, replay, spot.moves.length);
  const chances = forecast.blindChancesAt(HIGHEST_LEVEL);
  const appealOf = ({ line }: Continuation) => {
    const plies = pliesOf(position, line.slice(0, 2));
    const { after: next } = at(plies, 0);
    const givesUp = balanceOf(plies) < 0 || next.isEnd();
    return at(chances, forecast.moves.indexOf(at(line, 0))) - Number(givesUp) - Number(seen.includes(epdOf(next))) / 2;
  };
  const sound = lines.filter((line) => leadIn(at(lines, 0)) - leadIn(line) <= TRIES.cp);
  const hardest = at(
    sound.sort((a, b) => appealOf(b) - appealOf(a)),
    0,
  );
  return at(hardest.line, 0);
}

/** The pawn has queened or fallen, and what is left is an earlier lesson. */
function isDecided(start: Chess, now: Chess, goal: EndgameGoal): boolean {
  const [side, lead] = [start.turn, materialLead(now, start.turn)];
  if (now.board.pieces(opposite(side), 'pawn').nonEmpty()) return false;
  return goal === 'draw' ? lead >= 0 : lead > materialLead(start, side) && lead >= VALUES.rook;
}

/** Judges the player's move, and answers it. `spot` has all the moves since the exercise began. */
export async function playEndgame(
  spot: Spot,
  uci: string,
  { goal, weights, search }: { goal: EndgameGoal; weights: Weights; search: Search },
): Promise<Ruling> {
  const [start, next, moves] = [startPosition(spot.fen), after(spot, uci), spot.moves.length / 2 + 1];
  function ruleOnEnding(place: Spot): Ruling | undefined {
    const [ending, refutation] = [replayTo(place).endings.at(-1), place.moves.slice(next.moves.length)];
    if (!ending) return undefined;
    if (ending === 'checkmate' && refutation.length === 0) return { verdict: 'right', code: 'checkmate', next: [] };
    if (ending !== 'checkmate' && goal === 'draw') return { verdict: 'right', code: 'drawn', reply: refutation[0] };
    return { verdict: 'wrong', code: 'ended', ending, refutation, goal };
  }
  const ended = ruleOnEnding(next);
  if (ended) return ended;
  const best = await bestAt(next, NODES.solve, search);
  const result = resultFor(start.turn, best);
  if (result < (goal === 'win' ? 1 : 0))
    return { verdict: 'wrong', code: 'resultLost', goal, refutation: best.line.slice(0, SHOWN_PLIES) };
  const hasPawn = positionOf(next).board.pieces(opposite(start.turn), 'pawn').nonEmpty();
  const reply = hasPawn ? await hardestTry(next, weights, search) : at(best.line, 0);
  const onward = after(next, reply);
  const endedByReply = ruleOnEnding(onward);
  if (endedByReply) return endedByReply;
  const isOver = isDecided(start, positionOf(onward), goal);
  if (goal === 'draw' && (isOver || moves >= MOVES_TO_DRAW)) return { verdict: 'right', code: 'drawn', reply };
  const { line } = await bestAt(onward, NODES.reply, search);
  return {
    verdict: 'right',
    code: isOver ? 'resigned' : 'holds',
    next: [{ ...onward, ask: 'keep', answers: [at(line, 0)], held: { moves, isClear: true, goal } }],
  };
}
