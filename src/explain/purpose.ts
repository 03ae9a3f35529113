import { SquareSet } from 'chessops/squareSet';
import { makeSquare } from 'chessops/util';
import { phaseOf } from '../chess/phase.ts';
import { attackersOf, nameAt, VALUES, valueAt } from './board.ts';
import { gainOf, isEnPrise, newTargets } from './exchange.ts';
import { blowOf, pinning, planOf } from './ideas.ts';
import { distance, isPassed, pawnsOnFile, rankFor } from './pawns.ts';
import { isCastling, type Ply, victimOf } from './ply.ts';

const CENTRE = SquareSet.center();

const fromCentre = (square: number): number => Math.min(...[...CENTRE].map((middle) => distance(middle, square)));

export const develops = ({ before, move, role }: Ply): boolean =>
  (role === 'knight' || role === 'bishop') && rankFor(before.turn, move.from) === 1 && phaseOf(before) !== 'endgame';

const takesCentre = ({ before, move, role, captured }: Ply): boolean =>
  role === 'pawn' && !captured && CENTRE.has(move.to) && phaseOf(before) !== 'endgame';

export function capturing(ply: Ply, previous?: Ply): string | undefined {
  const { captured, role, before, move } = ply;
  if (!captured) return undefined;
  if (previous?.captured && previous.move.to === move.to) return `takes back with the ${role}`;
  if (gainOf(ply) !== 0 || VALUES[captured] !== VALUES[role]) return `takes ${nameAt(before, victimOf(ply))}`;
  return captured === role ? `trades ${role}s` : `trades the ${role} for the ${captured}`;
}

function guarding({ before, after, move }: Ply): string | undefined {
  if (after.isCheck() || isEnPrise(after, move.to)) return undefined;
  if (isEnPrise(before, move.from)) return `moves ${nameAt(before, move.from)} out of danger`;
  const [saved] = [...before.board[before.turn].without(move.from)]
    .filter((square) => attackersOf(after, square, before.turn).has(move.to))
    .filter((square) => isEnPrise(before, square) && !isEnPrise(after, square))
    .sort((a, b) => valueAt(before, b) - valueAt(before, a));
  return saved === undefined ? undefined : `defends ${nameAt(before, saved)}`;
}

function attacking(ply: Ply): string | undefined {
  const [target] = newTargets(ply).filter((square) => !ply.after.board.king.has(square));
  if (target === undefined || isEnPrise(ply.after, ply.move.to)) return undefined;
  return `attacks ${nameAt(ply.after, target)}${ply.after.isCheck() ? ' with check' : ''}`;
}

function improving(ply: Ply): string | undefined {
  const { before, after, move, role } = ply;
  if (develops(ply)) return `brings the ${role} into play`;
  if (takesCentre(ply)) return 'puts a pawn in the centre';
  if (isPassed(after.board, move.to)) return 'pushes the passed pawn';
  if (role === 'king' && phaseOf(before) === 'endgame' && fromCentre(move.to) < fromCentre(move.from))
    return 'brings the king toward the centre';
  const isOpen = (square: number) => pawnsOnFile(after.board, square).isEmpty();
  if (role === 'rook' && isOpen(move.to) && !isOpen(move.from)) return `takes the open ${makeSquare(move.to)[0]}-file`;
  return undefined;
}

function checking([ply, flight]: readonly Ply[]): string | undefined {
  if (!ply?.after.isCheck() || flight?.role !== 'king' || flight.captured) return undefined;
  return `drives the king to ${makeSquare(flight.move.to)}`;
}

/** What anybody can see the first move of a line do, to follow that move: "attacks the queen on d8". */
export function purposeOf(
  line: readonly Ply[],
  previous: Ply | undefined,
  told: 'all' | 'attack' = 'all',
): string | undefined {
  const [ply] = line;
  if (!ply) return undefined;
  if (ply.move.promotion) return `makes a new ${ply.move.promotion}`;
  if (isCastling(ply)) return 'tucks the king away and brings the rook into play';
  const blocks = ply.before.isCheck() && ply.role !== 'king' ? 'blocks the check' : undefined;
  const duty = capturing(ply, previous) ?? (told === 'all' ? (blocks ?? guarding(ply)) : undefined);
  const deeds = [duty, blowOf(ply) ?? pinning(ply) ?? planOf(line) ?? attacking(ply) ?? checking(line)].filter(Boolean);
  return deeds.length > 0 ? deeds.join(' and ') : improving(ply);
}
