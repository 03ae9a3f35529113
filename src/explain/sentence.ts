import type { Chess } from 'chessops/chess';
import type { Role, SquareName } from 'chessops/types';
import { makeSquare, makeUci } from 'chessops/util';
import { at } from '../at.ts';
import type { Ending } from '../chess/ending.ts';
import { numberedLine, sanLine, sanOf, turnOf } from '../chess/notation.ts';
import { describeScore, formatScore, seenBy } from '../chess/score.ts';
import type { Step } from '../grading/steps.ts';
import { capitalise } from '../wording.ts';
import { nameAt } from './board.ts';
import type { Consequence } from './consequences.ts';
import type { Ply } from './play-out.ts';

export interface Arrow {
  from: SquareName;
  to: SquareName;
}

export interface Explanation {
  text: string;
  /** The opponent's reply and the attacks it makes, drawn on the position after the error. */
  arrows: Arrow[];
}

export interface ErrorFacts {
  position: Chess;
  step: Step;
  bestMove: string | undefined;
  ending: Ending | null;
  allowed: Consequence | null;
  missed: Consequence | null;
}

/** A lone move needs no number. */
function movesOf(plies: readonly Ply[]): string {
  const start = at(plies, 0).before;
  const sans = sanLine(
    start,
    plies.map((ply) => makeUci(ply.move)),
  );
  return sans.length === 1 ? sans.join('') : numberedLine(turnOf(start), sans).join(' ');
}

function mateClause({ line, mateIn, tactics }: Consequence): string {
  const kind = tactics.some((tactic) => tactic.motif === 'backRankMate') ? 'a back-rank mate' : 'mate';
  const shown = line.mates && line.plies.length <= 5 ? `: ${movesOf(line.plies)}` : '';
  return `${kind} in ${mateIn}${shown}`;
}

/** Names the piece only where the line wins all of it. */
function materialClause({ line }: Consequence): string {
  const last = at(line.plies, line.plies.length - 1);
  const isClean = (role: Role | undefined, worth: number) => last.captured === role && line.gain >= worth;
  const whole =
    isClean('pawn', 1) || isClean('knight', 3) || isClean('bishop', 3) || isClean('rook', 5) || isClean('queen', 9);
  if (line.plies.length === 1 && last.before.board.has(last.move.to) && last.captured) {
    const prize = nameAt(last.before, last.move.to);
    const price =
      line.previous?.captured && line.previous.move.to === last.move.to ? line.previous.captured : last.role;
    return `${movesOf(line.plies)}, winning ${prize}${whole ? '' : ` for a ${price}`}`;
  }
  return `${movesOf(line.plies)}, winning ${whole && line.gain === 1 ? 'a pawn' : 'material'}`;
}

function clauseOf(found: Consequence): string {
  if (found.mateIn !== null) return mateClause(found);
  const [tactic] = found.tactics.toSorted((a, b) => a.index - b.index);
  return tactic ? `${movesOf(found.line.plies.slice(0, tactic.index + 1))}, ${tactic.clause}` : materialClause(found);
}

function assessmentChange({ color, before, after }: Step): string {
  const [from, to] = [seenBy(color, before), seenBy(color, after)];
  const [was, now] = [describeScore(from), describeScore(to)];
  return was === now
    ? `the score goes from ${formatScore(from)} to ${formatScore(to)}`
    : `the position goes from "${was}" to "${now}"`;
}

function arrowsOf(found: Consequence | null): Arrow[] {
  const reply = found?.line.plies[0]?.move;
  if (!reply) return [];
  const attacks = found.tactics.find((tactic) => tactic.index === 0)?.attacks ?? [];
  return [[reply.from, reply.to] as const, ...attacks].map(([from, to]) => ({
    from: makeSquare(from),
    to: makeSquare(to),
  }));
}

const weightOf = (found: Consequence | null): number =>
  found === null ? 0 : found.mateIn === null ? found.line.gain : 100;

export function explainError({ position, step, bestMove, ending, allowed, missed }: ErrorFacts): Explanation {
  const better = bestMove ? ` ${sanOf(position, bestMove)} was better.` : '';
  if (ending) return { text: `Ends the game in a draw by ${ending}.${better}`, arrows: [] };
  if (allowed && weightOf(allowed) >= weightOf(missed))
    return { text: `Allows ${clauseOf(allowed)}.${better}`, arrows: arrowsOf(allowed) };
  if (missed) return { text: `Misses ${clauseOf(missed)}.`, arrows: [] };
  return { text: `${capitalise(assessmentChange(step))}.${better}`, arrows: [] };
}
