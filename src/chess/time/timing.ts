import { COLORS } from 'chessops/types';
import { type ByColor, byColor, type Color, type Game } from '../game.ts';
import { isBroadcast, siteOf } from '../origin.ts';
import { mostLeftAfter, type SideClock, secondsSpentOn } from './clock.ts';
import { parseControl, SURELY_SECONDS } from './control-tag.ts';
import { type Speed, speedNamedIn, speedOfClock } from './speed.ts';

type Tags = Game['tags'];

/** Why the time of a game is not simply what its tag says. */
type TimeDoubt = 'notUnderstood' | 'unitUnknown' | 'takenAsMinutes' | 'readingsDisagree';

/** The one model of a game's time. */
export interface Timing {
  speed: Speed;
  /** Null for a daily game, and where it is not certain. */
  clock: ByColor<SideClock | null>;
  doubt?: TimeDoubt;
}

/** Seconds left after one of a side's moves. */
export interface ClockReading {
  move: number;
  left: number;
}

/** Whose move a ply is, and its number. */
export function turnsOf(fen: string | null): (ply: number) => { color: Color; move: number } {
  const [, turn, , , , number] = fen?.split(' ') ?? [];
  const first = (Number(number ?? 1) - 1) * 2 + (turn === 'b' ? 1 : 0);
  return (ply) => ({ color: (first + ply) % 2 === 0 ? 'white' : 'black', move: ((first + ply) >> 1) + 1 });
}

function readingsOf({ fen, clocks }: Pick<Game, 'fen' | 'clocks'>): ByColor<ClockReading[]> {
  const [readings, turnAt] = [byColor((): ClockReading[] => []), turnsOf(fen)];
  for (const [ply, left] of clocks?.entries() ?? []) {
    const { color, move } = turnAt(ply);
    if (left !== null) readings[color].push({ move, left });
  }
  return readings;
}

/** No site has a game of fewer seconds, so such a tag was typed by hand. */
const LEAST_ON_A_SITE = 10;
const SERVERS = /\b(?:FICS|freechess|Internet Chess Club|ICC|playchess)\b/i;

/** Which a bare tag means, where the readings do not say. Undefined if people play both. */
function likelyUnit({ initial, increment, later }: SideClock, tags: Tags): 'seconds' | 'minutes' | undefined {
  const isByProgram = !Number.isInteger(increment) || tags.WhiteType === 'program';
  if (initial >= SURELY_SECONDS || isByProgram) return 'seconds';
  if (siteOf(tags) || SERVERS.test(tags.Site ?? ''))
    return initial > 0 && initial < LEAST_ON_A_SITE ? 'minutes' : 'seconds';
  if (isBroadcast(tags) || later || increment >= 30 || (initial > 0 && initial <= 25 && increment >= 2))
    return 'minutes';
  // `2:00` is as often two hours.
  return initial % 60 === 0 && increment <= 2 && !tags.TimeControl?.includes(':') ? 'seconds' : undefined;
}

export interface Meanings {
  /** The likelier first. */
  clocks: SideClock[];
  /** The one to take without readings. */
  likely?: SideClock;
  /** What one side spends the other gains, which no `SideClock` describes. */
  isHourglass?: boolean;
  isUntimed?: boolean;
}

/** The clocks that a side's tag can mean. */
export function meaningsOf(tags: Tags, color: Color): Meanings | 'daily' {
  const control = parseControl(
    tags[color === 'white' ? 'WhiteTimeControl' : 'BlackTimeControl'] ?? tags.TimeControl ?? '',
  );
  if (control === 'daily') return control;
  if (!control || control === 'untimed') return { clocks: [], isUntimed: control === 'untimed' };
  const { clock, inMinutes, isHourglass } = control;
  if (isHourglass) return { clocks: [], likely: clock, isHourglass };
  if (!inMinutes || clock.initial > SURELY_SECONDS) return { clocks: [clock], likely: clock };
  const unit = likelyUnit(clock, tags);
  if (unit === 'minutes') return { clocks: [inMinutes, clock], likely: inMinutes };
  return { clocks: [clock, inMinutes], likely: unit && clock };
}

/** Lichess takes away the increment, and half the time unless the increment was most of it. */
const berserked = ({ initial, increment }: SideClock): SideClock => ({
  initial: initial < 40 * increment ? initial : initial / 2,
  increment: 0,
  isBerserk: true,
});

const wentBerserk = (tags: Tags, color: Color): boolean =>
  /^(?:true|yes|1)$/i.test(tags[color === 'white' ? 'WhiteBerserk' : 'BlackBerserk'] ?? '');

/** Boards add the increment before the first move as well as after it, and an opponent can give time. */
const SPARE_SECONDS = 15;
/** Even a player who comes late has this share left after the first moves. */
const [LEAST_SHARE, FIRST_MOVES] = [0.2, 2];

/** Whether a side's first reading can be of this clock. */
export const startsAs = (clock: SideClock, { move, left }: ClockReading): boolean =>
  left <= mostLeftAfter(clock, move) + clock.increment + (clock.delay ?? 0) + SPARE_SECONDS &&
  (move > FIRST_MOVES || left >= LEAST_SHARE * clock.initial);

/** An arbiter may add time once or twice. More gains show an increment that the tag does not have. */
const MOST_GAINS = 2;

function runsAs(clock: SideClock, readings: readonly ClockReading[]): boolean {
  const gains = readings.filter(({ move, left }, index) => {
    const last = readings[index - 1];
    return last?.move === move - 1 && secondsSpentOn(clock, move, last.left, left) === null;
  });
  return gains.length <= MOST_GAINS;
}

