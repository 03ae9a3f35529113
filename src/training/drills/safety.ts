import { at } from '../../at.ts';
import { attackersOf, nameAt } from '../../explain/board.ts';
import { mateFor } from '../../explain/consequence.ts';
import { gainOf, isEnPrise } from '../../explain/exchange.ts';
import { mainLoss } from '../../explain/facts.ts';
import { playOut } from '../../explain/play-out.ts';
import { isCastling, type Ply, pliesOf, plyOf, sanOfPly, uciOf } from '../../explain/ply.ts';
import { gradeMoves } from '../../grading/grade.ts';
import { isError } from '../../grading/labels.ts';
import { replayOf } from '../../grading/steps.ts';
import { capitalise } from '../../wording.ts';
import type { SafetyStep, Spot } from '../drill.ts';
import { spotAt } from '../examine.ts';
import { after, bestAt, NODES } from '../spot.ts';
import type { Makings, Recipe } from './recipe.ts';
import { isPlayable, stepsAlong } from './tactic.ts';

/** How many safe moves come before the other. It varies, so that the answer cannot be told from the count. */
const SAFE_MOVES = [0, 0, 1, 1, 1, 2, 2, 3];
/** The first moves of a game are too plainly safe to ask. */
const FIRST_PLY = 4;

const question = (spot: Spot, ply: Ply, isSafe: boolean, comment: string): SafetyStep => ({
  ...spot,
  ask: 'safe',
  prompt: `${capitalise(ply.before.turn)} wants to play ${sanOfPly(ply)}. Picture it on the board, and look at every capture and check.`,
  uci: uciOf(ply),
  isSafe,
  comment,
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

function whySafe(ply: Ply): string {
  const [exposed] = exposedBy(ply);
  const name = (square: number) => capitalise(nameAt(ply.after, square));
  const opponent = capitalise(ply.after.turn);
  if (canBeTaken(ply) && ply.captured)
    return `${name(ply.move.to)} can be taken, but it has already taken as much or more.`;
  const square = canBeTaken(ply) ? ply.move.to : exposed;
  if (square === undefined) return `${opponent} can win nothing after it.`;
  return `${name(square)} is attacked, but ${opponent} wins nothing by taking it.`;
}

/** The player's good moves earlier in the game, in order. Those that look risky are chosen first. */
async function safeMoves({ analysed, ply: errorPly, scale, seed, look }: Makings): Promise<SafetyStep[]> {
  const replay = replayOf(analysed.game);
  const { moves } = gradeMoves(analysed.game, analysed.analysis, scale, replay);
  const riskOf = (ply: Ply) => 2 * Number(canBeTaken(ply)) + Number(exposedBy(ply).length > 0);
  const candidates = moves
    .flatMap(({ label, forced, color }, index) => {
      if (index < FIRST_PLY || index >= errorPly || color !== moves[errorPly]?.color) return [];
      const ply = plyOf(at(replay.positions, index), at(replay.moves, index));
      const isReflex = forced || (ply.captured && replay.moves[index - 1]?.slice(2, 4) === uciOf(ply).slice(2, 4));
      return isError(label) || isReflex || !leavesNothingLoose(ply) ? [] : { index, ply };
    })
    .sort((a, b) => riskOf(b.ply) - riskOf(a.ply) || b.index - a.index);
  const chosen: typeof candidates = [];
  for (const { index, ply } of candidates) {
    if (chosen.length === SAFE_MOVES[seed % SAFE_MOVES.length]) break;
    const reply = await bestAt(after(spotAt(analysed, index), uciOf(ply)), NODES.glance, look);
    const isSafe = mateFor(ply.after.turn, reply) === null && playOut(pliesOf(ply.after, reply.line), ply).gain <= 0;
    if (isSafe) chosen.push({ index, ply });
  }
  return chosen
    .sort((a, b) => a.index - b.index)
    .map(({ index, ply }) => question(spotAt(analysed, index), ply, true, whySafe(ply)));
}

/** Safe moves from the same game, then the one that was not, and then its punishment, played by the player. */
export const safety: Recipe = async (makings) => {
  const { facts, spot, uci, reply, longest } = makings;
  const loss = mainLoss(facts);
  if (!loss || !isPlayable(loss, longest)) return undefined;
  const opponent = capitalise(facts.played.after.turn);
  const prompt = `Show why: play ${opponent}'s ${loss.line.mates ? 'way to mate' : 'reply'}.`;
  const punishment = stepsAlong(after(spot, uci), loss.line, 'punish', prompt);
  return [
    ...(await safeMoves(makings)),
    question(spot, facts.played, false, ''),
    ...punishment.map((step, index) => (index === 0 ? { ...step, solution: reply ?? undefined } : step)),
  ];
};
