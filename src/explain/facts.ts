import type { Chess } from 'chessops/chess';
import { opposite } from 'chessops/util';
import { at } from '../at.ts';
import { type Continuation, PASS } from '../chess/check.ts';
import { claimableDraw, type Ending, forcedEnding } from '../chess/ending.ts';
import { type AnalysedGame, checkAt, probeAt } from '../chess/evaluation.ts';
import type { Color } from '../chess/game.ts';
import { passed } from '../chess/position.ts';
import { cappedCp, seenBy } from '../chess/score.ts';
import { labelOn } from '../grading/grade.ts';
import { isError, LABEL_RULES, SCALES } from '../grading/labels.ts';
import { hasShortMate } from '../grading/loss.ts';
import { lossOf, type Replay, replayOf, type Step, stepAt } from '../grading/steps.ts';
import { piecesOf } from './board.ts';
import { type Consequences, consequencesOf, NOTHING } from './compare.ts';
import { type Consequence, consequence, weightOf } from './consequence.ts';
import { threatToAsk } from './doubts.ts';
import { Experiments } from './experiments.ts';
import { type Lines, linesAt, type Searched } from './lines.ts';
import { withUnfinishedTactics } from './motifs/unfinished.ts';
import { playOut } from './play-out.ts';
import { type Ply, plyOf, uciOf } from './ply.ts';
import { LOPSIDED_CP, lastingLead, weightOfLoss } from './standing.ts';
import { mateFor, startingWith, type Variation, variationOn } from './variation.ts';

/** All that is known of one error. */
export interface Facts extends Lines, Consequences {
  /** With what the lines win but a longer search might not. `allowed` and `missed` hold only what is sure. */
  likely: Consequences;
  /** Whether the lines, and the scores in `step`, are those of a check. */
  isChecked: boolean;
  /** The check finds no error in it that matters. */
  isCleared: boolean;
  /** It was labelled a mistake or worse, and the check finds only a small slip that costs no piece. */
  isSlight: boolean;
  experiments: Experiments;
  step: Step;
  /** How the move ends the game, if it does. */
  ending: Ending | null;
  /** The rule by which the game is drawn, or can be claimed drawn, after some moves in place of this one. */
  drawnAt(line: readonly Ply[]): Exclude<Ending, 'checkmate'> | null;
  /** What the reply would have won even without this move. */
  threatened: Consequence | null;
  /** The side that is spoken to as "you". */
  reader: Color | null;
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

/** What a check makes of a move. */
function sizeOf(step: Step, position: Chess): 'none' | 'slight' | 'real' {
  const { before, after } = step;
  // A short mate was missed all the same, even if a longer one is left.
  if (hasShortMate(before) && lossOf(step) > 0) return 'real';
  // Against pawns alone, a long mate and a winning score differ only in how far the search saw.
  const hasPieces = piecesOf(position, opposite(step.color)).nonEmpty();
  if ('mate' in before && cappedCp(after) >= LOPSIDED_CP && !hasPieces) return 'none';
  if (!SCALES.some((scale) => isError(labelOn(scale, step)))) return 'none';
  const loss = lastingLead(before, after) < LOPSIDED_CP ? lossOf(step) : weightOfLoss(before, after);
  return 'mate' in after || loss >= LABEL_RULES.mistake.from ? 'real' : 'slight';
}

function drawAfter(history: readonly Chess[], line: readonly Ply[]): ReturnType<Facts['drawnAt']> {
  const positions = [...history, ...line.map(({ after }) => after)];
  const last = at(positions, positions.length - 1);
  const ending = forcedEnding(last) ?? claimableDraw(last, () => positions);
  return ending === 'checkmate' ? null : ending;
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
  const experiments = new Experiments(played.before, check);
  const size = check ? sizeOf(step, played.before) : 'real';
  const isCleared = size === 'none';
  const found = isCleared ? NOTHING : consequencesOf(lines, step, check && experiments);
  const threat = threatIn({ ...lines, ...found }, experiments, probeAt(searched, ply)?.threat);
  const sure = (consequence: Consequence | null) => (consequence?.isSure ? consequence : null);
  // Two spreads in one object would take as long as all the rest.
  return {
    played,
    previous,
    reply,
    best,
    isChecked: check !== undefined,
    isCleared,
    isSlight:
      size === 'slight' &&
      ![found.allowed, found.missed].some((claim) => claim?.isSure && weightOf(claim) > 1) &&
      Boolean(searched.positions[ply]) &&
      lossOf(stepAt(replay, searched.positions, ply)) >= LABEL_RULES.mistake.from,
    experiments,
    lostAnyway: found.lostAnyway,
    allowed: sure(found.allowed),
    missed: isAfterthought(found) ? null : sure(found.missed),
    likely: withUnfinishedTactics(found, lines, step),
    step,
    ending: replay.endings[ply + 1] ?? null,
    drawnAt: (line) => drawAfter(replay.positions.slice(0, ply + 1), line),
    threatened: consequence(playOut(threat.plies), mateFor(played.after.turn, threat), threat.nodes),
    reader,
  };
}

/** The same, for one move of a game that has not been replayed. */
export const factsAt = ({ game, analysis }: AnalysedGame, ply: number, reader: Color | null): Facts =>
  factsOf(replayOf(game), analysis, ply, reader);

/** What the move allows, unless what it misses is worth more. */
export const mainLoss = ({ allowed, missed }: Facts): Consequence | null =>
  weightOf(allowed) >= weightOf(missed) ? allowed : null;
