import type { AnalysedGame } from '../chess/evaluation.ts';
import { sanOf } from '../chess/notation.ts';
import { type Facts, factsAt } from '../explain/facts.ts';
import { LEAST_PIECE_GAIN, playOut } from '../explain/play-out.ts';
import { sanOfPly, uciOf } from '../explain/ply.ts';
import { type Explanation, warningOf } from '../explain/sentence.ts';
import { labelOn, lossOn } from '../grading/grade.ts';
import { isError, type MoveLabel, type Scale } from '../grading/labels.ts';
import { SHORT_MATE } from '../grading/loss.ts';
import { lossOf } from '../grading/steps.ts';
import type { Judgement, MoveStep } from './card.ts';
import { spotAt } from './examine.ts';
import { wrongMove } from './kinds/inputs.ts';
import { stepsAlong } from './kinds/tactic.ts';
import { recommendedIn } from './recommended.ts';
import { bestAt, factsOfTry, NODES, positionOf, type Search, tryAt } from './search.ts';

export interface Judge {
  scale: Scale;
  isReader: boolean;
  /** What the game's review recommends in this position. */
  recommended: readonly string[];
  /** The step is in the middle of a tactic. */
  isFollowUp: boolean;
  search: Search;
}

const said = (verdict: Judgement['verdict'], heading: string, text = ''): Judgement => ({
  verdict,
  heading,
  text,
  refutation: [],
});

/** The one rule for a move that is tried: it is sound if it is no error, or if the game's review recommends it. */
function gradeTry(facts: Facts, { scale, recommended }: Pick<Judge, 'scale' | 'recommended'>) {
  const label = labelOn(scale, facts.step);
  return { label, isSound: recommended.includes(uciOf(facts.played)) || !isError(label) };
}

/** Another way to the gain is played out like the first. */
function judgeTactic(step: MoveStep, facts: Facts, isSound: boolean, isFollowUp: boolean): Judgement {
  const san = sanOfPly(facts.played);
  const line = playOut([facts.played, ...facts.reply.plies]);
  const wantsMate = 'mate' in facts.step.before && facts.step.before.mate > 0 && facts.step.before.mate <= SHORT_MATE;
  const works = wantsMate ? line.mates && lossOf(facts.step) === 0 : line.mates || line.gain > 0;
  if (isSound && works) {
    const ask = step.ask === 'gain' ? 'gain' : 'punish';
    return { ...said('right', `${san} works too`), next: stepsAlong(step, line, ask, step.prompt).slice(1) };
  }
  if (isSound && wantsMate) return said('aside', `${san} wins too`, 'But there is a quicker mate.');
  if (isSound && isFollowUp) return { ...said('right', `${san} is as good`), next: [] };
  if (isSound) return said('aside', `${san} is a good move`, 'But there is a more direct one.');
  if (step.ask === 'gain') return wrongMove(facts);
  if (line.gain >= LEAST_PIECE_GAIN) return said('aside', `${san} wins something`, 'But there is something bigger.');
  return said('wrong', `Not ${san}`, 'There is something stronger. Look at every check and capture.');
}

/** A move that is none of a step's answers. */
export async function judgeMove(step: MoveStep, uci: string, judge: Judge): Promise<Judgement> {
  const { isReader, recommended, isFollowUp, search } = judge;
  const position = positionOf(step);
  const [san, isRecommended] = [sanOf(position, uci), recommended.includes(uci)];
  if (step.answers.includes(uci) || (isRecommended && step.ask === 'better')) return said('right', san);
  if (uci === step.error?.uci && !isRecommended) return step.error.judgement;
  const solution = step.solution ?? (await bestAt(step, NODES.reply, search));
  const reader = isReader && step.ask !== 'punish' ? position.turn : null;
  const facts = factsOfTry(await tryAt(step, uci, solution, search), reader);
  const { label, isSound } = gradeTry(facts, judge);
  if (step.ask === 'gain' || step.ask === 'punish') {
    const judgement = judgeTactic(step, facts, isSound, isFollowUp);
    if (!isRecommended || judgement.verdict === 'right') return judgement;
    return { ...said('right', `${san} is the review's move`), next: [] };
  }
  if (facts.step.mates) return said('right', san);
  const isNear = label === 'inaccuracy' && step.error?.label !== 'inaccuracy';
  if (!isSound && !isNear) return wrongMove(facts);
  if (step.ask === 'set')
    return said('aside', `${san} is ${isSound ? 'fine' : 'playable'}`, 'But this card is about another move.');
  if (isSound) return said('right', `${san} is good too`);
  return said(
    'aside',
    `${san} is nearly good enough`,
    `It is ${step.error ? 'better than the game, but ' : ''}a small slip. There is a stronger move.`,
  );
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

const rightTry = (san: string, label: MoveLabel, loss: number): TryResult => ({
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

  const facts =
    uci === played
      ? factsAt(analysed, ply, position.turn)
      : factsOfTry(await tryAt(spot, uci, await bestAt(spot, NODES.solve, search), search), position.turn);
  const { label, isSound } = gradeTry(facts, { scale, recommended });
  const result = rightTry(san, label, lossOn(scale, facts.step));
  if (isSound) return result;
  const reply = facts.reply.plies.slice(0, REFUTATION_PLIES);
  return {
    ...result,
    isRight: false,
    explanation: warningOf(facts),
    refutation: { uci: reply.map(uciOf), san: reply.map(sanOfPly) },
  };
}
