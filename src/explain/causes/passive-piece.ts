import type { Square } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import { capitalise, count } from '../../wording.ts';
import { mobilityAt, mobilityOf, officersOf } from '../activity.ts';
import { isEnPrise } from '../exchange.ts';
import { type Facts, ownAt } from '../facts.ts';
import { isCastling, type Ply, sanOfPly } from '../ply.ts';
import { byContrast, type Contrast } from './contrast.ts';
import type { CauseEntry, Reason } from './entry.ts';

/** In squares that pieces can go to: for one piece, and for all of a side's some moves later. */
const [LEAST_CHANGE, MOST_SHUT_IN, LEAST_LASTING_CHANGE] = [3, 3, 8];

interface Change {
  origin: Square;
  was: number;
  now: number;
}

/** What a move does to the scope of each of the mover's pieces, the largest loss first. */
function changesBy(ply: Ply): Change[] {
  const { before, after, move } = ply;
  if (isCastling(ply) || move.promotion) return [];
  return [...officersOf(before, before.turn)]
    .map((origin) => ({
      origin,
      was: mobilityAt(before, origin),
      now: mobilityAt(after, origin === move.from ? move.to : origin),
    }))
    .sort((a, b) => a.now - a.was - (b.now - b.was));
}

function shutIn(facts: Facts, { reply }: Contrast): Reason | undefined {
  const { before, after, move } = facts.played;
  const change = changesBy(facts.played).find(
    ({ origin, was, now }) => !before.board.queen.has(origin) && now <= MOST_SHUT_IN && was - now >= LEAST_CHANGE,
  );
  if (!change) return undefined;
  const square = change.origin === move.from ? move.to : change.origin;
  const scope = change.now === 0 ? 'no safe move' : `at most ${count(change.now, 'square')} to go to`;
  const text = `This shuts in ${ownAt(facts, after, square)}, which is left with ${scope}.`;
  return { text, gist: `shut in the ${after.board.getRole(square)}`, about: 'refutation', shown: [reply] };
}

function leftIdle(facts: Facts, { better }: Contrast): Reason | undefined {
  const change = changesBy(better).at(-1);
  if (!change || better.captured || change.now - change.was < Math.max(LEAST_CHANGE, change.was / 2)) return undefined;
  const { origin } = change;
  const isHelpedAnyway = changesBy(facts.played).some((other) => other.origin === origin && other.now > other.was + 1);
  if (isHelpedAnyway) return undefined;
  const [role, isMoved] = [better.before.board.getRole(origin), origin === facts.played.move.from];
  const fault = isMoved
    ? `This is a passive square for ${facts.whose} ${role}`
    : `This leaves ${ownAt(facts, better.before, origin)} passive`;
  const remedy = origin === better.move.from ? 'puts it where it covers much more of the board' : 'opens a line for it';
  return {
    text: `${fault}. ${sanOfPly(better)} ${remedy}.`,
    gist: `left the ${role} passive`,
    about: 'better',
    shown: [better],
  };
}

/** An attacked piece had a choice of squares, and took one with less scope. */
function retreatedBadly(facts: Facts, { better, mover }: Contrast): Reason | undefined {
  const { before, after, move, role, captured } = facts.played;
  const isFlight =
    better.move.from === move.from && officersOf(before, mover).has(move.from) && isEnPrise(before, move.from);
  if (!isFlight || captured || better.captured) return undefined;
  const loss = mobilityAt(better.after, better.move.to) - mobilityAt(after, move.to);
  if (loss < LEAST_CHANGE || mobilityOf(better.after, mover) - mobilityOf(after, mover) < LEAST_CHANGE)
    return undefined;
  const text = `${capitalise(facts.whose)} ${role} had to move, but ${makeSquare(move.to)} is a passive square for it. After ${sanOfPly(better)} it covers more of the board.`;
  return { text, gist: `put the ${role} on a passive square`, about: 'better', shown: [better] };
}

export const passivePiece: CauseEntry<'passivePiece'> = {
  name: 'passivePiece',
  isQuiet: true,
  title: 'Left a piece out of play',
  advice: 'When nothing is urgent, find your worst piece and give it a better square.',
  detect: byContrast((facts, contrast) => {
    const { outcome, mover } = contrast;
    const isLasting = mobilityOf(outcome.best, mover) - mobilityOf(outcome.played, mover) >= LEAST_LASTING_CHANGE;
    const lasting = isLasting ? (shutIn(facts, contrast) ?? leftIdle(facts, contrast)) : undefined;
    return lasting ?? retreatedBadly(facts, contrast);
  }),
};
