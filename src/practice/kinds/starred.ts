import { at } from '../../at.ts';
import { epdOf, startPosition } from '../../chess/position.ts';
import { consequence } from '../../explain/consequence.ts';
import { playOut } from '../../explain/play-out.ts';
import { pliesOf } from '../../explain/ply.ts';
import { isMate, mateAndMoves, tacticInWords } from '../../explain/tactic-words.ts';
import { mateFor } from '../../explain/variation.ts';
import { SHORT_MATE } from '../../grading/loss.ts';
import type { Card, MoveStep, Spot } from '../card.ts';
import { type Star, taskOf } from '../lesson.ts';
import type { Recommended } from '../recommended.ts';
import { bestAt, NODES, positionOf, type Search, tryAt } from '../search.ts';
import { goalOf, isOnlyAnswer, isPlayable, stepsAlong } from './tactic.ts';

type Parts = Pick<Card, 'card' | 'kind' | 'fen' | 'side' | 'steps' | 'reason' | 'note' | 'best'>;

const SHOWN_PLIES = 9;

/** A lesson's position: the coach's own move, a tactic if it has one clear answer, or else any good move. */
export async function starredCard(star: Star, spot: Spot, recommended: Recommended, search: Search): Promise<Parts> {
  const [{ fen, question, note, answer }, position] = [star, startPosition(star.fen)];
  const solution = await bestAt(spot, NODES.solve, search);
  const best = answer ? [answer, ...((await tryAt(spot, answer, solution, search)).reply?.line ?? [])] : solution.line;
  const [plies, last] = [pliesOf(position, best), spot.moves.at(-1)];
  const previous = last ? pliesOf(positionOf({ ...spot, moves: spot.moves.slice(0, -1) }), [last])[0] : undefined;
  const found = consequence(playOut(plies, previous), mateFor(position.turn, solution), solution.nodes);
  const gain = found?.isSure && best[0] === solution.line[0] ? found : undefined;
  const reason = gain ? `There is ${isMate(gain) ? mateAndMoves(gain, plies[0]) : tacticInWords(gain)}.` : '';
  const parts = { card: epdOf(position), fen, side: position.turn, best: best.slice(0, SHOWN_PLIES), reason, note };
  if (gain && isPlayable(gain, SHORT_MATE) && (await isOnlyAnswer(spot, at(plies, 0), solution, search))) {
    const steps = stepsAlong(spot, gain.line, 'gain', question ? taskOf(star) : goalOf(gain.line));
    return {
      ...parts,
      kind: 'tactic',
      steps: steps.map((step, index) => (index === 0 ? { ...step, solution } : step)),
    };
  }
  const step: MoveStep = {
    ...spot,
    ask: answer ? 'set' : 'better',
    prompt: taskOf(star),
    answers: answer ? [answer] : [...new Set([at(best, 0), ...recommended(position)])],
    solution,
  };
  return { ...parts, kind: 'tactic', steps: [step] };
}
