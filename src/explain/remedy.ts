import { cappedCp } from '../chess/score.ts';
import { attackersOf, nameAt } from './board.ts';
import type { Reason } from './causes/entry.ts';
import type { Consequence } from './consequence.ts';
import { gainOf, isEnPrise } from './exchange.ts';
import type { Facts } from './facts.ts';
import { isRecapture, makePly, originOf, type Ply, sanOfPly } from './ply.ts';
import { capturing, purposeOf } from './purpose.ts';
import { prizeSquare } from './spoils.ts';
import { isMate, keyMoveOf, mateInWords, tacticInWords } from './tactic-words.ts';

const STANDINGS = [
  { from: 500, words: 'keeps a winning position' },
  { from: 80, words: 'keeps the advantage' },
  { from: -80, words: 'keeps the game level' },
];

/** Whether a reply could still be played after the better move, but would now just lose material. */
export function isStoppedBy(reply: Ply, { after, move }: Ply): boolean {
  if (after.isCheck() || reply.move.to === move.to || !after.isLegal(reply.move)) return false;
  return gainOf(makePly(after, reply.move)) < Math.min(0, gainOf(reply));
}

/** How the better move meets the reply, to follow that move: "stops Nc7+". */
function answerTo({ best, reply, played }: Facts, loss: Consequence | undefined): string | undefined {
  const [[better], [blow]] = [best.plies, reply.plies];
  if (!better || !blow || better.after.isCheck()) return undefined;
  const { before, after, move } = better;
  if (move.to === blow.move.from) return `${capturing(better)} first`;
  const keyMove = loss && keyMoveOf(loss);
  if (keyMove?.index === 0 && keyMove.targets.includes(move.from))
    return `gets ${nameAt(before, move.from)} out of the way`;
  const isCovered = attackersOf(after, blow.move.to, before.turn).has(move.to) && blow.move.to !== played.move.to;
  return isCovered && isStoppedBy(blow, better) ? `stops ${sanOfPly(blow)}` : undefined;
}

/** Where both moves take the same piece out of danger, or meet a check, that is not what makes one of them better. */
function ownPurpose({ best, played, previous }: Facts): string | undefined {
  const isSamePiece = best.plies[0]?.move.from === played.move.from && !isEnPrise(played.after, played.move.to);
  return purposeOf(
    best.plies,
    previous,
    isSamePiece || (played.before.isCheck() && played.role !== 'king') ? 'attack' : 'all',
  );
}

/** What the better move spares the player, where the best line does not lose the same thing. */
function benefitOf(facts: Facts, better: Ply, loss: Consequence): string | undefined {
  const prize = isMate(loss) ? undefined : prizeSquare(loss.line);
  if (prize !== undefined && facts.lostAnyway.includes(prize)) return undefined;
  const { plies } = facts.best;
  const isTaken = plies.some(
    ({ captured }, index) => index % 2 === 1 && captured && originOf(plies, index, -1) === prize,
  );
  const kept = prize !== undefined && !isTaken && better.before.board.getRole(prize);
  const benefit = kept ? `keeps the ${kept} safe` : `avoids ${isMate(loss) ? 'the mate' : 'that'}`;
  const besides = kept ? purposeOf(facts.best.plies, facts.previous, 'attack') : ownPurpose(facts);
  return besides ? `${benefit}, and ${besides}` : benefit;
}

/** Where there is nothing to say of the better move against the reply. What was `said` of the reply is not said again. */
function meritOf(facts: Facts, better: Ply, said: string): string {
  const [san, own] = [sanOfPly(better), ownPurpose(facts)];
  const purpose = own && said.includes(own) ? undefined : own;
  if (!purpose && better.move.from === facts.played.move.from && better.role !== 'pawn')
    return `The ${better.role} was better placed after ${san}.`;
  const standing = STANDINGS.find(({ from }) => cappedCp(facts.step.before) >= from)?.words ?? 'holds out longer';
  return `${san} was better: it ${purpose ?? standing}.`;
}

/** The last sentence of a reason that is about the refutation. */
export function betterInWords(facts: Facts, { remedy, claim, text }: Reason): string | undefined {
  const { best, missed } = facts;
  const [better] = best.plies;
  if (!better) return undefined;
  const san = sanOfPly(better);
  if (missed && isMate(missed))
    return `${san} ${better.after.isCheckmate() ? 'is mate' : `leads to ${mateInWords(missed)}`}.`;
  if (missed?.line.plies.length === 1 && isRecapture(better, facts.previous))
    return `Better was ${san}, which takes back the ${better.captured}.`;
  if (missed) return `Better was ${tacticInWords(missed)}.`;
  if (remedy) return `${san} ${remedy}.`;
  const answer = answerTo(facts, claim);
  if (answer) return `${san} was better: it ${answer}.`;
  const benefit = claim && benefitOf(facts, better, claim);
  return benefit ? `${san} ${benefit}.` : meritOf(facts, better, text);
}
