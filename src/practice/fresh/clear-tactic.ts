// Whether a position makes an exercise: one move wins, by a short line with a named idea, and no other move comes near.

import { at } from '../../at.ts';
import type { Continuation } from '../../chess/check.ts';
import { leadOf } from '../../chess/score.ts';
import type { Consequence } from '../../explain/consequence.ts';
import { cheapestCapture, gainOf } from '../../explain/exchange.ts';
import { keyMoveOf } from '../../explain/mechanism.ts';
import { LEAST_PIECE_GAIN } from '../../explain/play-out.ts';
import { isRecapture, uciOf } from '../../explain/ply.ts';
import type { Spot } from '../card.ts';
import { gainIn } from '../kinds/tactic.ts';
import { after, positionOf, rootOf, type Search } from '../search.ts';
import { type Exercise, tacticOf } from './exercises.ts';
import { type Idea, ideaOf } from './ideas.ts';

/** In centipawns: the least that the answer has, the most that any other move has, and the least between the two. */
export interface Margins {
  least: number;
  others: number;
  gap: number;
}

/** A deeper search sees more in every winning move, so a position must clear the bar with room to spare. */
export const TO_PICK: Margins = { least: 250, others: 80, gap: 300 };
/** The first move has gained something already, so a second best later move may keep more. */
const TO_GO_ON: Margins = { least: 200, others: 300, gap: 250 };

/** For the first move of an exercise that ships. */
export const MINING_NODES = 400_000;

/** In plies, which is four moves. */
const LONGEST = 7;

/** Nothing else of the solver's is left to be taken that would undo the gain. */
function endsQuietly({ line: { plies, gain } }: Consequence): boolean {
  const { after: end, before, move } = at(plies, plies.length - 1);
  return [...end.board[before.turn].without(move.to)].every((square) => {
    const capture = cheapestCapture(end, square);
    return !capture || gain - gainOf(capture) >= LEAST_PIECE_GAIN;
  });
}

/** What is won in the end is what the idea aimed at. A pin may hold a defender instead. */
function winsItsTarget(tactic: Consequence, idea: Idea): boolean {
  const [targets, prize] = [keyMoveOf(tactic)?.mechanism.targets, tactic.line.plies.at(-1)?.captured];
  return !targets || ['hangingPiece', 'pin', 'promotion'].includes(idea) || targets.some(({ role }) => role === prize);
}

/** A card keeps no more than its solution, so those moves alone must show why it works. */
export function showsIdea(exercise: Exercise): boolean {
  const [{ idea }, tactic] = [exercise, tacticOf(exercise)];
  return tactic !== null && ideaOf(tactic) === idea && endsQuietly(tactic) && winsItsTarget(tactic, idea);
}

export function exerciseAlong(spot: Spot, best: Continuation): Exercise | undefined {
  const found = gainIn(spot, best);
  const [idea, first] = [found && ideaOf(found), found?.line.plies[0]];
  if (!found || !idea || !first || first.before.isCheck()) return undefined;
  const { plies, mates, gain, previous } = found.line;
  const wins = found.mateIn === null ? gain >= LEAST_PIECE_GAIN && !isRecapture(first, previous) : mates;
  const exercise = { ...spot, line: plies.map(uciOf), idea };
  return wins && plies.length <= LONGEST && showsIdea(exercise) ? exercise : undefined;
}

/** The best line, if it stands out by those margins. */
export async function onlyMove(
  spot: Spot,
  margins: Margins,
  nodes: number,
  search: Search,
): Promise<Continuation | undefined> {
  const { turn } = positionOf(spot);
  const lines = await search({ ...rootOf(spot), lines: 2, limit: { nodes } });
  const [best, second] = lines.map(({ score }) => leadOf(turn, score));
  if (best === undefined || second === undefined) return undefined;
  return best >= margins.least && second <= margins.others && best - second >= margins.gap ? at(lines, 0) : undefined;
}

/** Each later move gets a quarter of the nodes. Any mate will do at the end. */
export async function clearTactic(spot: Spot, nodes: number, search: Search): Promise<Exercise | undefined> {
  const best = await onlyMove(spot, TO_PICK, nodes, search);
  const exercise = best && exerciseAlong(spot, best);
  if (!exercise) return undefined;
  const { line } = exercise;
  for (let ply = 2; ply < line.length; ply += 2) {
    if (positionOf(after(spot, ...line.slice(0, ply + 1))).isCheckmate()) break;
    const next = await onlyMove(after(spot, ...line.slice(0, ply)), TO_GO_ON, nodes / 4, search);
    if (next?.line[0] !== line[ply]) return undefined;
  }
  return exercise;
}
