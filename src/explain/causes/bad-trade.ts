import { attacks } from 'chessops/attacks';
import type { Chess } from 'chessops/chess';
import { SquareSet } from 'chessops/squareSet';
import type { Color, Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { phaseOf } from '../../chess/phase.ts';
import { attackersOf, materialOf, VALUES } from '../board.ts';
import { type Facts, opponentOf } from '../facts.ts';
import { movesOf, type Ply, sanOfPly, takesPiece, worthOf } from '../ply.ts';
import { develops } from '../purpose.ts';
import { attackInWords, byContrast, isThreat, type MoveContrast } from './contrast.ts';
import type { CauseEntry, Reason } from './entry.ts';

/** Knights, bishops, rooks and queens. */
const officersOf = ({ board }: Chess, color: Color): SquareSet => board[color].diff(board.pawn).diff(board.king);

function reachOf({ board }: Chess, square: Square): SquareSet {
  const piece = board.get(square);
  return piece ? attacks(piece, square, board.occupied).diff(board[piece.color]) : SquareSet.empty();
}

/** The squares that a piece can go to without a pawn taking it. */
function mobilityAt(position: Chess, square: Square): number {
  const enemy = opposite(position.board.getColor(square) ?? 'white');
  return [...reachOf(position, square)].filter(
    (to) => !attackersOf(position, to, enemy).intersects(position.board.pawn),
  ).length;
}

const MORE_ACTIVE_BY = 3;
const BEHIND_BY = 2;

const isEven = (first: Ply, second: Ply | undefined): second is Ply =>
  first.captured !== undefined && second?.move.to === first.move.to && worthOf(first) === worthOf(second);

/** The trade that the move makes or invites, unless the best line has it too. */
function tradeIn({ played, reply: { plies } }: Facts, { reply, own, theirs }: MoveContrast): [Ply, Ply] | undefined {
  if (isEven(played, reply))
    return own.best.slice(0, 2).some(({ move }) => move.to === played.move.to) ? undefined : [played, reply];
  const recapture = plies[1];
  return !played.captured && takesPiece(reply) && isEven(reply, recapture) && !theirs.best.slice(0, 2).some(takesPiece)
    ? [reply, recapture]
    : undefined;
}

/** Why this trade, of all trades, is bad. */
function drawbackOf(
  facts: Facts,
  { mover, opponent, reply }: MoveContrast,
  [first, second]: [Ply, Ply],
): string | undefined {
  const [{ before }, { after }, { whose }] = [first, second, facts];
  const [own, their] = before.turn === mover ? [first.move.from, first.move.to] : [first.move.to, first.move.from];
  const [given, got] = [before.board.getRole(own) ?? 'pawn', before.board.getRole(their) ?? 'pawn'];
  const isPieces = VALUES[given] > VALUES.pawn;
  if (isPieces && officersOf(after, mover).union(officersOf(after, opponent)).isEmpty())
    return 'the pawn ending is worse than the position with pieces on';
  if (isPieces && materialOf(after, opponent) - materialOf(after, mover) >= BEHIND_BY)
    return 'the side with more material gains from every trade';
  if (second === reply && isThreat(reply)) return `${sanOfPly(reply)} takes back and ${attackInWords(reply)}`;
  if (second === reply && develops(reply))
    return `${sanOfPly(reply)} takes back and brings the ${reply.role} into play for free`;
  if (!isPieces) return SquareSet.center().has(own) ? `it gives up ${whose} pawn in the centre` : undefined;
  if (mobilityAt(before, own) - mobilityAt(before, their) >= MORE_ACTIVE_BY)
    return `${whose} ${given} was more active than the ${got} it is traded for`;
  const hadPair = given === 'bishop' && got === 'knight' && before.board.pieces(mover, 'bishop').moreThanOne();
  return hadPair ? `it gives up ${whose} pair of bishops` : undefined;
}

/** The count is level, but two minor pieces do more than a rook and a pawn until the endgame. */
function twoPiecesForRook({ played, reply }: Facts, { mover }: MoveContrast): Reason | undefined {
  const run = [played, ...reply.plies].slice(0, 4);
  const taken = (isMine: boolean) =>
    run.flatMap(({ before, captured }) => ((before.turn === mover) === isMine && captured) || []);
  const isIt =
    taken(true).toSorted().join() === 'pawn,rook' &&
    taken(false)
      .map((role) => VALUES[role])
      .join() === '3,3';
  if (!isIt || phaseOf(played.before) === 'endgame') return undefined;
  const text = `After ${movesOf(run)}, two pieces have gone for a rook and a pawn. So early in the game, the two pieces are stronger.`;
  return { text, gist: 'gave two pieces for a rook and a pawn', about: 'refutation', shown: run.slice(1) };
}

export const badTrade: CauseEntry<'badTrade'> = {
  name: 'badTrade',
  isQuiet: true,
  title: 'Traded into a worse position',
  family: 'trades',
  habit: 'Trading into a worse position',
  advice:
    'Judge a trade by what stays on the board. Trade pieces when you are ahead, and keep them when you are behind.',
  detect: byContrast((facts, contrast) => {
    const trade = tradeIn(facts, contrast);
    const drawback = trade && drawbackOf(facts, contrast, trade);
    if (!trade || !drawback) return twoPiecesForRook(facts, contrast);
    const lead = trade[0] === facts.played ? 'This trade' : `This allows the trade ${movesOf(trade)}, which`;
    const shown = trade.filter((ply) => ply !== facts.played);
    return {
      text: `${lead} helps ${opponentOf(facts)}: ${drawback}.`,
      gist: 'traded into a worse position',
      about: 'refutation',
      shown,
    };
  }),
};
