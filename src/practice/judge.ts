// The one rule for a move that is tried: it is sound if it is no error, or if the game's review recommends it.

import { type AnalysedGame, checkAt } from '../chess/evaluation.ts';
import { sanOf } from '../chess/notation.ts';
import type { Facts } from '../explain/facts.ts';
import { LEAST_PIECE_GAIN, playOut } from '../explain/play-out.ts';
import { sanOfPly, uciOf } from '../explain/ply.ts';
import { type Explanation, warningOf } from '../explain/words/explanation.ts';
import { labelOn, lossOn } from '../grading/grade.ts';
import { isError, type MoveLabel, type Scale } from '../grading/labels.ts';
import { hasShortMate } from '../grading/loss.ts';
import { lossOf, replayOf, stepAt } from '../grading/steps.ts';
import type { MoveStep, Ruling } from './card.ts';
import { judgeRecall } from './drill.ts';
import { examine, spotAt } from './examine.ts';
import { stepsAlong } from './kinds/tactic.ts';
import { recommendedIn } from './recommended.ts';
import { bestAt, factsOfTry, NODES, positionOf, type Search, tryAt } from './search.ts';

export interface Judge {
  scale: Scale;
  isReader: boolean;
  /** What the game's review recommends in this position. */
  recommended: readonly string[];
  /** The player makes the move on purpose, so it is not wrong. */
  isChosen: boolean;
  /** The step is in the middle of a tactic. */
  isFollowUp: boolean;
  /** It asks for the opponent's threat, and the card goes on to the defence. */
  isThreat: boolean;
  search: Search;
}

/** Another way to the gain is played out like the first. */
function judgeTactic(step: MoveStep, facts: Facts, isSound: boolean, isFollowUp: boolean): Ruling {
  const line = playOut([facts.played, ...facts.reply.plies]);
  const wantsMate = hasShortMate(facts.step.before);
  const works = wantsMate ? line.mates && lossOf(facts.step) === 0 : line.mates || line.gain > 0;
  if (isSound && works) return { verdict: 'right', code: 'worksToo', next: stepsAlong(step, line, step.ask).slice(1) };
  if (isSound && wantsMate) return { verdict: 'aside', code: 'slowerMate' };
  if (isSound && isFollowUp) return { verdict: 'right', code: 'asGood', next: [] };
  if (isSound) return { verdict: 'aside', code: 'lessDirect' };
  if (step.ask === 'gain') return { verdict: 'wrong', code: 'refuted', facts };
  if (line.gain >= LEAST_PIECE_GAIN) return { verdict: 'aside', code: 'smallerGain' };
  return facts.allowed ? { verdict: 'wrong', code: 'refuted', facts } : { verdict: 'wrong', code: 'notStrongest' };
}

export async function judgeMove(step: MoveStep, uci: string, judge: Judge): Promise<Ruling> {
  const { isReader, recommended, isFollowUp, search } = judge;
  if (step.ask === 'recall') return judgeRecall(step, uci);
  const isRecommended = recommended.includes(uci);
  if (step.answers.includes(uci) || (isRecommended && step.ask === 'better'))
    return { verdict: 'right', code: 'answer' };
  if (judge.isChosen)
    return step.ask === 'better' || step.ask === 'quick'
      ? { verdict: 'right', code: 'chosen' }
      : { verdict: 'aside', code: 'chosenToo' };
  if (uci === step.error?.uci && !isRecommended) return { verdict: 'wrong', code: 'asInGame' };
  const solution = step.solution ?? (await bestAt(step, NODES.reply, search));
  const reader = isReader && step.ask !== 'punish' ? positionOf(step).turn : null;
  const facts = factsOfTry(await tryAt(step, uci, solution, search), reader);
  const label = labelOn(judge.scale, facts.step);
  const isSound = isRecommended || !isError(label);
  if (step.ask === 'gain' || step.ask === 'punish') {
    const ruling = judgeTactic(step, facts, isSound, isFollowUp);
    if (judge.isThreat && (isRecommended || ruling.verdict === 'right')) return { verdict: 'right', code: 'threatToo' };
    return isRecommended && ruling.verdict !== 'right' ? { verdict: 'right', code: 'recommended', next: [] } : ruling;
  }
  if (facts.step.mates) return { verdict: 'right', code: 'answer' };
  if (step.ask === 'quick' && label === 'inaccuracy') return { verdict: 'right', code: 'goodEnough' };
  const isNear = label === 'inaccuracy' && step.error?.label !== 'inaccuracy';
  if (!isSound && !isNear) return { verdict: 'wrong', code: 'refuted', facts };
  if (step.ask === 'set') return { verdict: 'aside', code: isSound ? 'fine' : 'playable' };
  return isSound ? { verdict: 'right', code: 'goodToo' } : { verdict: 'aside', code: 'near' };
}

/** What a review shows of a move that is tried in it. */
export interface TryResult {
  isRight: boolean;
  san: string;
  label: MoveLabel;
  loss: number;
  /** For a wrong try: why, without giving the solution away, and the engine's reply in UCI and SAN. */
  explanation: Pick<Explanation, 'text' | 'arrows'> | null;
  refutation: { uci: string[]; san: string[] };
}

const REFUTATION_PLIES = 8;

export const rightTry = (san: string, label: MoveLabel, loss: number): TryResult => ({
  isRight: true,
  san,
  label,
  loss,
  explanation: null,
  refutation: { uci: [], san: [] },
});

/** A move tried after `ply` moves of a game. What the review says of a move stands, and only other moves are searched. */
export async function judgeInReview(
  analysed: AnalysedGame,
  ply: number,
  uci: string,
  scale: Scale,
  search: Search,
): Promise<TryResult> {
  const [spot, played] = [spotAt(analysed, ply), analysed.game.moves[ply]];
  const position = positionOf(spot);
  // A review asks for a better move than the one made here, or for the reply to the one before.
  const recommended = [ply - 1, ply]
    .filter((error) => analysed.game.moves[error] !== undefined)
    .flatMap((error) => recommendedIn(analysed, error)(position))
    .filter((move) => move !== played);
  const san = sanOf(position, uci);
  if (recommended.includes(uci)) return rightTry(san, scale === 'lichess' ? 'none' : 'best', 0);

  const solution = async () =>
    checkAt(analysed.analysis, ply) ? examine(analysed, ply, null).solution : bestAt(spot, NODES.solve, search);
  const facts =
    uci === played
      ? examine(analysed, ply, position.turn).facts
      : factsOfTry(await tryAt(spot, uci, await solution(), search), position.turn);
  // The game's move keeps the label that it is shown with, unless its check clears it.
  const keepsLabel = uci === played && isError(labelOn(scale, facts.step));
  const step = keepsLabel ? stepAt(replayOf(analysed.game), analysed.analysis.positions, ply) : facts.step;
  const result = rightTry(san, labelOn(scale, step), lossOn(scale, step));
  if (!isError(result.label)) return result;
  const reply = facts.reply.plies.slice(0, REFUTATION_PLIES);
  return {
    ...result,
    isRight: false,
    explanation: warningOf(facts),
    refutation: { uci: reply.map(uciOf), san: reply.map(sanOfPly) },
  };
}
