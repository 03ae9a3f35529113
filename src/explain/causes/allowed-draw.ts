import { equalsIgnoreMoves } from 'chessops/chess';
import type { Ending } from '../../chess/ending.ts';
import { cappedCp } from '../../chess/score.ts';
import { type Facts, opponentOf } from '../facts.ts';
import { everyOther, movesOf } from '../ply.ts';
import { EDGE_CP } from '../standing.ts';
import type { CauseEntry } from './entry.ts';

const LEAST_CHECKS = 2;
const DRAWN_CP = 10;

const DRAWS: Record<Exclude<Ending, 'checkmate'>, (opponent: string) => string> = {
  stalemate: (opponent) => `This leaves ${opponent} with no legal move and not in check: it is stalemate, a draw.`,
  repetition: () => 'This brings the same position a third time, and the game is drawn.',
  'fifty-move rule': () => 'This makes fifty moves without a capture or a pawn move, and the game is drawn.',
  'insufficient material': () => 'This leaves too little on the board to give mate, and the game is drawn.',
};

/** What the engine's drawn line shows, if it shows how. */
function drawAhead(facts: Facts): string | undefined {
  const { plies } = facts.reply;
  const last = plies.at(-1)?.after;
  if (!last || Math.abs(cappedCp(facts.step.after)) > DRAWN_CP) return undefined;
  if (last.isStalemate()) return `This allows a stalemate: ${movesOf(plies)}.`;
  if (last.isInsufficientMaterial()) return `This allows ${movesOf(plies)}, which leaves too little to give mate.`;
  const own = everyOther(plies);
  const repeats = plies.some(({ after }, index) =>
    [facts.played, ...plies.slice(0, index)].some((earlier) => equalsIgnoreMoves(earlier.after, after)),
  );
  return repeats && own.length >= LEAST_CHECKS && own.every(({ after }) => after.isCheck())
    ? `This lets ${opponentOf(facts)} draw by checking for ever, starting with ${movesOf(own.slice(0, 1))}.`
    : undefined;
}

export const allowedDraw: CauseEntry<'allowedDraw'> = {
  name: 'allowedDraw',
  isQuiet: true,
  title: 'Allowed a draw',
  family: 'endgames',
  habit: 'Letting a win slip into a draw',
  advice: 'When you are winning, make sure that your opponent will have a move, and no endless checks.',
  detect(facts) {
    const { ending, reply, repeatedBy, step } = facts;
    if (repeatedBy && cappedCp(step.before) >= EDGE_CP) {
      const text = `This lets ${opponentOf(facts)} bring the same position a third time with ${movesOf([repeatedBy])}, which is a draw.`;
      return { text, gist: 'allowed a draw by repetition', about: 'refutation', shown: [repeatedBy] };
    }
    const text = ending && ending !== 'checkmate' ? DRAWS[ending](opponentOf(facts)) : drawAhead(facts);
    const gist = ending === 'stalemate' ? 'gave stalemate' : 'allowed a draw';
    return text ? { text, gist, about: 'refutation', shown: reply.plies } : undefined;
  },
};
