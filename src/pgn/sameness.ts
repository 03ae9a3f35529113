import { COLORS } from 'chessops/types';
import { type Color, type Game, nameKey } from '../chess/game.ts';
import { areSpellings } from '../chess/names.ts';
import type { Clock } from '../chess/time/clock.ts';
import { meaningsOf, timingOf } from '../chess/time/timing.ts';
import { DAY_MS, hasTime, momentOf } from '../day.ts';
import { readAgain } from './game.ts';
import { hasDay, type Identity, identityOf, TELLING_PLIES } from './identity.ts';
import type { TimeOfDay } from './times.ts';

/** Dates are `near` if they differ by no more than time zones can explain. */
type DateMatch = 'same' | 'near' | 'other';

const HOUR_MS = DAY_MS / 24;
/** One record may have the time of the first move, and another that of the last. */
const LONGEST_GAME_MS = 6 * HOUR_MS;
/** A day begins 14 hours before UTC's in the east, and ends 12 hours after it in the west. */
const [MOST_AHEAD_MS, MOST_BEHIND_MS] = [14 * HOUR_MS, 12 * HOUR_MS];

const fit = (a: string | null, b: string | null): boolean => !a || !b || a.startsWith(b) || b.startsWith(a);

const clockOf = ({ started, ended }: Identity): string => (started ? `start ${started.zone}` : `end ${ended?.zone}`);

/** Whether two records' dates can be of one game, when each may be in another time zone. */
function dateMatch(a: Identity, b: Identity): DateMatch {
  const [first, second] = [a.playedAt ?? '', b.playedAt ?? ''];
  if (fit(first, second)) return 'same';
  if (hasTime(first) && hasTime(second)) {
    if (clockOf(a) === clockOf(b)) return 'other';
    const gap = Math.abs(momentOf(first) - momentOf(second));
    // A game that runs past midnight may have the date of its start beside the time of its end.
    return gap <= LONGEST_GAME_MS ? 'same' : gap <= DAY_MS + LONGEST_GAME_MS ? 'near' : 'other';
  }
  if (a.isInUtc === b.isInUtc) return 'other';
  const [local, utc, when] = a.isInUtc ? [second, a, first] : [first, b, second];
  if (utc.localDate && fit(local, utc.localDate)) return 'same';
  if (!hasDay(a) || !hasDay(b)) return 'other';
  const gap = (hasTime(when) ? momentOf(when) : Date.parse(when) + DAY_MS / 2) - Date.parse(local);
  return gap >= -MOST_AHEAD_MS && gap <= DAY_MS + MOST_BEHIND_MS ? 'near' : 'other';
}

export type Sameness = 'same' | 'different' | 'unsure';

interface Copy extends Identity {
  game: Game;
}

/** A fact that one record lacks never sets two apart. */
const differ = <T>(a: T | null, b: T | null): boolean => a !== null && b !== null && a !== b;

/** Time zones are whole quarters of an hour apart. */
const ZONE_STEP = 15;

function timesDiffer(a: TimeOfDay | null, b: TimeOfDay | null): boolean {
  if (!a || !b) return false;
  const gap = a.minutes - b.minutes;
  return differ(a.seconds, b.seconds) || (a.zone === b.zone ? gap : gap % ZONE_STEP) !== 0;
}

const ratingsDiffer = (a: Copy, b: Copy): boolean => COLORS.some((color) => differ(a.ratings[color], b.ratings[color]));

const eventsDiffer = (a: Copy, b: Copy): boolean =>
  !(hasDay(a) && hasDay(b)) && differ(a.event && nameKey(a.event), b.event && nameKey(b.event));

/** Takes times that do not differ. Two games seldom begin or end at the same second. */
const areTimedAlike = (a: Copy, b: Copy): boolean =>
  (['started', 'ended'] as const).some((time) => [a, b].every((copy) => typeof copy[time]?.seconds === 'number'));

const roundsDiffer = (a: Copy, b: Copy): boolean => a.round.some((part, index) => differ(part, b.round[index] ?? null));

