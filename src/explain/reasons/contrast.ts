// The move played beside the better one. What is told of either line is something that the other lacks.

import { makeUci } from 'chessops/util';
import { at } from '../../at.ts';
import { PASS } from '../../chess/check.ts';
import type { Color } from '../../chess/game.ts';
import { legalMoves } from '../../chess/position.ts';
import { cappedCp, leadOf } from '../../chess/score.ts';
import { LABEL_RULES } from '../../grading/labels.ts';
import { once } from '../../once.ts';
import { isMate } from '../consequence.ts';
import { immunityOf } from '../defences.ts';
import { gainOf } from '../exchange.ts';
import type { Facts } from '../facts.ts';
import { everyOther, type Ply, uciOf } from '../ply.ts';
import { type Purpose, purposesOf } from '../purpose.ts';
import { WINNING_CP } from '../standing.ts';
import { threatAfter } from '../threats.ts';
import type { Course, Upshot } from './course.ts';
import type { Stroke } from './reason.ts';
import { isAlike, upshotsOf } from './upshot.ts';

/** One of the two lines, for the side that starts it. */
export interface Attempt {
  plies: readonly Ply[];
  /** That side's first few moves here, and in the other line. */
  moves: Ply[];
  otherwise: Ply[];
  /** What its first or second move does. It may ask the engine. */
  stroke(move: number): Stroke | undefined;
  /** Whether a new search, after its second move, finds that to be no blunder. */
  isSound(): boolean;
  /** What it leads to. It may ask the engine. */
  upshot(): Upshot | undefined;
  /** Whether a check shows that much of the loss hangs on its first move, since no other would do nearly as well. */
  isKey(): boolean;
}

export interface Contrast {
  facts: Facts;
  mover: Color;
  opponent: Color;
  better: Ply;
  reply: Ply;
  /** The opponent's play after the error, and the mover's in its place. */
  theirs: Attempt;
  own: Attempt;
  /** Whether the move scores differently from passing. If not, the fault lies in what it leaves undone. */
  doesHarm(): boolean;
}

/** Further on, a line says little of its first move. */
const MOVES_COMPARED = 3;
/** Of the loss. */
const LEAST_HARM = 0.3;

export const DUTIES: Purpose['kind'][] = ['escapes', 'defends', 'blocksCheck', 'unpins'];
export const FORCING: Purpose['kind'][] = [
  'threatens',
  'traps',
  'pins',
  'pilesUp',
  'skewers',
  'uncovers',
  'attacks',
  'drives',
  'endsCastling',
];

export const does = (
  stroke: Stroke | undefined,
  ...kinds: Purpose['kind'][]
): stroke is Stroke & { purposes: [Purpose] } => stroke?.purposes.some(({ kind }) => kinds.includes(kind)) ?? false;

export const threatensMate = (stroke: Stroke | undefined): boolean =>
  stroke?.purposes.some((purpose) => purpose.kind === 'threatens' && isMate(purpose.threat)) ?? false;

export const isAmong = ({ move }: Ply, plies: readonly Ply[]): boolean =>
  plies.some((other) => other.move.from === move.from && other.move.to === move.to);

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
  return {
    ply,
    // Only the mover's own choice is explained by what it saves.
    purposes: path.length > 1 ? purposes.filter(({ kind }) => !DUTIES.includes(kind)) : purposes,
    failure: index === 0 ? immunityOf(experiments, before, line) : undefined,
  };
}

/** In centipawns, and as a share of the loss. */
const LEAST_MARGIN = { cp: 40, share: 0.3 };

function isKeyMove({ experiments, step, played }: Facts, before: readonly Ply[], first: Ply): boolean {
  const others = legalMoves(first.before).filter((move) => makeUci(move) !== uciOf(first));
  const second = experiments.among(before, others)?.score;
  if (!second) return false;
  const [was, is, otherwise] = [cappedCp(step.before), cappedCp(step.after), leadOf(step.color, second)];
  return (
    (before.includes(played) ? otherwise - is : was - otherwise) >=
    Math.max(LEAST_MARGIN.cp, LEAST_MARGIN.share * (was - is))
  );
}

/** In plies. The end of an engine's line is much less sure than its start. */
const PLIES = { sure: 4, told: 8 };
/** What the better line gains in position is less often the point than what the reply gains. */
const MISSED_ASSET = 0.65;

/** What comes late in a line counts only if a new search, from its middle, leads there too. */
function lastingIn({ experiments, isChecked, step }: Facts, course: Course): Upshot | undefined {
  const start = course.line.slice(0, PLIES.sure - 1);
  const again = once(() => {
    const onward = experiments.after(...start);
    return onward ? upshotsOf({ ...course, line: [...start, ...onward.plies] }) : [];
  });
  const found = upshotsOf(course).find((upshot) => {
    // A sacrifice that the engine happens to decline has not won what it took.
    if (isChecked && upshot.kind === 'material' && gainOf(upshot.ply) < 0) return false;
    const index = course.line.indexOf(upshot.ply);
    const isForced = index < PLIES.sure || upshot.kind === 'hunt';
    return isForced || (index < PLIES.told && (!isChecked || again().some((each) => isAlike(each, upshot))));
  });
  return found && 'asset' in found && found.side === step.color
    ? { ...found, weight: MISSED_ASSET * found.weight }
    : found;
}

export function contrastOf(facts: Facts): Contrast | undefined {
  const { played, previous, reply, best, step, experiments } = facts;
  const [better, answer] = [best.plies[0], reply.plies[0]];
  if (!better || !answer) return undefined;
  const loss = cappedCp(step.before) - cappedCp(step.after);
  const first = (plies: readonly Ply[]) => everyOther(plies).slice(0, MOVES_COMPARED);
  const attempt = (before: readonly Ply[], plies: readonly Ply[], other: readonly Ply[]): Attempt => {
    const strokes = [0, 2].map((index) => once(() => strokeIn(facts, before, plies, index)));
    const side = at(plies, 0).before.turn;
    const promised = side === step.color ? cappedCp(step.before) : -cappedCp(step.after);
    // What a side gets is no matter if it is lost all the same.
    const isLost = promised <= -WINNING_CP;
    return {
      plies,
      moves: first(plies),
      // A move that is taken at once in the other line has not been played there to any effect.
      otherwise: first(other.slice(before.length)).filter(
        (ply) => ply.captured || other[other.indexOf(ply) + 1]?.move.to !== ply.move.to,
      ),
      stroke: (move) => strokes[move]?.(),
      isSound() {
        const score = experiments.after(...before, ...plies.slice(0, 3))?.score;
        return !score || promised - leadOf(side, score) < LABEL_RULES.blunder.from;
      },
      upshot: once(() =>
        isLost ? undefined : lastingIn(facts, { side, line: [...before, ...plies], other, previous, loss }),
      ),
      isKey: once(() => isKeyMove(facts, before, at(plies, 0))),
    };
  };
  return {
    facts,
    mover: played.before.turn,
    opponent: played.after.turn,
    better,
    reply: answer,
    theirs: attempt([played], reply.plies, best.plies),
    own: attempt([], best.plies, [played, ...reply.plies]),
    doesHarm() {
      const idle = experiments.after(PASS)?.score;
      return !idle || Math.abs(leadOf(step.color, idle) - cappedCp(step.after)) >= LEAST_HARM * loss;
    },
  };
}
