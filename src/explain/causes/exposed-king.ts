import type { Chess } from 'chessops/chess';
import type { Color } from '../../chess/game.ts';
import { phaseOf } from '../../chess/phase.ts';
import type { Facts } from '../facts.ts';
import { distance, filesApart, rankFor } from '../pawns.ts';
import { isCastling, movesOf } from '../ply.ts';
import { byContrast, type Contrast, excess, isCheck, upTo } from './contrast.ts';
import type { CauseEntry } from './entry.ts';

const canCastle = ({ castles, board }: Chess, color: Color): boolean => castles.castlingRights.intersects(board[color]);

function faultOf({ played, whose }: Facts, { mover, better, own }: Contrast): [string, string] | undefined {
  const { before, move, role } = played;
  const king = before.board.kingOf(mover) ?? move.from;
  const isCover =
    role === 'pawn' && rankFor(mover, king) <= 2 && filesApart(move.from, king) <= 1 && distance(move.from, king) <= 2;
  if (isCover) return [`This moves a pawn that sheltered ${whose} king`, "opened the king's cover"];
  if (isCastling(played)) return undefined;
  if (role === 'king' && better.move.to !== move.to)
    return [`This puts ${whose} king where it can be got at`, 'exposed the king'];
  const isUncastled = own.best.slice(0, 2).some(isCastling) && !own.played.some(isCastling);
  return isUncastled ? [`This leaves ${whose} king in the centre`, 'left the king in the centre'] : undefined;
}

export const exposedKing: CauseEntry<'exposedKing'> = {
  name: 'exposedKing',
  family: 'quiet',
  title: 'Exposed the king',
  advice: 'Castle early, and think twice before you move a pawn that stands in front of your king.',
  detect: byContrast((facts, contrast) => {
    const { theirs, mover, own, outcome } = contrast;
    if (phaseOf(facts.played.before) === 'endgame' || excess(theirs.played, theirs.best, isCheck) <= 0)
      return undefined;
    const shown = upTo(facts.reply.plies, theirs.played.find(isCheck));
    const answer = facts.reply.plies[shown.length];
    const losesCastling = answer?.role === 'king' && canCastle(answer.before, mover);
    const staysSafe = canCastle(outcome.best, mover) || own.best.some(isCastling);
    const [cause, gist] = faultOf(facts, contrast) ?? [];
    if (cause && gist) {
      const sequel = losesCastling ? ', after which it can no longer castle' : '';
      return { text: `${cause}, and ${movesOf(shown)} attacks it${sequel}.`, gist, about: 'refutation', shown };
    }
    if (!losesCastling || !staysSafe) return undefined;
    const text = `This allows ${movesOf([...shown, answer])}, and ${facts.whose} king can no longer castle.`;
    return { text, gist: 'cost the right to castle', about: 'refutation', shown: [...shown, answer] };
  }),
};
