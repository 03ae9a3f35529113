import { sanOf } from '../chess/notation.ts';
import type { Facts } from '../explain/facts.ts';
import { LEAST_PIECE_GAIN, playOut } from '../explain/play-out.ts';
import { sanOfPly } from '../explain/ply.ts';
import { labelOn } from '../grading/grade.ts';
import { isError, type Scale } from '../grading/labels.ts';
import { SHORT_MATE } from '../grading/loss.ts';
import { lossOf } from '../grading/steps.ts';
import type { Judgement, MoveStep } from './drill.ts';
import { wrongMove } from './drills/recipe.ts';
import { stepsAlong } from './drills/tactic.ts';
import { bestAt, factsOfTry, type Look, NODES, positionOf, tryAt } from './spot.ts';

export interface Judge {
  scale: Scale;
  isReader: boolean;
  /** What the game's review recommends in this position. */
  recommended: readonly string[];
  /** The step is in the middle of a tactic. */
  isFollowUp: boolean;
  look: Look;
}

const said = (verdict: Judgement['verdict'], heading: string, text = ''): Judgement => ({
  verdict,
  heading,
  text,
  refutation: [],
});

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
  const { scale, isReader, recommended, isFollowUp, look } = judge;
  const position = positionOf(step);
  const [san, isRecommended] = [sanOf(position, uci), recommended.includes(uci)];
  if (step.answers.includes(uci) || (isRecommended && step.ask === 'better')) return said('right', san);
  if (uci === step.error?.uci && !isRecommended) return step.error.judgement;
  const solution = step.solution ?? (await bestAt(step, NODES.reply, look));
  const reader = isReader && step.ask !== 'punish' ? position.turn : null;
  const facts = factsOfTry(await tryAt(step, uci, solution, look), reader);
  const label = labelOn(scale, facts.step);
  const isSound = isRecommended || !isError(label);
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
