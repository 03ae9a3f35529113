// Openings and repeated wrong moves in one list, by the points that they really lose.

import { at } from '../at.ts';
import type { Color } from '../chess/game.ts';
import { POINTS } from '../explain/deciding.ts';
import { mean } from '../grading/labels.ts';
import { groupedBy } from '../grouped.ts';
import { FIRST_ERROR } from '../history/digest-moves.ts';
import type { History } from '../history/history.ts';
import { Lists, type MoveRef } from '../history/lists.ts';
import { gameRef, type Played, playedIn, type Side } from '../history/sides.ts';
import { habitsOf, type SurveyedHabit } from '../openings/habits/habits.ts';
import { hasStopped } from '../openings/habits/recency.ts';
import { type TracedHabit, traceHabits } from '../openings/habits/trace.ts';
import { openingPliesOf } from '../openings/tree.ts';
import { median } from '../openings/verdicts.ts';
import { capitalise, withArticle } from '../wording.ts';
import { cappedGap, Standard } from './profile/gains.ts';

/** The move referred to is the wrong one, or the player's usual way into the opening. */
export interface SurveyedLeak extends MoveRef {
  /** A habit's, or that of an opening's list of games. */
  id: string;
  kind: 'opening' | 'habit';
  color: Color;
  /** An opening's family. */
  opening: string | null;
  games: number;
  list: string;
  /** Of those, the games with an error in the opening, and those with the move referred to. */
  errors: number;
  moveGames: number;
  /** The share of the points in them, and in the player's other games with that colour. Null without a finished game. */
  score: number | null;
  otherScore: number | null;
  /** The engine's median score when the opening was over, in centipawns from the player's side. */
  afterOpening: number | null;
  /** In all its games, against peers: what the wrong move gained, or the opening's moves beyond those of other games. */
  gained: number;
  /** An estimate of the points that it has lost. */
  points: number;
  isCurrent: boolean;
}

/** One of the player's games. */
interface Measured {
  side: Side;
  /** Its place among those of its colour. */
  place: number;
  /** The plies up to the end of the opening. */
  end: number;
  /** Null if it is unfinished: the points, and how many more that is than the ratings foretold. */
  points: number | null;
  surplus: number | null;
  /** For each ply. */
  gained: number[];
  /** By the player's moves in the opening. */
  total: number;
}

/** With so many games, results count as much as the moves do. One game's result is mostly decided later, and by luck. */
const EVEN_GAMES = 60;
/** What an opening's moves gain is drawn toward the average as if by so many games. One blunder must not make a leak. */
const PRIOR_GAMES = 15;
/** For an opening. In hundreds of games, a point or two less in a hundred adds up, and is still only luck. */
const LEAST = { games: 8, points: 1, pointsAGame: 0.03 };
const MOST_OPENINGS = 6;
const MOST_BEATEN = 3;
/** Of an opening's games. Its usual line goes on while so many do. */
const USUAL_SHARE = 0.6;

function measured(side: Side, place: number, standard: Standard): Measured {
  const { moves, color, outcome } = side;
  const end = openingPliesOf(moves);
  const [points, gained] = [outcome && POINTS[outcome], standard.gainsIn(side)?.gained ?? []];
  const total = gained.slice(0, end).reduce((sum, each, ply) => sum + (moves.color(ply) === color ? each : 0), 0);
  return {
    side,
    place,
    end,
    points,
    surplus: points === null ? null : points - 1 / (1 + 10 ** (cappedGap(side) / 400)),
    gained,
    total,
  };
}

/** Of the finished games among some. */
type Sums = Record<'games' | 'points' | 'surplus' | 'total', number>;

function sumsOf(some: readonly Measured[]): Sums {
  const finished = some.filter(({ points }) => points !== null);
  const sum = (field: 'points' | 'surplus' | 'total') => finished.reduce((all, game) => all + (game[field] ?? 0), 0);
  return { games: finished.length, points: sum('points'), surplus: sum('surplus'), total: sum('total') };
}

function hasEarlyError({ side: { moves, color }, end }: Measured): boolean {
  for (let ply = moves.firstPlyOf(color); ply < end; ply += 2)
    if (moves.label(ply) >= FIRST_ERROR && !moves.isDecided(ply)) return true;
  return false;
}

/** `all` is of the games with that colour. Without `gainedEach`, the openings of its games are set against the others'. */
function recordOf(games: readonly Measured[], all: Sums, gainedEach?: number) {
  const own = sumsOf(games);
  const others = all.games - own.games;
  const lead = (field: keyof Sums) =>
    own.games * others > 0 ? own[field] / own.games - (all[field] - own[field]) / others : 0;
  const [each, byResults] = [gainedEach ?? (lead('total') * own.games) / (own.games + PRIOR_GAMES), lead('surplus')];
  // Two means are compared, and the difference is only as sure as the less sure of them.
  const evidence = (own.games * others) / (all.games || 1);
  const trust = evidence / (evidence + EVEN_GAMES);
  return {
    games: games.length,
    score: own.games > 0 ? own.points / own.games : null,
    otherScore: others > 0 ? (all.points - own.points) / others : null,
    afterOpening: median(Int16Array.from(games, ({ side, end }) => side.moves.score(end, side.color))),
    gained: (gainedEach ?? lead('total')) * own.games,
    points: -own.games * (trust * byResults + (1 - trust) * each),
  };
}

