import type { Chess } from 'chessops/chess';
import { makeUci } from 'chessops/util';
import { at } from '../../at.ts';
import { PASS } from '../../chess/check.ts';
import type { Color } from '../../chess/game.ts';
import { legalMoves } from '../../chess/position.ts';
import { cappedCp, seenBy } from '../../chess/score.ts';
import { once } from '../../once.ts';
import { isEnPrise, newTargets, withExchangeFinished } from '../exchange.ts';
import type { Facts } from '../facts.ts';
import { everyOther, type Ply, uciOf, worthOf } from '../ply.ts';
import { type Purpose, purposesOf } from '../purpose.ts';
import { threatAfter } from '../threats.ts';
import type { Reason, Stroke } from './reason.ts';

/** One of the two lines, for the side that starts it. */
export interface Attempt {
  plies: readonly Ply[];
  /** That side's first few moves here, and in the other line. */
  moves: Ply[];
  otherwise: Ply[];
  /** What one of those moves does. It may ask the engine. */
  stroke(move: number): Stroke | undefined;
  /** Whether a check shows that much of the loss hangs on its first move, since no other would do nearly as well. */
  isKey(): boolean;
  /** Its first move is not played in the other line, or a check shows it to be the key here all the same. */
  isNews(): boolean;
}

/** The move played beside the better one. A quiet cause is something in one line that the other lacks. */
export interface Contrast {
  facts: Facts;
  mover: Color;
  opponent: Color;
  better: Ply;
  reply: Ply;
  /** The opponent's play after the error, and the mover's in its place. */
  theirs: Attempt;
  own: Attempt;
  /** Where the two lines stand once the taking has stopped. */
  outcome: { played: Chess; best: Chess };
  /** In pawns: the material that the mover has gained by the last calm moment of each. */
  gained: { played: number; best: number };
  /** Whether the move scores differently from passing. If not, the fault lies in what it leaves undone. */
  doesHarm(): boolean;
}

export type QuietDetector = (contrast: Contrast) => Reason | undefined;

/** Further on, a line says little of its first move. */
const MOVES_COMPARED = 3;
/** Of the loss. */
const LEAST_HARM = 0.3;

function settled(plies: readonly Ply[], start: Ply): Chess {
  let end = Math.min(plies.length, 2 * MOVES_COMPARED);
  while (plies[end] && worthOf(plies[end] as Ply) > 0) end++;
  return (plies[end - 1] ?? start).after;
}

/** In plies. */
const SETTLED_BY = 12;

function gainedBy(line: readonly Ply[]): number {
  const plies = withExchangeFinished(line);
  const isCalm = (length: number) =>
    !plies[length - 1]?.after.isCheck() && plies.slice(length, length + 2).every((ply) => worthOf(ply) === 0);
  const lengths = plies.map((_, index) => index + 1).filter(isCalm);
  const length = lengths.find((each) => each >= SETTLED_BY - 4 && each <= SETTLED_BY + 2) ?? lengths.at(-1);
  return plies.slice(0, length).reduce((sum, ply, index) => sum + (index % 2 === 0 ? 1 : -1) * worthOf(ply), 0);
}

/** `before` are the moves that lead to the line from the position before the error. */
export function strokeIn(
  { experiments, previous }: Facts,
  before: readonly Ply[],
  line: readonly Ply[],
  index: number,
): Stroke | undefined {
  const [ply, answer] = [line[index], line[index + 1]];
  if (!ply) return undefined;
  const path = [...before, ...line.slice(0, index + 1)];
  const isTrade = ply.captured && answer?.move.to === ply.move.to;
  const threat = isTrade ? undefined : threatAfter(experiments, path);
  const purposes = purposesOf(line.slice(index), path.at(-2) ?? previous, threat);
  // Only the mover's own choice is explained by what it saves.
  return { ply, purposes: path.length > 1 ? purposes.filter(({ kind }) => !DUTIES.includes(kind)) : purposes };
}

/** In centipawns, and as a share of the loss. */
const LEAST_MARGIN = { cp: 40, share: 0.3 };

function isKeyMove({ experiments, step, played }: Facts, before: readonly Ply[], [first]: readonly Ply[]): boolean {
  if (!first) return false;
  const others = legalMoves(first.before).filter((move) => makeUci(move) !== uciOf(first));
  const second = experiments.among(before, others)?.score;
  if (!second) return false;
  const [was, is, otherwise] = [cappedCp(step.before), cappedCp(step.after), cappedCp(seenBy(step.color, second))];
  return (
    (before.includes(played) ? otherwise - is : was - otherwise) >=
    Math.max(LEAST_MARGIN.cp, LEAST_MARGIN.share * (was - is))
  );
}

