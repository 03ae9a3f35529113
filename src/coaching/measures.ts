import { at } from '../at.ts';
import { PHASES } from '../chess/phase.ts';
import { timeControlInWords } from '../chess/time/clock.ts';
import { causesIn, isAbout, isEnding, NAMED_CAUSES, type NamedCause, type Topic } from '../history/causes.ts';
import { ratingGapIn } from '../history/history.ts';
import type { MomentRef } from '../history/lists.ts';
import { ownPlies, type Side } from '../history/sides.ts';
import type { BoardSkill } from '../human/situation.ts';
import type { Observation } from './change.ts';

/** Something that should become rarer. */
export interface Measure {
  /** What it is counted in. */
  unit: 'move' | 'endgame move' | 'game';
  /** Takes one of the player's games and its index in the history. */
  casesIn(side: Side, index: number): MomentRef[];
  /** How many units that game has. */
  exposureOf(side: Side, index: number): number;
  /** Games are compared only with others of the same kind. */
  kindOf(side: Side): string;
  /** The share of it that a player can hope to be rid of. By default a half. */
  fall?: number;
}

/** In rating points. Within this, an opponent is of the player's own strength. */
const EVEN_MATCH = 150;

function opposition({ game }: Side): 'weaker' | 'even' | 'stronger' {
  const gap = ratingGapIn(game) ?? 0;
  return Math.abs(gap) <= EVEN_MATCH ? 'even' : gap < 0 ? 'weaker' : 'stronger';
}

export const playingKind = (side: Side): string => `${side.game.speed} ${opposition(side)}`;
/** A longer search finds about as many errors, but gives more of them a cause. */
export const gradingKind = (side: Side): string => `${playingKind(side)} ${side.game.effort}`;
/** For accuracy, which calibration makes the same at every effort. */
export const calibratedKind = (side: Side): string => `${playingKind(side)} ${side.game.isUncalibrated === true}`;

/** An increment all but ends losses on time, so here the speed is not enough. */
const clockKind = (side: Side): string => `${playingKind(side)} ${side.clock && timeControlInWords(side.clock)}`;

const isOfEndings = (topic: Topic): boolean =>
  (Object.keys(NAMED_CAUSES) as NamedCause[]).some((cause) => isAbout(topic, cause) && isEnding(cause));

/**
 * A cause of errors is counted in every mistake and blunder that has it. Few of those decide a game, but that is the
 * opponent's doing, and counting only those would take hundreds of games more to show a change.
 */
export function measureOf(topic: Topic): Measure {
  if (isOfEndings(topic))
    return {
      unit: 'game',
      casesIn({ game, moves, outcome, decision }) {
        const isFlag = isAbout(topic, 'time') && outcome === 'loss' && moves.ending === 'time';
        return decision && isAbout(topic, decision.cause) ? [decision] : isFlag ? [{ gameId: game.id, ply: null }] : [];
      },
      exposureOf: ({ outcome }) => Number(outcome !== null),
      kindOf: clockKind,
    };
  // A player who stops losing early reaches more endgames, and has not become worse at them.
  const isOfEndgames = topic === 'endgames' || topic === 'endgameError';
  const counts = ({ moves }: Side, ply: number) => !isOfEndgames || PHASES[moves.phase(ply)] === 'endgame';
  const causes = causesIn(topic);
  return {
    unit: isOfEndgames ? 'endgame move' : 'move',
    casesIn: (side) => side.errors.filter(({ cause, ply }) => causes.has(cause) && counts(side, ply)),
    exposureOf: (side) => ownPlies(side, (ply) => !side.moves.isDecided(ply) && counts(side, ply)).length,
    kindOf: (side) => `${gradingKind(side)} ${side.moves.hasReasons}`,
  };
}

/** A skill has errors of every cause, and a quarter fewer of them is already some hundreds of rating points. */
export function skillMeasure(skill: BoardSkill): Measure {
  return {
    unit: skill === 'endgame' ? 'endgame move' : 'move',
    casesIn: ({ errors, moves }) => errors.filter(({ ply }) => moves.skill(ply) === skill),
    // A chance that is taken often decides the game, and must still count as met.
    exposureOf: (side) => ownPlies(side, (ply) => side.moves.skill(ply) === skill && side.moves.isAlive(ply)).length,
    kindOf: gradingKind,
    fall: 0.25,
  };
}

/** Some of the player's games, as one measure sees them. */
export interface Measurement {
  cases: MomentRef[];
  exposure: number;
  games: Observation[];
}

export function measurementOf(
  { casesIn, exposureOf, kindOf }: Measure,
  own: readonly Side[],
  indexes: readonly number[],
): Measurement {
  const games = indexes.map((index) => {
    const side = at(own, index);
    return { cases: casesIn(side, index), exposure: exposureOf(side, index), kind: kindOf(side) };
  });
  return {
    cases: games.flatMap(({ cases }) => cases),
    exposure: games.reduce((sum, { exposure }) => sum + exposure, 0),
    games: games.flatMap(({ cases, exposure, kind }) => (exposure > 0 ? { kind, count: cases.length, exposure } : [])),
  };
}
