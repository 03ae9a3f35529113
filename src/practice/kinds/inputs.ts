import type { Chess } from 'chessops/chess';
import type { AnalysedGame } from '../../chess/evaluation.ts';
import type { Facts } from '../../explain/facts.ts';
import type { Person } from '../../explain/person.ts';
import { sanOfPly, uciOf } from '../../explain/ply.ts';
import { warningOf } from '../../explain/sentence.ts';
import { labelOn } from '../../grading/grade.ts';
import type { Scale } from '../../grading/labels.ts';
import type { Visit } from '../../openings/tree.ts';
import type { CardStep, Judgement, MoveStep } from '../card.ts';
import type { Examined } from '../examine.ts';
import type { Recommended } from '../recommended.ts';
import type { Search } from '../search.ts';

/** All that a card is made from. */
export interface CardInputs extends Examined {
  analysed: AnalysedGame;
  ply: number;
  scale: Scale;
  person: Person;
  /** In the player's own moves. A longer tactic is not asked as one. */
  longest: number;
  /** Varies what can vary, and is the same whenever a session is read again. */
  seed: number;
  recommended: Recommended;
  search: Search;
  visitsTo(position: Chess): Promise<Visit[]>;
}

/** Undefined where the error does not suit this kind of practice. */
export type StepsMaker = (inputs: CardInputs) => Promise<CardStep[] | undefined> | CardStep[] | undefined;

const SHOWN_PLIES = 6;

/** A try that only misses something has no reply to fear. */
export function wrongMove(facts: Facts, heading = `Not ${sanOfPly(facts.played)}`): Judgement {
  const { text, arrows } = warningOf(facts);
  const refutation = arrows.length > 0 ? facts.reply.plies.slice(0, SHOWN_PLIES).map(uciOf) : [];
  return { verdict: 'wrong', heading, text, refutation };
}

export const errorOf = ({ uci, facts, scale }: CardInputs): MoveStep['error'] => ({
  uci,
  label: labelOn(scale, facts.step),
  judgement: wrongMove(facts, `Not ${sanOfPly(facts.played)}, as in the game`),
});

/** Any move that is no error, in the position of the error. */
export function betterStep(inputs: CardInputs, prompt: string): MoveStep {
  const { spot, solution, facts, recommended, uci } = inputs;
  const answers = [...new Set([...solution.line.slice(0, 1), ...recommended(facts.played.before)])];
  return {
    ...spot,
    ask: 'better',
    prompt,
    solution,
    answers: answers.filter((move) => move !== uci),
    error: errorOf(inputs),
  };
}
