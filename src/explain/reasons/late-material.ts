// Material that one line comes out ahead by, too late or too loosely to be called a tactic.

import type { Color, Role, Square } from 'chessops/types';
import { at } from '../../at.ts';
import { LABEL_RULES } from '../../grading/labels.ts';
import { manAt, materialLead, targetsOf, VALUES } from '../board.ts';
import { gainOf, withExchangeFinished } from '../exchange.ts';
import { filesApart } from '../pawns.ts';
import { LEAST_PIECE_GAIN } from '../play-out.ts';
import { isRecapture, originOf, type Ply, victimOf, worthOf } from '../ply.ts';

import { balanceFor, type Course, calmIn, faded, HORIZON, type Upshot } from './course.ts';

/** What each side has taken, with the even trades struck out. The dearest come first. */
function tally(plies: readonly Ply[], side: Color): { won: Ply[]; paid: Role[] } {
  const dearness = ({ captured }: Ply) => VALUES[captured ?? 'pawn'];
  const captures = plies.filter(({ captured }) => captured).sort((a, b) => dearness(b) - dearness(a));
  const [won, paid]: [Ply[], Role[]] = [captures.filter(({ before }) => before.turn === side), []];
  for (const lost of captures.filter(({ before }) => before.turn !== side)) {
    const equals = won.filter((ply) => dearness(ply) === dearness(lost));
    const traded = equals.find(({ move }) => move.to === lost.move.to) ?? equals[0];
    if (traded) won.splice(won.indexOf(traded), 1);
    else paid.push(lost.captured ?? 'pawn');
  }
  return { won, paid };
}

/** In centipawns. Material that hardly moves the score has been paid for in some other way. */
const A_PAWN = { weight: 85, leastLoss: 35 };
const LEAST_GAIN = 0.75;
/** In plies. A piece that is given up later than this, or at little cost, is as likely a sacrifice as a loss. */
const LATE = 5;

export function materialUpshot({ side, previous, loss, ...lines }: Course): Upshot | undefined {
  const [line, other] = [withExchangeFinished(lines.line), withExchangeFinished(lines.other)];
  // Taking back is no gain.
  const recapture = [line, other].map((plies) => at(plies, 0)).find((ply) => isRecapture(ply, previous));
  const owed = recapture ? balanceFor([recapture], side) : 0;
  const balances = (plies: readonly Ply[]) =>
    calmIn(plies, HORIZON.material, 2).map((index) => ({
      index,
      gain: balanceFor(plies.slice(0, index + 1), side) - owed,
    }));
  const [here, there] = [balances(line), balances(other)];
  const lasting = here.map(({ index }, step) => ({
    index,
    gain: Math.min(...here.slice(step).map(({ gain }) => gain)),
  }));
  const otherwise = Math.max(0, there.at(-1)?.gain ?? Number.POSITIVE_INFINITY);
  const first = lasting.find(({ gain }) => gain - otherwise >= LEAST_GAIN);
  const point =
    first && (lasting.find(({ gain, index }) => gain > first.gain + 1 && index <= first.index + 4) ?? first);
  if (!point || point.gain !== here.find(({ index }) => index === point.index)?.gain) return undefined;
  const gain = point.gain - otherwise;
  const plies = line.slice(0, line.slice(0, point.index + 1).findLastIndex((ply) => worthOf(ply) > 0) + 1);
  const [ply, start] = [plies.at(-1), at(line, 0).before];
  const given = plies.findLastIndex(
    (each, index) => index > 0 && each.before.turn !== side && gainOf(each) <= -LEAST_PIECE_GAIN,
  );
  const isSacrifice = given >= LATE || (given > 0 && loss < LABEL_RULES.blunder.from);
  if (!ply || isSacrifice || gain * A_PAWN.leastLoss > loss) return undefined;
  const told = { side, ply, weight: faded(A_PAWN.weight * Math.min(Math.max(1, gain), 2.5), plies, 0.88) };
  const queens = plies.find(
    ({ move, before }, index) => move.promotion && before.turn === side && line[index + 1]?.move.to !== move.to,
  );
  if (queens) return { ...told, kind: 'promotion', ply: queens };
  const { won, paid } = tally(plies.slice(Number(isRecapture(at(line, 0), previous))), side);
  const lostToo = other
    .slice(0, HORIZON.material)
    .flatMap(({ captured }, index) => (captured ? originOf(other, index, -1) : []));
  const originIn = (capture: Ply) => originOf(plies, plies.indexOf(capture), -1);
  const isNews = (origin: Square) => !(otherwise > 0 ? lostToo : lostToo.slice(0, 1)).includes(origin);
  const extra = won.find((each) => isNews(originIn(each)));
  if (!extra || plies.some(({ move }) => move.promotion)) return undefined;
  // A pawn that falls late, and that neither first move went for, is one of many things that might happen.
  const isAimedAt = plies
    .slice(0, 4)
    .some(
      ({ before, after, move }, index) =>
        before.turn === side && targetsOf(after, move.to).has(originOf(plies, plies.indexOf(extra), index)),
    );
  const isOffered = plies.indexOf(extra) > 1 && plies[plies.indexOf(extra) - 1]?.move.to === extra.move.to;
  if (
    extra.captured === 'pawn' &&
    ((plies.indexOf(extra) > 4 && !isAimedAt) || (isOffered && !plies[plies.indexOf(extra) - 1]?.captured))
  )
    return undefined;
  return {
    ...told,
    kind: 'material',
    prize: start.board.has(originIn(extra)) ? manAt(start, originIn(extra)) : manAt(extra.before, victimOf(extra)),
    won: won.map(({ captured }) => captured ?? 'pawn'),
    paid,
    isPlain:
      filesApart(originIn(extra), extra.move.to) === 0 &&
      plies.filter(({ captured, before }) => captured === extra.captured && before.turn === side).length === 1,
    isRegained: paid.length === 0 && materialLead(ply.after, side) === 0,
  };
}
