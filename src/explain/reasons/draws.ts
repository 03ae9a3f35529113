import { equalsIgnoreMoves } from 'chessops/chess';
import { legalMoves } from '../../chess/position.ts';
import { cappedCp, type Score } from '../../chess/score.ts';
import type { Facts } from '../facts.ts';
import { everyOther, makePly, type Ply } from '../ply.ts';
import { EDGE_CP } from '../standing.ts';
import type { Draw, Reason } from './reason.ts';

const DRAWN_CP = 15;
const LEAST_CHECKS = 3;
/** In plies. A draw by rule that comes later is only where the engine's line happens to end. */
const SOON = 6;

const isDrawn = (score: Score): boolean => Math.abs(cappedCp(score)) <= DRAWN_CP;

/** How a line that the engine scores as level draws, and its moves as far as that. */
function drawIn(
  { drawnAt }: Facts,
  before: readonly Ply[],
  line: readonly Ply[],
): Pick<Reason, 'draw' | 'shown'> | undefined {
  const own = everyOther(line);
  const comesRound = line.findIndex(({ after }, index) =>
    [...before, ...line.slice(0, index)].some((earlier) => equalsIgnoreMoves(earlier.after, after)),
  );
  const checks = own.findIndex(({ after }) => !after.isCheck());
  const isEndless =
    checks < 0 ? own.length >= LEAST_CHECKS || comesRound >= 0 : comesRound >= 0 && comesRound < 2 * checks;
  for (let length = 1; length <= Math.min(line.length, isEndless ? 1 : SOON); length++) {
    const shown = line.slice(0, length);
    const draw: Draw | null = drawnAt([...before, ...shown]);
    if (draw) return { draw, shown };
  }
  return isEndless ? { draw: 'perpetual check', shown: line.slice(0, 2 * LEAST_CHECKS - 1) } : undefined;
}

export function allowedDraw(facts: Facts): Reason | undefined {
  const { ending, played, reply, step, drawnAt } = facts;
  const reason = { cause: 'allowedDraw', about: 'refutation' } as const;
  const atOnce = ending ?? (isDrawn(step.after) ? drawnAt([played]) : null);
  if (atOnce && atOnce !== 'checkmate') return { ...reason, draw: atOnce, shown: [] };
  if (cappedCp(step.before) < EDGE_CP || !isDrawn(step.after)) return undefined;
  // The engine's line need not take the shortest way to a draw.
  const ways = legalMoves(played.after).map((move) => makePly(played.after, move));
  const direct = ways.find((ply) => drawnAt([played, ply]));
  const found = drawIn(facts, [played], direct ? [direct] : reply.plies);
  return found && { ...reason, ...found };
}

export function missedDraw(facts: Facts): Reason | undefined {
  const { step, best } = facts;
  const found = isDrawn(step.before) && cappedCp(step.after) <= -EDGE_CP ? drawIn(facts, [], best.plies) : undefined;
  return found && { cause: 'missedDraw', about: 'better', ...found };
}

export const keptDraw = (facts: Facts): Draw | undefined =>
  isDrawn(facts.step.after) ? drawIn(facts, [], [facts.played, ...facts.reply.plies])?.draw : undefined;
