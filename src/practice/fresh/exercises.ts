// The positions that ship with Pawnprint, and the choice of one.

import { epdOf, startPosition } from '../../chess/position.ts';
import { type Consequence, consequence, unconfirmed } from '../../explain/consequence.ts';
import { playOut } from '../../explain/play-out.ts';
import { pliesOf } from '../../explain/ply.ts';
import type { MoveStep, Spot } from '../card.ts';
import { after, positionOf } from '../search.ts';
import type { Idea } from './ideas.ts';

/** A position, with the opponent's move that led to it, and its solution in UCI. */
export interface Exercise extends Spot {
  line: string[];
  idea: Idea;
}

export interface RatedExercise extends Exercise {
  difficulty: number;
}

/** As `model/exercises.json` has one. Its moves are the opponent's and then the solution, with spaces between. */
export type ExerciseRow = [fen: string, moves: string, idea: Idea, difficulty: number];

export function exerciseOf([fen, moves, idea, difficulty]: ExerciseRow): RatedExercise {
  const [last = '', ...line] = moves.split(' ');
  return { fen, moves: [last], line, idea, difficulty };
}

export const rowOf = ({ fen, moves, line, idea, difficulty }: RatedExercise): ExerciseRow => [
  fen,
  [...moves, ...line].join(' '),
  idea,
  difficulty,
];

export const stepsOf = ({ line, ...spot }: Pick<Exercise, 'fen' | 'moves' | 'line'>): MoveStep[] =>
  line.flatMap((uci, ply) =>
    ply % 2 === 0 ? { ...after(spot, ...line.slice(0, ply)), ask: 'gain', answers: [uci] } : [],
  );

export interface Wanted {
  idea: Idea;
  difficulty: number;
  /** When each position was last asked, by its EPD. The latest comes last. */
  asked: ReadonlyMap<string, number>;
}

/** In rating points. A position that has been asked is as bad as a new one that is this far off, or twice that if it was the last. */
const FAR_OFF = 400;

/** Those of the idea that are nearest to the difficulty, and new if any are. */
export function exercisesFor(all: readonly RatedExercise[], wanted: Wanted, most: number): RatedExercise[] {
  const { idea, difficulty, asked } = wanted;
  const latest = [...asked.values()].reduce((most, when) => Math.max(most, when), 1);
  const distanceOf = (exercise: RatedExercise) => {
    const when = asked.get(epdOf(positionOf(exercise)));
    return Math.abs(exercise.difficulty - difficulty) + (when === undefined ? 0 : FAR_OFF * (1 + when / latest));
  };
  return all
    .flatMap((exercise) => (exercise.idea === idea ? { exercise, distance: distanceOf(exercise) } : []))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, most)
    .map(({ exercise }) => exercise);
}

/** What its solution wins and how, from its own moves alone. */
export function tacticOf({ fen, moves, line }: Pick<Exercise, 'fen' | 'moves' | 'line'>): Consequence | null {
  const plies = pliesOf(startPosition(fen), [...moves, ...line]);
  // What the move before took is none of the solver's price.
  const found = playOut(plies.slice(moves.length), plies[moves.length - 1], 0);
  if (found.plies.length !== line.length) return null;
  return found.mates ? consequence(found, (line.length + 1) / 2, 0) : unconfirmed(found);
}
