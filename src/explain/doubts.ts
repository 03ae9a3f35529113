// What the lines of an error leave open, for the engine to be asked.

import { passed } from '../chess/position.ts';
import type { Consequences } from './compare.ts';
import { weightOf } from './consequence.ts';
import { gainOf } from './exchange.ts';
import type { Lines } from './lines.ts';
import { uciOf, worthOf } from './ply.ts';
import type { Variation } from './variation.ts';

type Known = Lines & Consequences;

/** A shorter line shows too little to explain anything. */
const LEAST_PLIES = 4;

export const isCutShort = ({ plies }: Variation): boolean =>
  plies.length < LEAST_PLIES && plies.at(-1)?.after.isEnd() === false;

/** Whether an error has a reason that no longer search could better. */
export function hasSureReason({ allowed, missed }: Consequences): boolean {
  const [lead] = [allowed, missed].toSorted((a, b) => weightOf(b) - weightOf(a));
  return lead?.isSure === true;
}

/** The line seems to win something, or takes something for nothing and then seems to give it back. */
export function needsChecking(known: Known, side: 'reply' | 'better'): boolean {
  const { played, reply, best, allowed, missed } = known;
  const [found, [first], owed] = side === 'reply' ? [allowed, reply.plies, worthOf(played)] : [missed, best.plies, 0];
  if (found) return !found.isSure && !hasSureReason(known);
  return first !== undefined && !allowed && !missed && first.move.to !== played.move.to && gainOf(first) > owed;
}

/** The first move of the refutation, if it was there to be played before the error and the board alone cannot judge it. */
export function threatToAsk({ played, reply, allowed }: Known): string | undefined {
  const [first] = reply.plies;
  if (!allowed?.isSure || !first || played.before.isCheck() || first.after.isCheckmate()) return undefined;
  const isObvious = first.move.to === played.move.to || (allowed.line.plies.length === 1 && gainOf(first) > 0);
  return !isObvious && passed(played.before).isLegal(first.move) ? uciOf(first) : undefined;
}