/** What a machine wrote, and no typist can have got wrong. A site's ratings change with every game. */
const recordsDiffer = (a: Copy, b: Copy): boolean =>
  differ(a.site, b.site) ||
  timesDiffer(a.started, b.started) ||
  timesDiffer(a.ended, b.ended) ||
  (a.site !== null && b.site !== null && ratingsDiffer(a, b));

/** Readings in hours and minutes are this much coarser than others. */
const COARSEST_SECONDS = 60;

/** Speeds would not do: two sites call one control by two names. */
function controlsDiffer(a: Copy, b: Copy): boolean {
  const meant = ({ game }: Copy) => (timingOf(game).speed === 'daily' ? 'daily' : meaningsOf(game.tags, 'white'));
  const [first, second] = [meant(a), meant(b)];
  if ([first, second].some((each) => each !== 'daily' && each.clocks.length === 0)) return false;
  if (first === 'daily' || second === 'daily') return first !== second;
  // A typist may leave the increment out, and a site never does.
  const incrementOf = ({ increment }: Clock, { site }: Copy) => increment || (site ? 0 : null);
  return !first.clocks.some((x) =>
    second.clocks.some((y) => x.initial === y.initial && !differ(incrementOf(x, a), incrementOf(y, b))),
  );
}

function readingsDiffer({ game: a }: Copy, { game: b }: Copy): boolean {
  const isCoarse = [a, b].some(
    ({ clocks }) => clocks?.every((left) => (left ?? 0) % COARSEST_SECONDS === 0) && (clocks[0] ?? 0) > 1200,
  );
  return (a.clocks ?? []).some((left, ply) => {
    const other = b.clocks?.[ply] ?? null;
    return left !== null && other !== null && Math.abs(left - other) > (isCoarse ? COARSEST_SECONDS : 1);
  });
}

const clocksDiffer = (a: Copy, b: Copy): boolean => controlsDiffer(a, b) || readingsDiffer(a, b);

/** From the weakest to the strongest. */
const NAME_MATCHES = ['other', 'unnamed', 'surname', 'near', 'same'] as const;
type NameMatch = (typeof NAME_MATCHES)[number];

function nameMatch(a: Copy, b: Copy, color: Color): NameMatch {
  const [first, second] = [a.players[color], b.players[color]];
  if (first.fideId && second.fideId) return first.fideId === second.fideId ? 'same' : 'other';
  if (nameKey(a.game[color]) === nameKey(b.game[color])) return 'same';
  if (!first.name || !second.name) return 'unnamed';
  // `kid_a` and `kid-a` are two accounts.
  const areHandles = a.site && b.site && first.name.exact && second.name.exact;
  if (areHandles || !areSpellings(first.name, second.name)) return 'other';
  return (first.name.exact === null) === (second.name.exact === null) ? 'near' : 'surname';
}

/** A game this long is never played twice, so what differs between its records may be a typist's slip. */
export const UNIQUE_PLIES = 40;
/** What an electronic board or a scoresheet may add or lose at the end. */
const LOOSE_PLIES = 2;

function ofEqualLines(a: Copy, b: Copy, names: NameMatch): Sameness {
  const isLong = a.game.moves.length >= TELLING_PLIES;
  const results = [a, b].map(({ game }) => (game.result === '*' ? null : game.result));
  const contradict = differ(results[0] ?? null, results[1] ?? null) || eventsDiffer(a, b) || clocksDiffer(a, b);
  if (isLong) return contradict ? 'unsure' : 'same';
  if (contradict || names === 'unnamed') return 'different';
  // One trap can catch two of a family on one day.
  const areNamesWeak = names === 'surname' || (names === 'near' && !(hasDay(a) && hasDay(b)));
  return ratingsDiffer(a, b) || areNamesWeak ? 'unsure' : 'same';
}

/** Its text goes on with a move that could not be read, so a corrected copy will be longer. */
function breaksOff({ game }: Copy): boolean {
  const read = readAgain(game);
  return 'game' in read && read.dropped !== undefined;
}

