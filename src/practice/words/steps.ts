// What each step of a card asks, and what is said of a safe move.

import { at } from '../../at.ts';
import { numberedLine, sanLine, turnOf } from '../../chess/notation.ts';
import { openingAt } from '../../chess/opening.ts';
import { startPosition } from '../../chess/position.ts';
import { manAt, VALUES } from '../../explain/board.ts';
import type { Person } from '../../explain/person.ts';
import { numberedPly, type Ply, plyOf, sanOfPly } from '../../explain/ply.ts';
import { nameOf } from '../../explain/words/tactics.ts';
import { capitalise, count, figure } from '../../wording.ts';
import { type Card, type CardStep, isMoveStep, type MoveStep, type Spot, type ThinkStep } from '../card.ts';
import { ENDGAMES, endgameStartingAt } from '../endgames/course.ts';
import { MOVES_TO_DRAW } from '../endgames/play.ts';
import { MOVES_TO_HOLD } from '../kinds/play-out.ts';
import { riskIn } from '../kinds/safety.ts';
import { taskOf } from '../lesson.ts';
import { after, lastMoveOf, positionOf, replayTo } from '../search.ts';

const moverOf = ({ before }: Ply): string => capitalise(before.turn);

/** The moves to mate, if the last of a tactic's steps gives it. */
function mateIn(steps: readonly CardStep[]): number | undefined {
  const last = at(steps, steps.length - 1);
  return isMoveStep(last) && positionOf(after(last, at(last.answers, 0))).isCheckmate() ? steps.length : undefined;
}

/** For a step after the first, in a tactic or a win that is played out. `rest` begins with it. */
export function promptToGoOn(step: MoveStep, rest: readonly CardStep[]): string {
  const [reply, { held }] = [lastMoveOf(step), step];
  if (held?.goal) {
    const standing =
      held.goal === 'win' ? 'Still winning' : `Still a draw, after ${held.moves} of ${MOVES_TO_DRAW} moves`;
    return `${moverOf(reply)} plays ${sanOfPly(reply)}. ${standing}.`;
  }
  if (held) {
    const standing = held.isClear ? 'Still winning' : 'Still ahead, but only just';
    const sofar = held.moves < MOVES_TO_HOLD ? `, after ${held.moves} of ${MOVES_TO_HOLD} moves` : '';
    return `${moverOf(reply)} plays ${sanOfPly(reply)}. ${standing}${sofar}.`;
  }
  const [answered, mate] = [`${moverOf(reply)} answers ${sanOfPly(reply)}.`, mateIn(rest)];
  if (mate) return `${answered} Now mate in ${mate}.`;
  return rest.length === 1 ? `${answered} Now collect for ${capitalise(reply.after.turn)}.` : `${answered} Keep going.`;
}

/** The moves since the step before, where an error among them was played for the player. */
function passedOver({ fen, moves }: Spot, previous: Spot | undefined): string | undefined {
  const from = previous ? previous.moves.length + 1 : 0;
  if (moves.length - from < 2) return undefined;
  const start = positionOf({ fen, moves: moves.slice(0, from) });
  return `The game went ${numberedLine(turnOf(start), sanLine(start, moves.slice(from, -1))).join(' ')}.`;
}

/** It gives no warning of the habit: in a game there is none either. */
function promptInLine(steps: readonly CardStep[], step: MoveStep, person: Person): string {
  const [previous, { met }] = [steps[steps.indexOf(step) - 1], step];
  if (previous?.ask === 'better') {
    const reply = lastMoveOf(step);
    return `${moverOf(reply)} takes with ${sanOfPly(reply)}. Show the point.`;
  }
  // Not the game's own name, which may be that of the very move to be unlearnt.
  const { positions } = replayTo(steps.find(({ ask }) => ask === 'better') ?? step);
  const opening = positions.map(openingAt).findLast(Boolean);
  const task =
    step.ask === 'set' ? `Play ${person.your} usual line${opening ? `: ${opening.name}` : ''}.` : 'Find a good move.';
  return [
    passedOver(step, previous),
    met && `Opponents played ${numberedPly(lastMoveOf(step))} in ${figure(met.games)} of ${count(met.of, 'game')}.`,
    previous ? 'Go on.' : task,
  ]
    .filter(Boolean)
    .join(' ');
}

