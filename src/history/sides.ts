import { opposite } from 'chessops/util';
import { type Color, type Outcome, outcomeFor } from '../chess/game.ts';
import { PHASES } from '../chess/phase.ts';
import type { SideClock } from '../chess/time/clock.ts';
import { type Course, decidingMoment, POINTS } from '../explain/deciding.ts';
import { type Person, personOf } from '../explain/person.ts';
import { type CostCause, causeOfEnding } from './causes.ts';
import { DigestMoves, FIRST_ERROR, MISTAKE } from './digest-moves.ts';
import type { History, HistoryGame } from './history.ts';
import type { Lists, MomentRef, MoveRef } from './lists.ts';

/** Of the starting time. */
const NEARLY_GONE = 0.1;

function causeOfError({ game, moves }: Pick<Side, 'game' | 'moves'>, ply: number): CostCause {
  const cause = moves.cause(ply);
  if (cause) return cause;
  const clock = game.clock[moves.color(ply)];
  if (clock && moves.clock(ply - 2) < NEARLY_GONE * clock.initial) return 'timeTrouble';
  return PHASES[moves.phase(ply)] === 'endgame' ? 'endgameError' : 'unexplained';
}

/** Where one side's dropped points went. */
export interface Decision extends MomentRef {
  cause: CostCause;
  points: number;
  /** Of the deciding move, or else of the last. */
  number: number;
  /** How much of the expected result it lost. */
  fall: number;
}

/** One side of one game. */
export interface Side {
  game: HistoryGame;
  moves: DigestMoves;
  color: Color;
  clock: SideClock | null;
  outcome: Outcome | null;
  /** Null for a side that dropped nothing. */
  decision: Decision | null;
  /** Its mistakes and blunders while the game was undecided. */
  errors: (MoveRef & { cause: CostCause })[];
}

/** What every part of the coaching is worked out from. */
export interface Played {
  history: History;
  /** The player's side of each game, oldest first, and the other. */
  own: Side[];
  opponents: Side[];
  person: Person;
  lists: Lists;
}

function courseOf({ result }: HistoryGame, moves: DigestMoves): Course {
  const errors: (Color | null)[] = [];
  for (let ply = 0; ply < moves.length; ply++)
    errors.push(moves.label(ply) >= FIRST_ERROR && !moves.isDecided(ply) ? moves.color(ply) : null);
  return { result, ending: moves.ending, scores: moves.scores(), errors };
}

function decisionOf(side: Omit<Side, 'decision' | 'errors'>, slope: number): Decision | null {
  const { game, moves, color, outcome } = side;
  if (outcome === null || outcome === 'win') return null;
  const moment = decidingMoment(courseOf(game, moves), color, slope);
  const ply = moment && moment.ply !== 'ending' ? moment.ply : null;
  return {
    gameId: game.id,
    points: 1 - POINTS[outcome],
    fall: moment?.fall ?? 0,
    ply,
    number: moves.number(ply ?? Math.max(0, moves.length - 1)),
    cause: ply !== null ? causeOfError(side, ply) : moment ? causeOfEnding(moves.ending) : 'unexplained',
  };
}

function seriousErrorsOf(side: Pick<Side, 'game' | 'moves' | 'color'>): Side['errors'] {
  const { game, moves, color } = side;
  const errors: Side['errors'] = [];
  for (let ply = moves.firstPlyOf(color); ply < moves.length; ply += 2)
    if (moves.label(ply) >= MISTAKE && !moves.isDecided(ply))
      errors.push({ gameId: game.id, ply, cause: causeOfError(side, ply) });
  return errors;
}

export function playedIn(history: History, lists: Lists): Played {
  const sideOf = (game: HistoryGame, color: Color): Side => {
    const side: Side = {
      game,
      moves: new DigestMoves(game.moves, history.scale),
      color,
      clock: game.clock[color],
      outcome: outcomeFor(color, game.result),
      decision: null,
      errors: [],
    };
    side.decision = decisionOf(side, history.slope);
    side.errors = seriousErrorsOf(side);
    return side;
  };
  let opponents: Side[] | undefined;
  return {
    history,
    own: history.games.map((game) => sideOf(game, game.color)),
    // Goals and practice never ask for them.
    get opponents() {
      opponents ??= history.games.map((game) => sideOf(game, opposite(game.color)));
      return opponents;
    },
    person: personOf(history),
    lists,
  };
}

export const decisionsOf = (sides: readonly Side[]): Decision[] =>
  sides.map(({ decision }) => decision).filter((decision) => decision !== null);

/** A game as lists show it: by its deciding moment, if this side has one. */
export const gameRef = ({ game, decision }: Side): MomentRef => decision ?? { gameId: game.id, ply: null };

/** Those of a side's own moves that count. */
export function ownPlies({ moves, color }: Side, counts: (ply: number) => boolean): number[] {
  const plies: number[] = [];
  for (let ply = moves.firstPlyOf(color); ply < moves.length; ply += 2) if (counts(ply)) plies.push(ply);
  return plies;
}
