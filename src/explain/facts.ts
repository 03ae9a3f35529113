import type { Chess } from 'chessops/chess';
import type { Square } from 'chessops/types';
import { at } from '../at.ts';
import type { Ending } from '../chess/ending.ts';
import type { AnalysedGame } from '../chess/evaluation.ts';
import type { Color } from '../chess/game.ts';
import { type Replay, replayOf, type Step, stepAt } from '../grading/steps.ts';
import { capitalise } from '../wording.ts';
import { nameAt } from './board.ts';
import { type Consequences, consequencesOf } from './compare.ts';
import { type Consequence, consequence, mateFor, weightOf } from './consequence.ts';
import { type Lines, linesAt, type Searched } from './lines.ts';
import { sideAsPerson } from './person.ts';
import { playOut } from './play-out.ts';
import { type Ply, plyOf } from './ply.ts';

/** All that is known of one error. */
export interface Facts extends Lines, Consequences {
  /** With what the lines win but a longer search might not. `allowed` and `missed` hold only what is sure. */
  likely: Consequences;
  step: Step;
  /** How the move ends the game, if it does. */
  ending: Ending | null;
  /** The opponent's next move in the game, if it brought the same position a third time. */
  repeatedBy: Ply | undefined;
  /** What the reply would have won even without this move. */
  threatened: Consequence | null;
  /** "your", or "White's". */
  whose: string;
}

/** Beside what a move gives away, a pawn at the end of a long line is not worth telling. */
const isAfterthought = ({ allowed, missed }: Consequences): boolean =>
  allowed?.isSure === true && weightOf(missed) === 1 && missed?.line.plies.length !== 1;

/** `reader` is the side that is spoken to as "you". */
export function factsOf(replay: Replay, searched: Searched, ply: number, step: Step, reader: Color | null): Facts {
  const lines = linesAt(replay, searched, ply);
  const { played, previous, reply, best, threat } = lines;
  const found = consequencesOf(lines, step);
  const sure = (consequence: Consequence | null) => (consequence?.isSure ? consequence : null);
  // Two spreads in one object would take as long as all the rest.
  return {
    played,
    previous,
    reply,
    best,
    threat,
    lostAnyway: found.lostAnyway,
    allowed: sure(found.allowed),
    missed: isAfterthought(found) ? null : sure(found.missed),
    likely: found,
    step,
    ending: replay.endings[ply + 1] ?? null,
    repeatedBy: replay.endings[ply + 2] === 'repetition' ? plyOf(played.after, at(replay.moves, ply + 1)) : undefined,
    threatened: consequence(playOut(threat.plies), mateFor(played.after.turn, threat), threat.nodes),
    whose: sideAsPerson(step.color, reader).your,
  };
}

/** The same, for one move of a game that has not been replayed. */
export function factsAt({ game, analysis }: AnalysedGame, ply: number, reader: Color | null): Facts {
  const replay = replayOf(game);
  return factsOf(replay, analysis, ply, stepAt(replay, analysis.positions, ply), reader);
}

/** One of the mover's pieces: "your rook on a8". */
export const ownAt = ({ whose }: Facts, position: Chess, square: Square): string =>
  nameAt(position, square).replace('the', whose);

export const opponentOf = ({ played }: Facts): string => capitalise(played.after.turn);

/** What the move allows, unless what it misses is worth more. */
export const mainLoss = ({ allowed, missed }: Facts): Consequence | null =>
  weightOf(allowed) >= weightOf(missed) ? allowed : null;
