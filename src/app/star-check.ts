import { makeUci } from 'chessops/util';
import { at } from '../at.ts';
import { sanOf } from '../chess/notation.ts';
import { fenOf, legalMove, parsePosition } from '../chess/position.ts';
import { labelOn } from '../grading/grade.ts';
import { Problem } from '../problem.ts';
import { bestAt, factsOfTry, NODES, tryAt } from '../training/spot.ts';
import { lookOf } from './look.ts';
import type { Solver } from './star-answers.ts';

/** A coach's own answer is always kept, but a slip of the finger should not reach the class. Null for a fair move. */
export async function doubtAbout({ liveEngine, scale }: Solver, fen: string, uci: string): Promise<string | null> {
  const position = parsePosition(fen);
  if ('fault' in position) throw new Problem({ code: 'unusablePosition', detail: position.fault });
  const move = legalMove(position, uci);
  if (!move) throw new Problem({ code: 'illegalTry' });
  const [spot, look] = [{ fen: fenOf(position), moves: [] }, lookOf({ liveEngine })];
  const solution = await bestAt(spot, NODES.glance, look);
  const label = labelOn(scale, factsOfTry(await tryAt(spot, makeUci(move), solution, look), null).step);
  if (label !== 'mistake' && label !== 'blunder') return null;
  return `The engine calls ${sanOf(position, makeUci(move))} a ${label}, and plays ${sanOf(position, at(solution.line, 0))}.`;
}
