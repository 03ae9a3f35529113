import { makeSquare } from 'chessops/util';
import { attackersOf, nameAt } from './board.ts';
import type { Consequence } from './consequences.ts';
import { gainOf } from './exchange.ts';
import type { Facts } from './facts.ts';
import { makePly } from './ply.ts';
import { deviceOf } from './telling.ts';

/** How the better move meets the first move of a tactic, to follow that move: "guards c7". */
export function remedyAgainst({ best, reply, played }: Facts, loss: Consequence): string | undefined {
  const [[better], [blow]] = [best.plies, reply.plies];
  if (!better || !blow || better.after.isCheck()) return undefined;
  const { before, after, move } = better;
  if (move.to === blow.move.from) return `takes ${nameAt(before, move.to)} first`;
  const device = deviceOf(loss);
  if (device?.index === 0 && device.targets.includes(move.from) && move.from !== played.move.to)
    return `gets ${nameAt(before, move.from)} out of the way`;
  if (!after.isLegal(blow.move) || blow.move.to === played.move.to) return undefined;
  const guards =
    attackersOf(after, blow.move.to, before.turn).has(move.to) &&
    gainOf(makePly(after, blow.move)) < Math.min(0, gainOf(blow));
  return guards ? `guards ${makeSquare(blow.move.to)}` : undefined;
}
