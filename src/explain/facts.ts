import type { Chess } from 'chessops/chess';
import type { Square } from 'chessops/types';
import type { Ending } from '../chess/ending.ts';
import type { Color } from '../chess/game.ts';
import type { Replay, Step } from '../grading/steps.ts';
import { capitalise } from '../wording.ts';
import { nameAt } from './board.ts';
import { type Consequence, type Consequences, consequence, consequencesOf, mateFor } from './consequences.ts';
import { type Lines, linesAt, type Searched } from './lines.ts';
import { playOut } from './play-out.ts';
import { isMate } from './telling.ts';

/** All that is known of one error. */
export interface Facts extends Lines, Consequences {
  step: Step;
  /** How the move ends the game, if it does. */
  ending: Ending | null;
  /** What the reply would have won even without this move. */
  threatened: Consequence | null;
  /** "your", or "White's". */
  whose: string;
}

/** `reader` is the side that is spoken to as "you". */
export function factsOf(replay: Replay, searched: Searched, ply: number, step: Step, reader: Color | null): Facts {
  const lines = linesAt(replay, searched, ply);
  const { threat, played } = lines;
  return {
    ...lines,
    ...consequencesOf(lines, step),
    step,
    ending: replay.endings[ply + 1] ?? null,
    threatened: consequence(playOut(threat.plies), mateFor(played.after.turn, threat)),
    whose: step.color === reader ? 'your' : `${capitalise(step.color)}'s`,
  };
}

/** One of the mover's pieces: "your rook on a8". */
export const ownAt = ({ whose }: Facts, position: Chess, square: Square): string =>
  nameAt(position, square).replace('the', whose);

export const opponentOf = ({ played }: Facts): string => capitalise(played.after.turn);

const MATE_WEIGHT = 100;

const weightOf = (found: Consequence | null): number => (found ? (isMate(found) ? MATE_WEIGHT : found.line.gain) : 0);

/** What the move allows, unless what it misses is worth more. */
export const mainLoss = ({ allowed, missed }: Facts): Consequence | null =>
  weightOf(allowed) >= weightOf(missed) ? allowed : null;
