import { at } from '../../at.ts';
import { legalMoves, moveOf } from '../../chess/position.ts';
import { attackersOf, VALUES } from '../../explain/board.ts';
import { cheapestCapture, gainOf, isEnPrise } from '../../explain/exchange.ts';
import { mainLoss } from '../../explain/facts.ts';
import { playOut } from '../../explain/play-out.ts';
import { isCastling, makePly, type Ply, pliesOf, plyOf, uciOf } from '../../explain/ply.ts';
import { mateFor } from '../../explain/variation.ts';
import { gradeMoves } from '../../grading/grade.ts';
import { isError } from '../../grading/labels.ts';
import { replayOf } from '../../grading/steps.ts';
import type { SafetyStep, Spot } from '../card.ts';
import { spotAt } from '../examine.ts';
import { after, bestAt, NODES } from '../search.ts';
import type { CardInputs, StepsMaker } from './inputs.ts';
import { isPlayable, stepsAlong } from './tactic.ts';

/** How many safe moves come before the error. The first two questions are each as likely to be safe as not. */
const SAFE_MOVES = [0, 0, 1, 2];
/** The first moves of a game are too plainly safe to ask. */
const FIRST_PLY = 4;

const question = (spot: Spot, ply: Ply, isSafe: boolean): SafetyStep => ({
  ...spot,
  ask: 'safe',
  uci: uciOf(ply),
  isSafe,
});

/** The mover's men, other than pawns, that could be taken after a move. */
const exposedBy = ({ before, after: next }: Ply): number[] =>
  [...next.board[before.turn].diff(next.board.pawn).diff(next.board.king)].filter((square) =>
    [...attackersOf(next, square, next.turn)].some((from) => next.dests(from).has(square)),
  );

const canBeTaken = (ply: Ply): boolean =>
  !isCastling(ply) && [...ply.after.board[ply.after.turn]].some((from) => ply.after.dests(from).has(ply.move.to));

/** On the board: nothing can be won from it, and a capture gets at least as much as it gives. */
const leavesNothingLoose = (ply: Ply): boolean =>
  gainOf(ply) >= 0 &&
  [...ply.after.board[ply.before.turn]].every((square) => square === ply.move.to || !isEnPrise(ply.after, square));

/** The cheapest, unless it leaves something loose and another does not. */
function soundRecapture({ after: position, move: { to } }: Ply): Ply | undefined {
  const cheapest = cheapestCapture(position, to);
  const all = legalMoves(position).flatMap((move) => (move.to === to ? makePly(position, move) : []));
  return cheapest && ([cheapest, ...all].find(leavesNothingLoose) ?? cheapest);
}

/** The capture that makes a safe move look risky, and how it is met. `isTrade` where it only takes back. */
export function riskIn(ply: Ply): { capture: Ply; recapture: Ply | undefined; isTrade: boolean } | undefined {
  const isOffered = canBeTaken(ply);
  const square = isOffered ? ply.move.to : exposedBy(ply)[0];
  const capture = square === undefined ? undefined : cheapestCapture(ply.after, square);
  if (!capture) return undefined;
  const recapture = soundRecapture(capture);
  return { capture, recapture, isTrade: isOffered && ply.captured !== undefined };
}

/** In pawns. Nobody fears a queen that could take a defended pawn. */
const MOST_GIVEN_UP = 2;

function looksRisky(ply: Ply): boolean {
  const { role, captured } = riskIn(ply)?.capture ?? {};
  return role !== undefined && captured !== undefined && VALUES[role] - VALUES[captured] <= MOST_GIVEN_UP;
}

/** The player's sound moves in the game while it was open, the nearest to the error first. */
function otherMoves({ analysed, ply: errorPly, scale }: CardInputs) {
  const replay = replayOf(analysed.game);
  const { moves } = gradeMoves(analysed.game, analysed.analysis, scale, replay);
  return moves
    .flatMap((grade, index) => {
      const isOther = index >= FIRST_PLY && index !== errorPly && grade.color === moves[errorPly]?.color;
      if (!isOther || isError(grade.label) || grade.forced || grade.decided || grade.mates) return [];
      return { index, ply: plyOf(at(replay.positions, index), at(replay.moves, index)) };
    })
    .sort((a, b) => Math.abs(a.index - errorPly) - Math.abs(b.index - errorPly));
}

/** Only those that look risky, and each is checked by a search. */
async function safeMoves(inputs: CardInputs): Promise<SafetyStep[]> {
  const { analysed, seed, search } = inputs;
  const riskOf = (ply: Ply) => 2 * Number(canBeTaken(ply)) + Number(exposedBy(ply).length > 0);
  const candidates = otherMoves(inputs)
    .filter(({ index, ply }) => !ply.captured || moveOf(at(analysed.game.moves, index - 1)).to !== ply.move.to)
    .filter(({ ply }) => !ply.move.promotion && looksRisky(ply) && leavesNothingLoose(ply))
    .sort((a, b) => riskOf(b.ply) - riskOf(a.ply));
  const chosen: SafetyStep[] = [];
  for (const { index, ply } of candidates) {
    if (chosen.length === at(SAFE_MOVES, seed % SAFE_MOVES.length)) break;
    const spot = spotAt(analysed, index);
    const reply = await bestAt(after(spot, uciOf(ply)), NODES.glance, search);
    const isSafe = mateFor(ply.after.turn, reply) === null && playOut(pliesOf(ply.after, reply.line), ply).gain <= 0;
    if (isSafe) chosen.push(question(spot, ply, true));
  }
  return chosen;
}

/** The error, after a number of safe moves that cannot be foreseen; and then its punishment. */
export const safety: StepsMaker = async (inputs) => {
  const { facts, spot, uci, reply, longest } = inputs;
  const loss = mainLoss(facts);
  if (!loss || !isPlayable(loss, longest)) return undefined;
  const punishment = stepsAlong(after(spot, uci), loss.line, 'punish');
  return [
    ...(await safeMoves(inputs)),
    question(spot, facts.played, false),
    ...punishment.map((step, index) => (index === 0 ? { ...step, solution: reply ?? undefined } : step)),
  ];
};
