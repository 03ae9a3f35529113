import { opposite } from 'chessops/util';
import { at } from '../at.ts';
import type { Color } from '../chess/game.ts';
import { SHORT_OF_TIME_SHARE, secondsSpentOn, timeControlInWords } from '../chess/time/clock.ts';
import { allowanceOf, isAtOnce } from '../chess/time/speed.ts';
import { WINNING_CP, WON_CP } from '../explain/standing.ts';
import { groupedBy } from '../grouped.ts';
import type { Played, Side } from '../history/sides.ts';
import { minutesAndSeconds } from '../wording.ts';

export const QUICK_SECONDS = 3;

/** All that timing one side's move needs. */
export type Mover = Pick<Side, 'clock' | 'moves'>;

/** NaN where a reading is missing, or time was given. */
export const secondsSpent = ({ clock, moves }: Mover, ply: number): number =>
  (clock && secondsSpentOn(clock, moves.number(ply), moves.clock(ply - 2), moves.clock(ply))) ?? Number.NaN;

export const isTimed = (side: Side, ply: number): boolean => !Number.isNaN(secondsSpent(side, ply));

export const isShortOfTime = ({ clock, moves }: Mover, ply: number): boolean =>
  moves.clock(ply - 2) < SHORT_OF_TIME_SHARE * (clock?.initial ?? 0);

export const wasQuick = (side: Side, ply: number): boolean =>
  secondsSpent(side, ply) <= QUICK_SECONDS && !isShortOfTime(side, ply);

/** Undefined where the clocks do not show it. */
export function paceOf(side: Mover, ply: number): 'timeTrouble' | 'fast' | 'considered' | undefined {
  const spent = secondsSpent(side, ply);
  if (!side.clock || Number.isNaN(spent)) return undefined;
  if (isShortOfTime(side, ply)) return 'timeTrouble';
  return isAtOnce(side.clock, spent) ? 'fast' : 'considered';
}

/** In allowances: 30 seconds of a ten-minute game. */
const LONG = 2;

export const wasLongThink = (side: Side, ply: number): boolean =>
  side.clock !== null && secondsSpent(side, ply) >= LONG * allowanceOf(side.clock);

/** In points that people usually lose there. */
const [EASY, HARD] = [0.02, 0.06];

/** Little is lost in a decided game either, but that does not make its moves easy. */
export const isEasy = ({ moves }: Side, ply: number): boolean =>
  moves.usualLoss(ply) <= EASY && Math.abs(moves.before(ply)) < WINNING_CP;

export const isHard = ({ moves }: Side, ply: number): boolean => moves.usualLoss(ply) >= HARD && moves.isAlive(ply);

/** NaN without one. */
const lastReading = (moves: Side['moves'], color: Color): number =>
  moves.clock(moves.length - (moves.color(moves.length - 1) === color ? 1 : 2));

/** Nobody who is still at the board lets so much run out on one move, or a whole clock by such a move. */
const GONE = { share: 1 / 3, leastSeconds: 45, byMove: 8 };

function hasLeft({ game, moves }: Side, color: Color): boolean {
  const clock = game.clock[color];
  if (!clock) return game.speed === 'daily';
  const left = lastReading(moves, color);
  if (Number.isNaN(left)) return moves.number(moves.length) <= GONE.byMove;
  return left >= Math.max(GONE.leastSeconds, GONE.share * clock.initial);
}

/** Whether the clock decided a game or somebody left it, and who did. A flag in a lost position is neither. */
export function endingOnClock(side: Side): { how: 'clock' | 'gamesLeft'; by: Color } | null {
  const { moves, color, outcome } = side;
  if (outcome === null || (moves.ending !== 'time' && moves.ending !== 'abandoned')) return null;
  const by = outcome === 'draw' ? moves.color(moves.length) : outcome === 'loss' ? color : opposite(color);
  if (moves.ending === 'abandoned' || hasLeft(side, by)) return { how: 'gamesLeft', by };
  const score = moves.score(moves.length, by);
  return (outcome === 'draw' ? score >= WON_CP : score > -WON_CP) ? { how: 'clock', by } : null;
}

/** When the game ended. NaN without a reading. */
export function secondsLeft({ moves, color, outcome }: Side): number {
  if (moves.ending === 'time' && outcome === 'loss') return 0;
  return lastReading(moves, color);
}

interface Both<Value> {
  own: Value;
  opponents: Value;
}

