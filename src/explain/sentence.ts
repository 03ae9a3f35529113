import type { Chess } from 'chessops/chess';
import type { SquareName } from 'chessops/types';
import { makeSquare, makeUci } from 'chessops/util';
import { at } from '../at.ts';
import type { Ending } from '../chess/ending.ts';
import { numberedLine, sanLine, sanOf, turnOf } from '../chess/notation.ts';
import { describeScore, formatScore, seenBy } from '../chess/score.ts';
import type { Step } from '../grading/steps.ts';
import { capitalise } from '../wording.ts';
import { nameAt, VALUES } from './board.ts';
import type { Consequence } from './consequences.ts';
import type { PlayOut, Ply } from './play-out.ts';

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

/** Names the piece, and its price, only where the line shows exactly that. */
function prizeOf({ plies, gain, previous, answer }: PlayOut): string {
  const { captured, before, move } = at(plies, plies.length - 1);
  if (!captured || !before.board.has(move.to)) return gain === 1 ? 'a pawn' : 'material';
  const prize = nameAt(before, move.to);
  if (gain === VALUES[captured] || (gain > VALUES[captured] && captured !== 'pawn')) return prize;
  const price = [answer, plies.at(-2) ?? previous].find((ply) => ply?.captured && ply.move.to === move.to)?.captured;
  if (price && VALUES[captured] - VALUES[price] === gain) return `${prize} for a ${price}`;
  return gain === 1 && captured === 'pawn' ? 'a pawn' : 'material';
}

function clauseOf(found: Consequence): string {
  if (found.mateIn !== null) return mateClause(found);
  const [tactic] = found.tactics.toSorted((a, b) => a.index - b.index);
  return tactic
    ? `${movesOf(found.line.plies.slice(0, tactic.index + 1))}, ${tactic.clause}`
    : `${movesOf(found.line.plies)}, winning ${prizeOf(found.line)}`;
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
