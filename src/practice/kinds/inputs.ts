import type { Chess } from 'chessops/chess';
import type { AnalysedGame } from '../../chess/evaluation.ts';
import { labelOn } from '../../grading/grade.ts';
import type { Scale } from '../../grading/labels.ts';
import type { Chosen } from '../../openings/chosen.ts';
import type { Visit } from '../../openings/tree.ts';
import type { CardStep, MoveStep } from '../card.ts';
import type { Examined } from '../examine.ts';
import type { Recommended } from '../recommended.ts';
import type { Search } from '../search.ts';

/** All that a card is made from. */
export interface CardInputs extends Examined {
  analysed: AnalysedGame;
  ply: number;
  scale: Scale;
  /** In the player's own moves. A longer tactic is not asked as one. */
  longest: number;
  /** Varies what can vary, and is the same whenever a session is read again. */
  seed: number;
  recommended: Recommended;
  chosen: Chosen;
  search: Search;
  visitsTo(position: Chess): Promise<Visit[]>;
}

/** Undefined where the error does not suit this kind of practice. */
export type StepsMaker = (inputs: CardInputs) => Promise<CardStep[] | undefined> | CardStep[] | undefined;

export const errorOf = ({ uci, step, scale }: CardInputs): MoveStep['error'] => ({ uci, label: labelOn(scale, step) });

/** Any move that is no error, in the position of the error. */
export function betterStep(inputs: CardInputs): MoveStep {
  const { spot, solution, facts, recommended, uci } = inputs;
  const answers = [...new Set([...solution.line.slice(0, 1), ...recommended(facts.played.before)])];
  return {
    ...spot,
    ask: 'better',
    solution,
    answers: answers.filter((move) => move !== uci),
    error: errorOf(inputs),
  };
}