/** Of one time control, since seconds of different ones cannot be averaged. */
export interface ClockUse {
  /** The most played one, as `3+2`. */
  timeControl: string;
  games: number;
  /** Mean seconds left after each move and spent on it, in the games that got so far. */
  byMove: { number: number; games: number; left: Both<number>; spent: Both<number> }[];
  /** Median seconds left at the end of a loss. */
  leftInLosses: Both<number | null>;
  summary: string;
}

/** A move that fewer games reach is left off the chart. */
const [LEAST_GAMES, LEAST_SHARE] = [3, 0.05];
const LAST_MOVE = 80;
const TOLD_MOVE = 25;

const known = (values: readonly number[]): number[] => values.filter((value) => !Number.isNaN(value));

function leftInLosses(sides: readonly Side[]): number | null {
  const left = known(sides.filter(({ outcome }) => outcome === 'loss').map(secondsLeft)).sort((a, b) => a - b);
  return left.length === 0 ? null : Math.round(at(left, left.length >> 1));
}

/** A mean for each move number up to `LAST_MOVE`, of the values that are known. */
class MeansByMove {
  readonly #sums = new Float64Array(LAST_MOVE + 1);
  readonly #counts = new Uint32Array(LAST_MOVE + 1);

  add(number: number, value: number): void {
    if (Number.isNaN(value)) return;
    this.#sums[number] = (this.#sums[number] ?? 0) + value;
    this.#counts[number] = (this.#counts[number] ?? 0) + 1;
  }

  count(number: number): number {
    return at(this.#counts, number);
  }

  rounded(number: number): number {
    return Math.round(10 * (at(this.#sums, number) / (this.count(number) || 1))) / 10;
  }
}

/** A move counts only once both sides have made it. */
function secondsByMove(sides: readonly Side[]): { left: MeansByMove; spent: MeansByMove } {
  const [left, spent] = [new MeansByMove(), new MeansByMove()];
  for (const side of sides) {
    const { moves, color } = side;
    const last = Math.min(LAST_MOVE, moves.length >> 1);
    for (let number = 1, ply = moves.firstPlyOf(color); number <= last; number++, ply += 2) {
      left.add(number, moves.clock(ply));
      spent.add(number, secondsSpent(side, ply));
    }
  }
  return { left, spent };
}

/** Null without enough games that have clock times. */
export function clockUseOf({ own, opponents, person }: Played): ClockUse | null {
  const controlOf = ({ clock, moves }: Side) =>
    clock && moves.length > 1 && moves.number(0) === 1 && !Number.isNaN(moves.clock(1))
      ? timeControlInWords(clock)
      : undefined;
  const [commonest] = [...groupedBy(own, controlOf)].sort(([, a], [, b]) => b.length - a.length);
  if (!commonest) return null;
  const [timeControl, played] = commonest;
  const sides = { own: played, opponents: opponents.filter((side) => controlOf(side) === timeControl) };
  const games = played.length;
  const byMove: ClockUse['byMove'] = [];
  const seconds = { own: secondsByMove(sides.own), opponents: secondsByMove(sides.opponents) };
  for (let number = 1; number <= LAST_MOVE; number++) {
    const reached = seconds.own.left.count(number);
    if (reached < Math.max(LEAST_GAMES, LEAST_SHARE * games)) break;
    const both = (what: 'left' | 'spent') => ({
      own: seconds.own[what].rounded(number),
      opponents: seconds.opponents[what].rounded(number),
    });
    byMove.push({ number, games: reached, left: both('left'), spent: both('spent') });
  }
  const told = byMove[TOLD_MOVE - 1] ?? byMove.at(-1);
  if (!told) return null;
  const inLosses = { own: leftInLosses(sides.own), opponents: leftInLosses(sides.opponents) };
  const { you, your, own: their } = person;
  const [ours, theirs] = [told.left.own, told.left.opponents].map(minutesAndSeconds);
  const sentences = [
    `In ${timeControl} games ${you} had ${ours} left after move ${told.number} on average, and ${their} opponents ${theirs}.`,
    inLosses.own === null || inLosses.opponents === null
      ? []
      : `A typical loss ended with ${minutesAndSeconds(inLosses.own)} on ${your} clock, and an opponent's with ${minutesAndSeconds(inLosses.opponents)}.`,
  ];
  return { timeControl, games, byMove, leftInLosses: inLosses, summary: sentences.flat().join(' ') };
}
