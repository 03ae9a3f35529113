import { kingAttacks } from 'chessops/attacks';
import { makeSquare } from 'chessops/util';
import { passed } from '../../chess/position.ts';
import { capitalise } from '../../wording.ts';
import { attackersOf } from '../board.ts';
import { type Facts, mainLoss, opponentOf, ownAt } from '../facts.ts';
import { makePly, type Ply } from '../ply.ts';
import { isMate, mateAndMoves, mateInWords } from '../tactic-words.ts';
import type { CauseEntry } from './entry.ts';

function wasThreatened({ played: { before }, threatened }: Facts, first: Ply | undefined): boolean {
  if (threatened && isMate(threatened)) return true;
  const idle = passed(before);
  return (
    first !== undefined &&
    !before.isCheck() &&
    idle.isLegal(first.move) &&
    makePly(idle, first.move).after.isCheckmate()
  );
}

function openingWords(facts: Facts, first: Ply | undefined): string {
  const { before, after, move, role } = facts.played;
  if (wasThreatened(facts, first)) return `${opponentOf(facts)} was threatening mate, and this does not stop it. It is`;
  if (role === 'king') return `This walks ${facts.whose} king into`;
  const guarded = first && first.move.to !== move.to && attackersOf(before, first.move.to, before.turn).has(move.from);
  if (!guarded || attackersOf(after, first.move.to, before.turn).has(move.to)) return 'This allows';
  return `${capitalise(ownAt(facts, before, move.from))} was guarding ${makeSquare(first.move.to)}, and moving it allows`;
}

function remedyFor(
  {
    best: {
      plies: [better],
    },
    played,
  }: Facts,
  mating: Ply | undefined,
): string | undefined {
  if (!better || !mating) return undefined;
  const { before, after, move, role } = better;
  const king = before.board.kingOf(before.turn);
  const [square, mover] = [mating.move.to, played.before.turn];
  if (move.to === mating.move.from && better.captured) return `takes the ${better.captured} that would give it`;
  if (role === 'king') return 'steps out of the mating net';
  if (attackersOf(after, square, mover).has(move.to) && !attackersOf(before, square, mover).has(move.from))
    return `guards ${makeSquare(square)}`;
  const makesRoom =
    king !== undefined && kingAttacks(king).has(move.from) && attackersOf(after, move.from, after.turn).isEmpty();
  return makesRoom ? 'gives the king a way out' : undefined;
}

export const allowedMate: CauseEntry<'allowedMate'> = {
  name: 'allowedMate',
  title: 'Allowed mate',
  family: 'kingSafety',
  habit: 'Allowing mate',
  advice: 'When pieces gather near your king, play through every check your opponent would have before you move.',
  detect(facts) {
    const loss = mainLoss(facts);
    if (!loss || !isMate(loss)) return undefined;
    const { plies } = facts.reply;
    return {
      text: `${openingWords(facts, plies[0])} ${mateAndMoves(loss, plies[0])}.`,
      gist: `allowed ${mateInWords(loss)}`,
      about: 'refutation',
      shown: plies,
      claim: loss,
      remedy: remedyFor(facts, loss.line.mates && loss.line.plies.length === 1 ? plies[0] : undefined),
    };
  },
};
