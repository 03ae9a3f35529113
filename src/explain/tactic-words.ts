import type { Square } from 'chessops/types';
import { SHORT_MATE } from '../grading/loss.ts';
import type { Consequence } from './consequence.ts';
import { mechanismOf } from './mechanism.ts';
import { isLeftUntaken } from './play-out.ts';
import { movesOf, type Ply } from './ply.ts';
import { priceInWords, spoilsInWords, spoilsOf, toldPlies } from './spoils.ts';
import { mechanismInWords } from './words/tactics.ts';

/** The move that makes a line work, and how. */
export interface KeyMove {
  index: number;
  clause: string;
  targets: Square[];
}

const LONGEST_SPELT_MATE = 5;

/** Only what comes before the dearest capture, or with it, explains that capture. */
export function keyMoveOf({ line, tactics, mateIn }: Consequence): KeyMove | undefined {
  if (mateIn !== null || line.mates) return undefined;
  const dearest = spoilsOf(line).won[0]?.by;
  const taken = dearest ? line.plies.indexOf(dearest) : -1;
  const named = tactics
    .filter(({ motif, index }) => index < taken || (index === taken && motif === 'pin'))
    .flatMap(({ mechanism, index }) => (mechanism ? { mechanism, index } : []));
  const unnamed = [0, 2, 4].flatMap((index) => {
    const mechanism = index < taken ? mechanismOf(line.plies, index, taken) : undefined;
    return mechanism ? [{ mechanism, index }] : [];
  });
  const found = named.toSorted((a, b) => a.index - b.index)[0] ?? unnamed[0];
  return (
    found && {
      index: found.index,
      clause: mechanismInWords(found.mechanism),
      targets: found.mechanism.targets.map(({ square }) => square),
    }
  );
}

/** "a back-rank mate in 2", "a forced mate". A short search's count of a long mate is seldom the true one. */
export function mateInWords({ mateIn, tactics }: Consequence): string {
  if (mateIn === null || mateIn > SHORT_MATE) return 'a forced mate';
  return `${tactics.some(({ motif }) => motif === 'backRankMate') ? 'a back-rank mate' : 'mate'} in ${mateIn}`;
}

/** "mate in 2: 21.Qxh7+ Kxh7 22.Rh3#", or only how it starts. */
export function mateAndMoves(found: Consequence, first: Ply | undefined): string {
  const { mates, plies } = found.line;
  if (mates && plies.length <= LONGEST_SPELT_MATE) return `${mateInWords(found)}: ${movesOf(plies)}`;
  return `${mateInWords(found)}${first ? `, starting with ${movesOf([first])}` : ''}`;
}

export const isMate = (found: Consequence): boolean => found.mateIn !== null || found.line.mates;

/** "wins the rook for a knight", "makes a new queen". */
export function prizeInWords({ line }: Consequence, verb: 'wins' | 'won' = 'wins', subject?: Ply): string {
  const spoils = spoilsOf(line);
  const makes = spoils.promotion && `${verb === 'wins' ? 'makes' : 'made'} a new ${spoils.promotion}`;
  const isWorthNaming = spoils.won.some(({ role }) => role !== 'pawn') || !makes;
  const wins = isWorthNaming && `${verb} ${spoilsInWords(spoils, subject)}`;
  return wins ? [wins, makes].filter(Boolean).join(' and ') : `${makes}${priceInWords(spoils.paid)}`;
}

/** "Nc7+, forking the king and the rook on a8, which wins the rook". */
export function tacticInWords(found: Consequence): string {
  const keyMove = keyMoveOf(found);
  const moves = movesOf(keyMove ? found.line.plies.slice(0, keyMove.index + 1) : toldPlies(found.line));
  const told = `${[moves, keyMove?.clause].filter(Boolean).join(', ')}, which ${prizeInWords(found)}`;
  return keyMove || !isLeftUntaken(found.line) ? told : `${told}, since taking back would cost even more`;
}