/** The player's last move on the way that most of the games took, in the newest of those. */
function usualMoveIn(games: readonly Measured[]): (MoveRef & { moveGames: number }) | undefined {
  let [along, found]: [readonly Measured[], ReturnType<typeof usualMoveIn>] = [games, undefined];
  for (let ply = 0; ; ply++) {
    const ways = groupedBy(along, ({ side, end }) => (ply < end ? side.moves.key(ply) : undefined));
    [along = []] = [...ways.values()].sort((a, b) => b.length - a.length);
    const side = along.at(-1)?.side;
    if (!side || (found && along.length < USUAL_SHARE * games.length)) return found;
    if (side.moves.color(ply) === side.color) found = { gameId: side.game.id, ply, moveGames: along.length };
  }
}

function openingLeaks({ lists, person }: Played, ofColor: readonly Measured[], all: Sums): SurveyedLeak[] {
  return [...groupedBy(ofColor, ({ side }) => side.game.opening?.family)].flatMap(([opening, games]) => {
    const places = games.map(({ place }) => place);
    if (games.length < LEAST.games || hasStopped(places, ofColor.length)) return [];
    const record = recordOf(games, all);
    const [{ color }, move] = [at(games, 0).side, usualMoveIn(games)];
    const goesOn = recordOf(games.slice(games.length >> 1), all).points > 0;
    const scoresLess = (record.score ?? 1) < (record.otherScore ?? 0);
    const isLarge = record.points >= Math.max(LEAST.points, LEAST.pointsAGame * games.length);
    if (!isLarge || !scoresLess || !goesOn || !move) return [];
    const [id, title] = [
      `leak/${color}/${opening}`,
      `${person.Your} games as ${capitalise(color)} in ${withArticle(opening)}`,
    ];
    const moments = games.map(({ side }) => gameRef(side));
    const [{ list }, errors] = [lists.count(id, title, moments), games.filter(hasEarlyError).length];
    return { ...move, ...record, id, kind: 'opening' as const, color, opening, list, errors, isCurrent: true };
  });
}

/** For where nothing else of the coaching is wanted. */
export function surveyLeaks(history: History): { leaks: SurveyedLeak[]; habits: SurveyedHabit[] } {
  const [played, traced] = [playedIn(history, new Lists()), traceHabits(history).habits];
  const { habits } = habitsOf(history, traced, played.lists);
  return { habits, leaks: leaksOf(played, habits, traced) };
}

/** What still goes on, the costliest first, and then a few habits that are beaten. */
export function leaksOf(
  played: Played,
  habits: readonly SurveyedHabit[],
  traced: readonly TracedHabit[],
): SurveyedLeak[] {
  const [standard, places] = [new Standard(played), { white: 0, black: 0 }];
  const games = played.own.map((side) => measured(side, places[side.color]++, standard));
  const byColor = groupedBy(games, ({ side }) => side.color);
  const sums = new Map([...byColor].map(([color, its]) => [color, sumsOf(its)]));
  const allAs = (color: Color) => sums.get(color) ?? sumsOf([]);

  function habitLeak({ id, gameId, ply, list, opening, state }: SurveyedHabit): SurveyedLeak {
    const errors = traced.find((habit) => habit.id === id)?.errors ?? [];
    const its = errors.map(({ game }) => at(games, game));
    const { color } = at(its, 0).side;
    const gained = mean(errors.flatMap((error) => at(games, error.game).gained[error.ply] ?? [])) ?? 0;
    const record = recordOf(its, allAs(color), gained);
    return {
      gameId,
      ply,
      ...record,
      id,
      kind: 'habit',
      color,
      opening,
      list,
      errors: its.length,
      moveGames: its.length,
      isCurrent: state === 'current',
    };
  }

  const byPoints = (a: SurveyedLeak, b: SurveyedLeak) => b.points - a.points;
  const openings = [...byColor].flatMap(([color, its]) => openingLeaks(played, its, allAs(color)));
  const current = habits.filter(({ state }) => state === 'current').map(habitLeak);
  const beaten = habits.filter(({ isBeaten }) => isBeaten).map(habitLeak);
  return [
    ...[...openings.sort(byPoints).slice(0, MOST_OPENINGS), ...current].sort(byPoints),
    ...beaten.slice(0, MOST_BEATEN),
  ];
}