function promptToRecall(step: MoveStep, { your }: Person): string {
  const [opening, position] = [replayTo(step).positions.map(openingAt).findLast(Boolean), positionOf(step)];
  const reply = step.moves.length > 0 && lastMoveOf(step);
  return [
    opening && `${opening.name}.`,
    reply && `${moverOf(reply)} plays ${numberedPly(reply)}.`,
    step.recall?.isMain
      ? `What is ${your} ${reply ? 'move' : 'first move as White'}?`
      : `This time play ${your} second choice, ${sanOfPly(plyOf(position, at(step.answers, 0)))}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function endgameTask(fen: string): string {
  const [name, { board }] = [endgameStartingAt(fen), startPosition(fen)];
  if (name && ENDGAMES[name].goal === 'draw') return 'Hold the draw against the best play.';
  return board.pawn.isEmpty() ? 'Give mate against the best defence.' : 'Win against the best defence.';
}

export function promptOf({ kind, steps, fen, question = '' }: Card, index: number, person: Person): string {
  const [step, rest] = [at(steps, index), steps.slice(index)];
  const position = positionOf(step);
  const side = capitalise(position.turn);
  if (step.ask === 'safe')
    return `${side} wants to play ${sanOfPly(plyOf(position, step.uci))}. Picture it on the board, and look at every capture and check.`;
  if (step.ask === 'think')
    return `${side} to move. Does this position deserve a long think, or will any natural move do?`;
  if (step.ask === 'quick') return `${side} to move. Any move that is no mistake will do.`;
  if (kind === 'moment' && step.ask === 'better') return `Take the time now, and find a good move for ${side}.`;
  if (kind === 'endgame') return `${side} to play. ${endgameTask(fen)}`;
  if (kind === 'recall') return promptToRecall(step, person);
  if (kind === 'line') return promptInLine(steps, step, person);
  if (steps[index - 1]?.ask === step.ask) return promptToGoOn(step, rest);
  if (kind === 'playOut')
    return `${side} is winning. Give mate, or keep the win for ${MOVES_TO_HOLD} moves against an opponent of the same level.`;
  if (kind === 'threat')
    return step.ask === 'punish'
      ? `If ${side} could move again, what would it be? Play that move.`
      : `Now deal with it: find a good move for ${side}.`;
  const mate = mateIn(rest);
  if (kind === 'safety')
    return `Show what is wrong with ${sanOfPly(lastMoveOf(step))}: play ${side}'s ${mate ? 'way to mate' : 'reply'}.`;
  if (kind === 'better' && step.error)
    return `${person.You} played ${numberedPly(plyOf(position, step.error.uci))}. Find something better.`;
  if (question || step.ask !== 'gain') return taskOf({ fen, question });
  if (mate) return `${side} to play and mate in ${mate}.`;
  return step.winsOnlyPawn ? `${side} to play and win a pawn.` : `${side} to play and win material.`;
}

export function whySafe(ply: Ply): string {
  const [opponent, risk] = [capitalise(ply.after.turn), riskIn(ply)];
  if (!risk) return `${opponent} has no capture that wins anything.`;
  const { capture, recapture, isTrade } = risk;
  if (isTrade && ply.captured && VALUES[ply.captured] >= VALUES[ply.role])
    return `The trade loses nothing. ${opponent} can take back with ${sanOfPly(capture)}, but has given a ${ply.captured} for the ${ply.role}.`;
  const name = capitalise(nameOf(manAt(ply.after, capture.move.to)));
  if (!recapture) return `${name} is attacked, but ${opponent} wins nothing by taking it.`;
  return `Nothing can be won. ${name} is attacked, but ${nameOf(manAt(capture.after, recapture.move.from))} defends it: ${sanOfPly(capture)} is met by ${sanOfPly(recapture)}.`;
}

export const SIGNS: Record<NonNullable<ThinkStep['sign']>, string> = {
  mate: 'There is a mate to be found.',
  gain: 'There is a chance to win something.',
  threat: 'There is a threat that must be met.',
};
