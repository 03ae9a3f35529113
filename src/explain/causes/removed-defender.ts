import { between } from 'chessops/attacks';
import { capitalise } from '../../wording.ts';
import { attackersOf, nameAt, pinsAgainst, valueAt } from '../board.ts';
import { type Facts, ownAt } from '../facts.ts';
import type { CauseEntry } from './entry.ts';
import { type Taking, takenReason, takingOf } from './taken.ts';

/** The job that the moved piece gave up, or got in the way of. */
function jobOf(facts: Facts, { capture, victim }: Taking): { cause: string; gist: string } | undefined {
  const { before, after, move } = facts.played;
  const [mover, prey] = [capitalise(ownAt(facts, before, move.from)), nameAt(after, victim)];
  const taker = capture.move.from;
  const lost = attackersOf(before, victim, before.turn).diff(attackersOf(after, victim, before.turn));
  const stillDefends = attackersOf(after, victim, before.turn).has(move.to);
  const isPinning = [...before.board[after.turn]]
    .filter((behind) => valueAt(before, behind) > valueAt(before, victim))
    .flatMap((behind) => pinsAgainst(before, behind, after.turn))
    .some(({ pinner, pinned }) => pinner === move.from && pinned === taker);
  if (isPinning) {
    const cause = `${mover} was pinning ${nameAt(before, taker)}, which is now free to take ${prey}`;
    return { cause, gist: `let go of a pin and lost the ${capture.captured}` };
  }
  if (between(taker, victim).has(move.from)) {
    const cause = `${mover} stood between ${nameAt(after, taker)} and ${ownAt(facts, after, victim)}, and this opens the line`;
    return { cause, gist: `opened a line to ${prey}` };
  }
  if (lost.has(move.from) && !stillDefends)
    return {
      cause: `${mover} was defending ${prey}, and this moves it away`,
      gist: `took a defender from ${prey}`,
    };
  const blocked = [...lost].find((defender) => between(defender, victim).has(move.to));
  if (blocked === undefined) return undefined;
  const cause = `This cuts off ${ownAt(facts, before, blocked)}, which was defending ${prey}`;
  return { cause, gist: `cut off the defender of ${prey}` };
}

export const removedDefender: CauseEntry<'removedDefender'> = {
  name: 'removedDefender',
  title: 'Took away a defender or a pin',
  family: 'hanging',
  habit: 'Moving a piece that was guarding another',
  advice: 'Before you move a piece, ask what job it is doing: what it defends, blocks or pins.',
  detect(facts) {
    const taking = takingOf(facts);
    const job = taking && taking.victim !== facts.played.move.to ? jobOf(facts, taking) : undefined;
    if (!taking || !job) return undefined;
    // "It" could be any of the pieces just named.
    return takenReason({ ...taking, subject: undefined }, job.cause, job.gist);
  },
};
