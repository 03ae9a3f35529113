import { passed } from '../chess/position.ts';
import { type Consequences, weightOf } from './consequences.ts';
import { gainOf } from './exchange.ts';
import type { Lines } from './lines.ts';
import { uciOf } from './ply.ts';

/** Whether an error has a reason that no longer search could better. */
export function isSettled({ allowed, missed }: Consequences): boolean {
  const [lead] = [allowed, missed].toSorted((a, b) => weightOf(b) - weightOf(a));
  return lead?.isSure === true;
}

/** The first move of the refutation, if it was there to be played before the error and the board alone cannot judge it. */
export function threatToAsk({ played, reply }: Lines, { allowed }: Consequences): string | undefined {
  const [first] = reply.plies;
  if (!allowed || !first || played.before.isCheck() || first.after.isCheckmate()) return undefined;
  const isObvious = first.move.to === played.move.to || (allowed.line.plies.length === 1 && gainOf(first) > 0);
  return !isObvious && passed(played.before).isLegal(first.move) ? uciOf(first) : undefined;
}