/** In so many moves, a side with an increment makes at least one in less time than that. */
const MOVES_TO_SHOW_INCREMENT = 15;

/** A berserk that left the starting time whole shows only in a clock that never rises. */
const showsNoIncrement = (clock: SideClock, tags: Tags, readings: readonly ClockReading[]): boolean =>
  berserked(clock).initial === clock.initial &&
  /\b(?:arena|tournament)\b/i.test(tags.Event ?? '') &&
  readings.length >= MOVES_TO_SHOW_INCREMENT &&
  readings.every(({ left }, index) => left <= (readings[index - 1]?.left ?? left));

/** Null if the readings are of another clock. */
export function asReallyHad(
  clock: SideClock,
  tags: Tags,
  color: Color,
  readings: readonly ClockReading[],
): SideClock | null {
  const [first] = readings;
  const site = siteOf(tags);
  // On Lichess no time runs before a side's first move, so that reading is the starting time.
  const start = first?.move === 1 && site !== 'chesscom' ? first.left : undefined;
  const showsHalf = start !== undefined && clock.initial > 0 && Math.abs(start - clock.initial / 2) < 1;
  if (showsHalf) {
    const half = { initial: clock.initial / 2, increment: 0 };
    // With time odds the increment stays.
    if (!runsAs(half, readings)) return { ...clock, initial: half.initial };
    return site === 'lichess' || wentBerserk(tags, color) ? { ...half, isBerserk: true } : half;
  }
  if (wentBerserk(tags, color) || (site === 'lichess' && showsNoIncrement(clock, tags, readings)))
    return berserked(clock);
  if (!first) return clock;
  if (startsAs(clock, first)) return site || runsAs(clock, readings) ? clock : null;
  return site === 'lichess' && start !== undefined ? { ...clock, initial: Math.round(start) } : null;
}

const NO_CLOCKS = { white: null, black: null };

function isDaily(tags: Tags, named: Speed | undefined): boolean {
  if (tags.TimeControl === '-' && siteOf(tags) === 'lichess') return (named ?? 'daily') === 'daily';
  return named === 'daily';
}

/** Without a tag, a long first reading still rules out the faster speeds. */
function speedOfReadings({ white: [first] }: ByColor<ClockReading[]>, tags: Tags): Speed {
  const speed = first && speedOfClock({ initial: first.left, increment: 0 }, siteOf(tags));
  return speed === 'classical' ? speed : 'unknown';
}

/** The tag, checked against the game's own readings. */
export function timingOf(game: Pick<Game, 'tags' | 'fen' | 'clocks'>): Timing {
  const { tags } = game;
  const named = speedNamedIn(tags);
  const white = meaningsOf(tags, 'white');
  const black = tags.WhiteTimeControl === tags.BlackTimeControl ? white : meaningsOf(tags, 'black');
  if (white === 'daily' || black === 'daily' || isDaily(tags, named)) return { speed: 'daily', clock: NO_CLOCKS };
  const [meanings, readings] = [{ white, black }, readingsOf(game)];
  const unknown = (doubt?: TimeDoubt): Timing => ({
    speed: named ?? speedOfReadings(readings, tags),
    clock: NO_CLOCKS,
    ...(doubt && { doubt }),
  });
  if (white.isHourglass && white.likely) return { speed: speedOfClock(white.likely, siteOf(tags)), clock: NO_CLOCKS };
  if (white.isUntimed) return unknown();
  if (white.clocks.length === 0) return unknown(/\d/.test(tags.TimeControl ?? '') ? 'notUnderstood' : undefined);

  // Both sides' tags are in one unit.
  const fitting = white.clocks.flatMap((clock, unit) => {
    const fits = (color: Color) => {
      const [tagged, first] = [meanings[color].clocks[unit], readings[color][0]];
      return tagged && first && startsAs(tagged, first);
    };
    return COLORS.some(fits) ? [clock] : [];
  });
  const tagged = fitting.length === 1 ? fitting[0] : white.likely;
  if (!tagged) return unknown('unitUnknown');
  const unit = white.clocks.indexOf(tagged);
  const clock = byColor((color) => {
    const own = meanings[color].clocks[unit];
    return own ? asReallyHad(own, tags, color, readings[color]) : null;
  });
  const isGuess =
    fitting.length !== 1 && tagged.initial > (white.clocks[1]?.initial ?? tagged.initial) && !isBroadcast(tags);
  const doubt = !clock.white || !clock.black ? 'readingsDisagree' : isGuess ? 'takenAsMinutes' : undefined;
  if (!clock.white && !clock.black && !siteOf(tags)) return unknown(doubt);
  const speed = (tags.TimeClass && named) || speedOfClock(tagged, siteOf(tags));
  return { speed, clock, ...(doubt && { doubt }) };
}

/** For each move. Null where a reading is missing, and for a first move, before which most clocks do not run. */
export function secondsSpent(game: Pick<Game, 'moves' | 'clocks' | 'tags' | 'fen'>): (number | null)[] {
  const { moves, clocks } = game;
  if (!clocks) return moves.map(() => null);
  const [{ clock }, turnAt] = [timingOf(game), turnsOf(game.fen)];
  return moves.map((_, ply) => {
    const { color, move } = turnAt(ply);
    const [before, after] = [clocks[ply - 2] ?? Number.NaN, clocks[ply] ?? Number.NaN];
    return secondsSpentOn(clock[color] ?? { initial: 0, increment: 0 }, move, before, after);
  });
}