export function contrastOf(facts: Facts): Contrast | undefined {
  const { played, reply, best, step, experiments } = facts;
  const [better, answer] = [best.plies[0], reply.plies[0]];
  if (!better || !answer) return undefined;
  const playedLine = [played, ...reply.plies];
  const first = (plies: readonly Ply[]) => everyOther(plies).slice(0, MOVES_COMPARED);
  const attempt = (before: readonly Ply[], plies: readonly Ply[], other: readonly Ply[]): Attempt => {
    const strokes = [0, 2, 4].map((index) => once(() => strokeIn(facts, before, plies, index)));
    const [otherwise, isKey] = [first(other), once(() => isKeyMove(facts, before, plies))];
    const isNews = () => !isAmong(at(plies, 0), otherwise.slice(0, 2)) || (before.length > 0 && isKey());
    return { plies, moves: first(plies), otherwise, stroke: (move) => strokes[move]?.(), isKey, isNews };
  };
  return {
    facts,
    mover: played.before.turn,
    opponent: played.after.turn,
    better,
    reply: answer,
    theirs: attempt([played], reply.plies, best.plies.slice(1)),
    own: attempt([], best.plies, playedLine),
    outcome: { played: settled(playedLine, played), best: settled(best.plies, better) },
    gained: { played: gainedBy(playedLine), best: gainedBy(best.plies) },
    doesHarm() {
      const idle = experiments.after(PASS)?.score;
      const [before, after] = [cappedCp(step.before), cappedCp(step.after)];
      return !idle || Math.abs(cappedCp(seenBy(step.color, idle)) - after) >= LEAST_HARM * (before - after);
    },
  };
}

/** A check or an attack, by a piece that cannot simply be taken. */
export const isThreat = (ply: Ply): boolean => newTargets(ply).length > 0 && !isEnPrise(ply.after, ply.move.to);

export const isAmong = ({ move }: Ply, plies: readonly Ply[]): boolean =>
  plies.some((other) => other.move.from === move.from && other.move.to === move.to);

export const DUTIES: Purpose['kind'][] = ['escapes', 'defends', 'blocksCheck'];
export const FORCING: Purpose['kind'][] = ['threatens', 'traps', 'pins', 'attacks', 'drives', 'endsCastling'];

export const does = (
  stroke: Stroke | undefined,
  ...kinds: Purpose['kind'][]
): stroke is Stroke & { purposes: [Purpose] } => stroke?.purposes.some(({ kind }) => kinds.includes(kind)) ?? false;

/** The weightiest first. */
const SEQUELS: Purpose['kind'][][] = [
  ['traps', 'threatens', 'pins', 'endsCastling'],
  ['outpost', 'seventhRank', 'makesPassed', 'opensKing', 'opensCentre', 'stripsKing', 'prepares', 'takes'],
  ['attacks', 'drives'],
];

export const WEIGHTY_SEQUELS = SEQUELS.slice(0, 2).flat();

/** The second move of a line, or the third, where it adds something to what the first does. */
export function sequelIn({ stroke, plies }: Pick<Attempt, 'stroke' | 'plies'>): Stroke | undefined {
  const foretold = (stroke(0)?.purposes ?? []).flatMap((purpose) =>
    purpose.kind === 'prepares'
      ? purpose.ply
      : purpose.kind === 'threatens'
        ? purpose.threat.line.plies.slice(0, 1)
        : [],
  );
  const isNews = (later: Stroke | undefined) => {
    const previous = later && plies[plies.indexOf(later.ply) - 1];
    // Taking back says nothing, and nor does taking what the other side has chosen to give.
    const isGiven = later?.ply.captured && (previous?.captured || previous?.move.to === later.ply.move.to);
    return later && !isGiven && !isAmong(later.ply, foretold);
  };
  const second = SEQUELS.findIndex((kinds) => does(stroke(1), ...kinds) && isNews(stroke(1)));
  if (second === 0 || second === 1) return stroke(1);
  return does(stroke(2), 'traps', 'outpost', 'seventhRank') && isNews(stroke(2))
    ? stroke(2)
    : second < 0
      ? undefined
      : stroke(1);
}

/** Some moves of a line, with the line as far as the last of them and its answer. */
export function telling(
  { plies }: Attempt,
  ...told: (Stroke | undefined | false)[]
): Pick<Reason, 'strokes' | 'shown'> {
  const strokes = told.filter((stroke): stroke is Stroke => Boolean(stroke && stroke.purposes.length > 0));
  const last = strokes.at(-1);
  return { strokes, shown: plies.slice(0, last ? plies.indexOf(last.ply) + 2 : 2) };
}
