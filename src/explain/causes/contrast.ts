import type { Chess } from 'chessops/chess';
import type { Color } from '../../chess/game.ts';
import { listOf } from '../../wording.ts';
import { nameAt } from '../board.ts';
import { isEnPrise, newTargets } from '../exchange.ts';
import type { Facts } from '../facts.ts';
import { everyOther, type Ply } from '../ply.ts';
import { capturing } from '../purpose.ts';
import type { Reason } from './entry.ts';

/** The move played beside the better one. A quiet cause is something in one line that the other lacks. */
export interface MoveContrast {
  mover: Color;
  opponent: Color;
  better: Ply;
  reply: Ply;
  /** Each side's first few moves in the line played, and in the best line. */
  own: { played: Ply[]; best: Ply[] };
  theirs: { played: Ply[]; best: Ply[] };
  /** Where the two lines stand after the same number of moves. */
  outcome: { played: Chess; best: Chess };
}

/** Further on, a short search's line says little. */
const MOVES_COMPARED = 3;

function contrastOf({ played, reply, best }: Facts): MoveContrast | undefined {
  const [better, answer] = [best.plies[0], reply.plies[0]];
  if (!better || !answer) return undefined;
  const [playedLine, bestLine] = [[played, ...reply.plies], best.plies];
  const first = (plies: readonly Ply[]) => everyOther(plies).slice(0, MOVES_COMPARED);
  const moves = Math.min(MOVES_COMPARED, playedLine.length >> 1, bestLine.length >> 1);
  const end = (plies: readonly Ply[], start: Ply) => (plies[2 * moves - 1] ?? start).after;
  return {
    mover: played.before.turn,
    opponent: played.after.turn,
    better,
    reply: answer,
    own: { played: first(playedLine), best: first(bestLine) },
    theirs: { played: first(reply.plies), best: first(bestLine.slice(1)) },
    outcome: { played: end(playedLine, played), best: end(bestLine, better) },
  };
}

/** Many detectors ask for it in turn. */
const contrasts = new WeakMap<Facts, MoveContrast | undefined>();

/** A detector that needs both lines. */
export const byContrast =
  (detect: (facts: Facts, contrast: MoveContrast) => Reason | undefined) =>
  (facts: Facts): Reason | undefined => {
    if (!contrasts.has(facts)) contrasts.set(facts, contrastOf(facts));
    const contrast = contrasts.get(facts);
    return contrast && detect(facts, contrast);
  };

export const isCheck = (ply: Ply): boolean => ply.after.isCheck();

/** A check or an attack, by a piece that cannot simply be taken. */
export const isThreat = (ply: Ply): boolean => newTargets(ply).length > 0 && !isEnPrise(ply.after, ply.move.to);

export const isAmong = ({ move }: Ply, plies: readonly Ply[]): boolean =>
  plies.some((other) => other.move.from === move.from && other.move.to === move.to);

/** How many more of the first moves than of the second are of a kind. */
export const excess = (more: readonly Ply[], fewer: readonly Ply[], isOfKind: (ply: Ply) => boolean): number =>
  more.filter(isOfKind).length - fewer.filter(isOfKind).length;

/** A line as far as one of its moves. */
export const upTo = (line: readonly Ply[], last: Ply | undefined): Ply[] =>
  line.slice(0, last ? line.indexOf(last) + 1 : 1);

/** A line, as far as some words speak of it. */
export interface ToldLine {
  text: string;
  shown: Ply[];
}

/** For a threat: "attacks the rook on a8 and the pawn on b7", "gives check". */
export function attackInWords(ply: Ply): string {
  const targets = newTargets(ply).filter((square) => !ply.after.board.king.has(square));
  if (targets.length === 0) return 'gives check';
  const names = targets.slice(0, 2).map((square) => nameAt(ply.after, square));
  return `attacks ${listOf(names)}${isCheck(ply) ? ' with check' : ''}`;
}

/** For a capture or a threat. */
export const deedInWords = (ply: Ply, previous?: Ply): string =>
  [capturing(ply, previous), isThreat(ply) && attackInWords(ply)].filter(Boolean).join(' and ');
