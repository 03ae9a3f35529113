import type { Chess } from 'chessops/chess';
import type { Square } from 'chessops/types';
import { at } from '../at.ts';
import { type Continuation, PASS } from '../chess/check.ts';
import type { Ending } from '../chess/ending.ts';
import { type AnalysedGame, checkAt, probeAt } from '../chess/evaluation.ts';
import type { Color } from '../chess/game.ts';
import { passed } from '../chess/position.ts';
import { seenBy } from '../chess/score.ts';
import { type Replay, replayOf, type Step, stepAt } from '../grading/steps.ts';
import { capitalise } from '../wording.ts';
import { nameAt } from './board.ts';
import { type Consequences, consequencesOf } from './compare.ts';
import { type Consequence, consequence, weightOf } from './consequence.ts';
import { threatToAsk } from './doubts.ts';
import { Experiments } from './experiments.ts';
import { type Lines, linesAt, type Searched } from './lines.ts';
import { withUnfinishedTactics } from './motifs/unfinished.ts';
import { sideAsPerson } from './person.ts';
import { playOut } from './play-out.ts';
import { type Ply, plyOf, uciOf } from './ply.ts';
import { mateFor, startingWith, type Variation, variationOn } from './variation.ts';

/** All that is known of one error. */
export interface Facts extends Lines, Consequences {
  /** With what the lines win but a longer search might not. `allowed` and `missed` hold only what is sure. */
  likely: Consequences;
  /** Whether the lines, and the scores in `step`, are those of a check. */
  isChecked: boolean;
  experiments: Experiments;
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

/** The move as its check scores it. */
function checkedStep(replay: Replay, ply: number, { played, reply, best }: Lines): Step {
  const color = played.before.turn;
  const mates = played.after.isCheckmate();
  return {
    color,
    before: seenBy(color, best.score ?? { cp: 0 }),
    after: mates ? { mate: 1 } : seenBy(color, reply.score ?? { cp: 0 }),
    mates,
    forced: at(replay.forced, ply),
    isEngineChoice: uciOf(at(best.plies, 0)) === uciOf(played),
  };
}

/** What the opponent's reply would have led to if the mover had passed. */
function threatIn(known: Lines & Consequences, experiments: Experiments, probed: Continuation | undefined): Variation {
  const [idle, asked] = [passed(known.played.before), threatToAsk(known)];
  const first = asked === undefined ? undefined : plyOf(idle, asked);
  const tried = first && experiments.after(PASS, first);
  return tried ? startingWith(first, tried) : variationOn(idle, probed);
}

/** `reader` is the side that is spoken to as "you". */
export function factsOf(replay: Replay, searched: Searched, ply: number, reader: Color | null): Facts {
  const [lines, check] = [linesAt(replay, searched, ply), checkAt(searched, ply)];
  const { played, previous, reply, best } = lines;
  const step = check ? checkedStep(replay, ply, lines) : stepAt(replay, searched.positions, ply);
  const found = consequencesOf(lines, step);
  const experiments = new Experiments(played.before, check);
  const threat = threatIn({ ...lines, ...found }, experiments, probeAt(searched, ply)?.threat);
  const sure = (consequence: Consequence | null) => (consequence?.isSure ? consequence : null);
  // Two spreads in one object would take as long as all the rest.
  return {
    played,
    previous,
    reply,
    best,
    isChecked: check !== undefined,
    experiments,
    lostAnyway: found.lostAnyway,
    allowed: sure(found.allowed),
    missed: isAfterthought(found) ? null : sure(found.missed),
    likely: withUnfinishedTactics(found, lines, step),
    step,
    ending: replay.endings[ply + 1] ?? null,
    repeatedBy: replay.endings[ply + 2] === 'repetition' ? plyOf(played.after, at(replay.moves, ply + 1)) : undefined,
    threatened: consequence(playOut(threat.plies), mateFor(played.after.turn, threat), threat.nodes),
    whose: sideAsPerson(step.color, reader).your,
  };
}

/** The same, for one move of a game that has not been replayed. */
export const factsAt = ({ game, analysis }: AnalysedGame, ply: number, reader: Color | null): Facts =>
  factsOf(replayOf(game), analysis, ply, reader);

/** One of the mover's pieces: "your rook on a8". */
export const ownAt = ({ whose }: Facts, position: Chess, square: Square): string =>
  nameAt(position, square).replace('the', whose);

export const opponentOf = ({ played }: Facts): string => capitalise(played.after.turn);

/** What the move allows, unless what it misses is worth more. */
export const mainLoss = ({ allowed, missed }: Facts): Consequence | null =>
  weightOf(allowed) >= weightOf(missed) ? allowed : null;
