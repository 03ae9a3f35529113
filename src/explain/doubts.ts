import { passed } from '../chess/position.ts';
import type { Consequence, Consequences } from './consequences.ts';
import { gainOf } from './exchange.ts';
import type { Lines } from './lines.ts';
import { takesPiece, uciOf } from './ply.ts';
import { isMate } from './telling.ts';

/** A piece that is simply taken needs no engine to believe it, and a mate that the engine has found is proved. */
function isPlain(found: Consequence | null): boolean {
  const [first] = found?.line.plies ?? [];
  return found !== null && (isMate(found) || (takesPiece(first) && gainOf(first) > 0));
}

/** Whether a longer search could give an error a reason, or take away a false one. */
export const isInDoubt = ({ allowed, missed }: Consequences): boolean => !isPlain(allowed) && !isPlain(missed);

/** The first move of the refutation, if it was there to be played before the error and the board alone cannot judge it. */
export function threatToAsk({ played, reply }: Lines, { allowed }: Consequences): string | undefined {
  const [first] = reply.plies;
  if (!allowed || !first || played.before.isCheck() || first.after.isCheckmate()) return undefined;
  const isObvious = first.move.to === played.move.to || (allowed.line.plies.length === 1 && gainOf(first) > 0);
  return !isObvious && passed(played.before).isLegal(first.move) ? uciOf(first) : undefined;
}
