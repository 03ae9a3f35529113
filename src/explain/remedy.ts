import { cappedCp } from '../chess/score.ts';
import { attackersOf, nameAt } from './board.ts';
import type { Reason } from './causes/entry.ts';
import type { Consequence } from './consequences.ts';
import { gainOf, isEnPrise } from './exchange.ts';
import type { Facts } from './facts.ts';
import { makePly, sanOfPly } from './ply.ts';
import { purposeOf } from './purpose.ts';
import { prizeSquare } from './spoils.ts';
import { deviceOf, isMate, mateInWords, tacticInWords } from './telling.ts';

const STANDINGS = [
  { from: 500, words: 'keeps a winning position' },
  { from: 80, words: 'keeps the advantage' },
  { from: -80, words: 'keeps the game level' },
];

/** How the better move meets the reply, to follow that move: "stops Nc7+". */
function answerTo({ best, reply, played }: Facts, loss: Consequence | undefined): string | undefined {
  const [[better], [blow]] = [best.plies, reply.plies];
  if (!better || !blow || better.after.isCheck()) return undefined;
  const { before, after, move } = better;
  if (move.to === blow.move.from) return `takes ${nameAt(before, move.to)} first`;
  const device = loss && deviceOf(loss);
  if (device?.index === 0 && device.targets.includes(move.from))
    return `gets ${nameAt(before, move.from)} out of the way`;
  // A reply that only the move played makes possible needs no stopping.
  if (!after.isLegal(blow.move) || blow.move.to === played.move.to || blow.move.to === move.to) return undefined;
  const isCovered = attackersOf(after, blow.move.to, before.turn).has(move.to);
  const isStopped = isCovered && gainOf(makePly(after, blow.move)) < Math.min(0, gainOf(blow));
  return isStopped ? `stops ${sanOfPly(blow)}` : undefined;
}

/** Where both moves take the same piece out of danger, that is not what makes one of them better. */
function ownPurpose({ best, played, previous }: Facts): string | undefined {
  const isSamePiece = best.plies[0]?.move.from === played.move.from && !isEnPrise(played.after, played.move.to);
  return purposeOf(best.plies, previous, isSamePiece ? 'attack' : 'all');
}

/** The last sentence of a reason that is about the refutation. */
export function betterInWords(facts: Facts, { remedy, claim }: Reason): string | undefined {
  const { best, missed, step, played } = facts;
  const [better] = best.plies;
  if (!better) return undefined;
  const san = sanOfPly(better);
  if (missed && isMate(missed))
    return `${san} ${better.after.isCheckmate() ? 'is mate' : `leads to ${mateInWords(missed)}`}.`;
  if (missed) return `Better was ${tacticInWords(missed)}.`;
  if (remedy) return `${san} ${remedy}.`;
  const [answer, purpose] = [answerTo(facts, claim), ownPurpose(facts)];
  if (answer) return `${san} was better: it ${answer}.`;
  const prize = claim && !isMate(claim) ? prizeSquare(claim.line) : undefined;
  const isSpared = claim && (isMate(claim) || prize === undefined || !facts.lostAnyway.includes(prize));
  if (isSpared) return `${san} avoids ${isMate(claim) ? 'the mate' : 'that'}${purpose ? `, and ${purpose}` : ''}.`;
  if (purpose) return `${san} was better: it ${purpose}.`;
  if (better.move.from === played.move.from) return `The ${better.role} was better placed after ${san}.`;
  return `${san} was better: it ${STANDINGS.find(({ from }) => cappedCp(step.before) >= from)?.words ?? 'holds out longer'}.`;
}
