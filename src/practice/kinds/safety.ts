import { at } from '../../at.ts';
import { moveOf } from '../../chess/position.ts';
import { attackersOf } from '../../explain/board.ts';
import { cheapestCapture, gainOf, isEnPrise } from '../../explain/exchange.ts';
import { factsOf, mainLoss } from '../../explain/facts.ts';
import { playOut } from '../../explain/play-out.ts';
import { isCastling, type Ply, pliesOf, plyOf, uciOf } from '../../explain/ply.ts';
import { hangsPiece } from '../../explain/reasons/material.ts';
import { mateFor } from '../../explain/variation.ts';
import { gradeMoves } from '../../grading/grade.ts';
import { isError } from '../../grading/labels.ts';
import { replayOf } from '../../grading/steps.ts';
import type { SafetyStep, Spot } from '../card.ts';
import { spotAt } from '../examine.ts';
import { after, bestAt, NODES } from '../search.ts';
import type { CardInputs, StepsMaker } from './inputs.ts';
import { isPlayable, stepsAlong } from './tactic.ts';

const MOST_SAFE_MOVES = 3;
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

/** The capture that makes a safe move look risky, and how it is met. `isTrade` where it only takes back. */
export function riskIn(ply: Ply): { capture: Ply; recapture: Ply | undefined; isTrade: boolean } | undefined {
  const isOffered = canBeTaken(ply);
  const square = isOffered ? ply.move.to : exposedBy(ply)[0];
  const capture = square === undefined ? undefined : cheapestCapture(ply.after, square);
  if (!capture) return undefined;
  const recapture = cheapestCapture(capture.after, capture.move.to);
  return { capture, recapture, isTrade: isOffered && ply.captured !== undefined };
}

/** A question, and its move's index in the game. */
interface Asked {
  index: number;
  step: SafetyStep;
}

/** The player's other moves in the game while it was open, the nearest to the error first. */
function otherMoves({ analysed, ply: errorPly, scale }: CardInputs) {
  const replay = replayOf(analysed.game);
  const { moves } = gradeMoves(analysed.game, analysed.analysis, scale, replay);
  return moves
    .flatMap((grade, index) => {
      const isOther = index >= FIRST_PLY && index !== errorPly && grade.color === moves[errorPly]?.color;
      if (!isOther || grade.forced || grade.decided || grade.mates) return [];
      const facts = () => factsOf(replay, analysed.analysis, index, null);
      return { index, grade, facts, ply: plyOf(at(replay.positions, index), at(replay.moves, index)) };
    })
    .sort((a, b) => Math.abs(a.index - errorPly) - Math.abs(b.index - errorPly));
}

type Others = ReturnType<typeof otherMoves>;

/** Those that look risky are chosen first, and each is checked by a search. */
async function safeMoves(others: Others, { analysed, seed, search }: CardInputs): Promise<Asked[]> {
  const riskOf = (ply: Ply) => 2 * Number(canBeTaken(ply)) + Number(exposedBy(ply).length > 0);
  const takesBack = ({ index, ply }: Others[number]) =>
    ply.captured && moveOf(at(analysed.game.moves, index - 1)).to === ply.move.to;
  const candidates = others
    .filter((other) => !isError(other.grade.label) && !takesBack(other) && leavesNothingLoose(other.ply))
    .sort((a, b) => riskOf(b.ply) - riskOf(a.ply));
  const chosen: Asked[] = [];
  for (const { index, ply } of candidates) {
    if (chosen.length > seed % MOST_SAFE_MOVES) break;
    const spot = spotAt(analysed, index);
    const reply = await bestAt(after(spot, uciOf(ply)), NODES.glance, search);
    const isSafe = mateFor(ply.after.turn, reply) === null && playOut(pliesOf(ply.after, reply.line), ply).gain <= 0;
    if (isSafe) chosen.push({ index, step: question(spot, ply, true) });
  }
  return chosen;
}

/** Another piece simply left to be taken, so that finding one such move does not answer the rest. */
function secondBlunder(others: Others, { analysed, ply: errorPly }: CardInputs): Asked[] {
  // A neighbouring move is mostly the same oversight.
  const found = others.find(
    ({ index, grade, facts }) => Math.abs(index - errorPly) > 2 && grade.label === 'blunder' && hangsPiece(facts()),
  );
  return found ? [{ index: found.index, step: question(spotAt(analysed, found.index), found.ply, false) }] : [];
}

/** The error among other moves of its game, in no order that could be learnt; and then its punishment. */
export const safety: StepsMaker = async (inputs) => {
  const { facts, spot, uci, ply, reply, longest, seed } = inputs;
  const loss = mainLoss(facts);
  if (!loss || !isPlayable(loss, longest)) return undefined;
  const others = otherMoves(inputs);
  const own = { index: ply, step: question(spot, facts.played, false) };
  const asked = [own, ...(await safeMoves(others, inputs)), ...secondBlunder(others, inputs)];
  const placeOf = ({ index }: Asked) => Math.sin((seed % 1000) + index * index);
  const punishment = stepsAlong(after(spot, uci), loss.line, 'punish');
  return [
    ...asked.sort((a, b) => placeOf(a) - placeOf(b)).map(({ step }) => step),
    ...punishment.map((step, index) => (index === 0 ? { ...step, solution: reply ?? undefined } : step)),
  ];
};
