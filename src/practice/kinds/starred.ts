import { at } from '../../at.ts';
import type { Continuation } from '../../chess/check.ts';
import { epdOf } from '../../chess/position.ts';
import { SHORT_MATE } from '../../grading/loss.ts';
import type { Card, MoveStep, Spot } from '../card.ts';
import type { Star } from '../lesson.ts';
import type { Recommended } from '../recommended.ts';
import { bestAt, NODES, positionOf, type Search, tryAt } from '../search.ts';
import { gainIn, isOnlyAnswer, isPlayable, tacticSteps } from './tactic.ts';

const SHOWN_PLIES = 9;

/** A lesson's position: the coach's own move, a tactic if it has one clear answer, or else any good move. */
export async function starredCard(
  { fen, question, note, answer }: Star,
  { spot, recommended, checked }: { spot: Spot; recommended: Recommended; checked?: Continuation },
  search: Search,
): Promise<Omit<Card, 'theme' | 'game' | 'owner' | 'played'>> {
  const [position, solution] = [positionOf(spot), checked ?? (await bestAt(spot, NODES.solve, search))];
  const best = answer ? [answer, ...((await tryAt(spot, answer, solution, search)).reply?.line ?? [])] : solution.line;
  const gain = best[0] === solution.line[0] ? gainIn(spot, solution) : undefined;
  const isTactic =
    gain && isPlayable(gain, SHORT_MATE) && (await isOnlyAnswer(spot, at(gain.line.plies, 0), solution, search));
  const answers = answer ? [answer] : [...new Set([at(best, 0), ...recommended(position)])];
  const step: MoveStep = { ...spot, ask: answer ? 'set' : 'better', answers, solution };
  return {
    card: epdOf(position),
    kind: 'tactic',
    fen,
    side: position.turn,
    steps: isTactic ? tacticSteps(spot, gain.line, { solution }) : [step],
    best: best.slice(0, SHOWN_PLIES),
    question,
    note,
  };
}

/** A position of the endgame course, to be played to its result. */
export async function endgameCard(
  { fen, note }: Star,
  search: Search,
): Promise<Omit<Card, 'theme' | 'owner' | 'played'>> {
  const spot = { fen, moves: [] };
  const [position, { line }] = [positionOf(spot), await bestAt(spot, NODES.solve, search)];
  const steps: MoveStep[] = [{ ...spot, ask: 'keep', answers: [at(line, 0)] }];
  return { card: epdOf(position), kind: 'endgame', fen, side: position.turn, game: null, steps, best: line, note };
}
