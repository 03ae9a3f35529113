import { between, pawnAttacks } from 'chessops/attacks';
import { phaseOf } from '../../chess/phase.ts';
import type { Facts } from '../facts.ts';
import { isCastling, movesOf, type Ply } from '../ply.ts';
import { byContrast, isAmong, type MoveContrast, upTo } from './contrast.ts';
import type { CauseEntry } from './entry.ts';
import { isRealCheck } from './king-hunt.ts';

/** What the move has to do with the check. */
function faultOf(
  { played, whose }: Facts,
  { mover, better, own }: MoveContrast,
  check: Ply,
): [string, string] | undefined {
  const { move, role } = played;
  const king = check.after.board.kingOf(mover) ?? move.to;
  const wasCover = between(check.move.to, king).has(move.from) || pawnAttacks(mover, move.from).has(check.move.to);
  if (role === 'pawn' && wasCover) return [`This moves a pawn that sheltered ${whose} king`, "opened the king's cover"];
  if (isCastling(played)) return undefined;
  if (role === 'king' && better.move.to !== move.to)
    return [`This puts ${whose} king where it can be got at`, 'exposed the king'];
  const isUncastled = isCastling(better) && !own.played.slice(0, 2).some(isCastling);
  return isUncastled ? [`This leaves ${whose} king in the centre`, 'left the king in the centre'] : undefined;
}

export const exposedKing: CauseEntry<'exposedKing'> = {
  name: 'exposedKing',
  isQuiet: true,
  title: 'Exposed the king',
  family: 'kingSafety',
  habit: 'Leaving the king without cover',
  advice: 'Castle early, and think twice before you move a pawn that stands in front of your king.',
  detect: byContrast((facts, contrast) => {
    const { theirs } = contrast;
    const check = theirs.played.slice(0, 2).find(isRealCheck);
    if (!check || isAmong(check, theirs.best) || phaseOf(facts.played.before) === 'endgame') return undefined;
    const [cause, gist] = faultOf(facts, contrast, check) ?? [];
    const shown = upTo(facts.reply.plies, check);
    const text = `${cause}, and ${movesOf(shown)} attacks it${shown.length === 1 ? ' at once' : ''}.`;
    return gist ? { text, gist, about: 'refutation', shown } : undefined;
  }),
};
