import { between } from 'chessops/attacks';
import { capitalise } from '../../wording.ts';
import { attackersOf, nameAt } from '../board.ts';
import { isEnPrise, newTargets } from '../exchange.ts';
import { type Facts, ownAt } from '../facts.ts';
import type { CauseEntry, Reason } from './entry.ts';
import { type Taking, takenReason, takingOf } from './taken.ts';

function remedyFor({ best }: Facts, { victim, capture }: Taking): string | undefined {
  const [better] = best.plies;
  if (!better) return undefined;
  const { after, move, captured, before } = better;
  if (move.to === capture.move.from) return 'takes the attacker';
  if (move.from === victim) {
    if (!captured) return isEnPrise(after, move.to) ? undefined : 'moves it to safety';
    return before.board.has(move.to) ? `takes ${nameAt(before, move.to)} with it first` : undefined;
  }
  if (after.isCheck() || isEnPrise(after, victim)) return undefined;
  if (between(capture.move.from, victim).has(move.to)) return 'blocks the attack';
  return attackersOf(after, victim, before.turn)
    .diff(attackersOf(before, victim, before.turn))
    .nonEmpty()
    ? 'defends it'
    : undefined;
}

/** What the move did instead of saving the piece. */
function responseTo({ played }: Facts, { victim }: Taking): string {
  const { before, after } = played;
  const hasNewDefender = attackersOf(after, victim, before.turn).diff(attackersOf(before, victim, before.turn));
  const [target] = newTargets(played).filter((square) => !after.board.pawn.has(square));
  if (hasNewDefender.has(played.move.to) && !attackersOf(before, victim, before.turn).has(played.move.from))
    return 'defending it is not enough';
  if (target === undefined || after.isCheck() || isEnPrise(after, played.move.to)) return 'this leaves it there';
  return `the counter-attack on ${nameAt(after, target)} fails`;
}

function leftAttacked(facts: Facts, taking: Taking): Reason | undefined {
  const { before, move } = facts.played;
  const { capture, victim } = taking;
  const wasAttacked = attackersOf(before, victim, capture.before.turn).has(capture.move.from);
  if (victim === move.to || !wasAttacked || !isEnPrise(before, victim)) return undefined;
  const attack = `${capitalise(ownAt(facts, before, victim))} was attacked by ${nameAt(before, capture.move.from)}`;
  const response = responseTo(facts, taking);
  // Once a second piece has been named, "it" could be either.
  const told = response.includes(' on ') ? { ...taking, subject: undefined } : taking;
  return {
    ...takenReason(told, `${attack}, and ${response}`, `left the ${capture.captured} to be taken`),
    remedy: remedyFor(facts, taking),
  };
}

export const ignoredThreat: CauseEntry<'ignoredThreat'> = {
  name: 'ignoredThreat',
  title: 'Ignored a threat',
  family: 'hanging',
  habit: 'Leaving a piece or pawn hanging when it was attacked',
  advice: "After each of your opponent's moves, ask what they would take if it were their turn again.",
  detect(facts) {
    const taking = takingOf(facts);
    return taking && leftAttacked(facts, taking);
  },
};