/** `part` stops before `whole` does. */
function ofPartAndWhole(part: Copy, whole: Copy, names: NameMatch): Sameness {
  const isLong = part.game.moves.length >= TELLING_PLIES;
  const areNamed = COLORS.every((color) => part.players[color].name && whole.players[color].name);
  // Without names, these are as likely two lines of a repertoire.
  if (!areNamed || clocksDiffer(part, whole) || (eventsDiffer(part, whole) && !isLong)) return 'different';
  const isClear = !eventsDiffer(part, whole) && (isLong || (names === 'same' && !ratingsDiffer(part, whole)));
  if (part.game.result === '*') return isClear ? 'same' : 'unsure';
  if (![part.game.result, '*'].includes(whole.game.result)) return 'different';
  if (!isLong) return isClear && breaksOff(part) ? 'same' : 'different';
  return isClear && whole.game.moves.length - part.game.moves.length <= LOOSE_PLIES ? 'same' : 'unsure';
}

/** Two scoresheets of one game can part at a misread move. */
function ofPartingLines(a: Copy, b: Copy, shared: number): Sameness {
  // On a site, two players may well repeat a long opening on one day.
  const isOneOccasion = [a, b].every((copy) => hasDay(copy) && (copy.round.length > 0 || copy.site === null));
  const isMostlyShared =
    a.game.moves.filter((move, ply) => move === b.game.moves[ply]).length >=
    0.9 * Math.max(a.game.moves.length, b.game.moves.length);
  const areNamed = [a, b].every(({ players }) => players.white.name && players.black.name);
  const isLike = (isOneOccasion && shared >= TELLING_PLIES) || (isMostlyShared && a.game.moves.length >= TELLING_PLIES);
  return isLike && areNamed && a.game.result === b.game.result && a.game.result !== '*' ? 'unsure' : 'different';
}

export function sharedPlies(a: Pick<Game, 'moves'>, b: Pick<Game, 'moves'>): number {
  const parting = a.moves.findIndex((move, ply) => move !== b.moves[ply]);
  return parting < 0 ? a.moves.length : parting;
}

/** Whether two records are of one game. The order of the two makes no difference. */
export function samenessOf(first: Game, second: Game): Sameness {
  if (first.fen !== second.fen) return 'different';
  const [shorter, longer] = first.moves.length <= second.moves.length ? [first, second] : [second, first];
  const [a, b] = [
    { ...identityOf(shorter), game: shorter },
    { ...identityOf(longer), game: longer },
  ];
  const shared = sharedPlies(shorter, longer);
  const [isStart, isEqual] = [shared === shorter.moves.length, shared === longer.moves.length];
  if (a.url && b.url) {
    // One address can head several games in a file made by hand.
    if (a.url !== b.url || !isStart) return 'different';
    return [first.result, second.result].includes('*') || first.result === second.result ? 'same' : 'unsure';
  }
  if (recordsDiffer(a, b)) return 'different';
  const matches = COLORS.map((color) => nameMatch(a, b, color));
  const names = NAME_MATCHES.find((match) => matches.includes(match)) ?? 'other';
  const dates = dateMatch(a, b);
  const slips = [names === 'other', dates === 'other', roundsDiffer(a, b)].filter(Boolean).length;
  if (slips > 0) {
    const sharesPlayer = matches.some((match) => match !== 'other' && match !== 'unnamed');
    return slips === 1 && isEqual && shared >= UNIQUE_PLIES && sharesPlayer && first.result === second.result
      ? 'unsure'
      : 'different';
  }
  if (!isStart) return ofPartingLines(a, b, shared);
  const sameness = isEqual ? ofEqualLines(a, b, names) : ofPartAndWhole(a, b, names);
  // A short game may have been played again on the next day.
  const isDayInDoubt = dates === 'near' && shared < TELLING_PLIES && !areTimedAlike(a, b);
  return sameness === 'same' && isDayInDoubt ? 'unsure' : sameness;
}
