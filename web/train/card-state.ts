// How far one card has got, and how a reload finds it as it was.

import { at } from '../../src/at.ts';
import { sanOf } from '../../src/chess/notation.ts';
import { type CardOutcome, type CardStep, isMoveStep, type MoveStep } from '../../src/practice/card.ts';
import { judgeRecall } from '../../src/practice/drill.ts';
import type { FirstTry } from '../../src/practice/schedule.ts';
import { positionOf } from '../../src/practice/search.ts';
import type { ShownCard } from '../../src/practice/words/cards.ts';
import { type Judgement, judgementOf, type ShownCall, type ShownStep } from '../../src/practice/words/rulings.ts';
import { promptToGoOn } from '../../src/practice/words/steps.ts';

export interface CardState {
  /** The first is the one on the board. */
  steps: ShownStep[];
  /** After `moved` the next step follows by itself. After `paused` it waits, since it is another position. */
  phase: 'asking' | 'judging' | 'moved' | 'paused' | 'wrong' | 'solved' | 'shown';
  /** The move that has been made in that step. */
  move?: string;
  said?: Judgement;
  /** The opponent has resigned, and the player has chosen to go on. */
  playsOn?: boolean;
  isHintShown: boolean;
  wasHinted: boolean;
  /** Set once, by the first slip or by the end. */
  outcome?: CardOutcome;
  tries: string[];
  /** In a repertoire's line: how each move has gone. */
  recalls?: FirstTry[];
  /** Against the clock: how long the first move took, or all the time if none was made. */
  seconds?: number;
}

export const freshCard = ({ steps }: ShownCard): CardState => ({
  steps,
  phase: 'asking',
  isHintShown: false,
  wasHinted: false,
  tries: [],
});

export const isOver = ({ phase }: CardState): boolean => phase === 'solved' || phase === 'shown';

const ended = (state: CardState, outcome: CardOutcome): CardState => ({ ...state, outcome: state.outcome ?? outcome });

const saying = (verdict: Judgement['verdict'], heading: string, text = ''): Judgement => ({
  verdict,
  heading,
  text,
  refutation: [],
});

const followsOn = (step: ShownStep, move: string | undefined, next: ShownStep): boolean =>
  next.fen === step.fen && next.moves[step.moves.length] === move;

export function judged(state: CardState, said: Judgement): CardState {
  if (said.verdict === 'aside') return { ...state, phase: 'asking', move: undefined, said };
  if (said.verdict === 'wrong') return ended({ ...state, phase: 'wrong', said }, 'wrong');
  const [step, planned] = [at(state.steps, 0), state.steps.slice(1)];
  // What was to follow one good move is no sequel to another.
  const isOffPlan = step.ask === 'better' && planned[0] && !followsOn(step, state.move, planned[0]);
  const rest = said.next ?? (isOffPlan ? [] : planned);
  const [next, steps] = [rest[0], [step, ...rest]];
  // Whoever plays on after the opponent has resigned is not stopped again.
  const hasResigned = said.isSolved && !state.playsOn;
  if (!next || hasResigned)
    return ended({ ...state, steps, phase: 'solved', said }, state.wasHinted ? 'hinted' : 'right');
  return { ...state, steps, phase: followsOn(step, state.move, next) ? 'moved' : 'paused', said };
}

/** Only a move's first try counts. */
function recalled(state: CardState, went: FirstTry): CardState {
  const [{ recalls = [] }, isNew] = [state, (state.recalls?.length ?? 0) <= at(state.steps, 0).moves.length >> 1];
  return isNew ? { ...state, recalls: [...recalls, went] } : state;
}

/** A wrong move is taken back at once, since there is no reply to show. */
function playedFromMemory(state: CardState, step: MoveStep, move: string): CardState {
  const said = judgementOf(judgeRecall(step, move), step, move);
  if (said.verdict === 'wrong') return { ...takenBack(recalled(judged(state, said), 'wrong')), said };
  return judged(said.verdict === 'right' ? recalled(state, state.isHintShown ? 'hinted' : 'right') : state, said);
}

/** The card's own answers, the game's move and a repertoire's moves need no engine. */
export function played(state: CardState, move: string): CardState {
  const step = at(state.steps, 0);
  const moved: CardState = { ...state, phase: 'judging', move, tries: [...state.tries, move] };
  if (!isMoveStep(step) || step.ask === 'keep') return moved;
  if (step.ask === 'recall') return playedFromMemory(moved, step, move);
  if (step.answers.includes(move)) return judged(moved, saying('right', sanOf(positionOf(step), move)));
  return step.ofError && move === step.error?.uci ? judged(moved, step.ofError) : moved;
}

const isYes = (step: ShownCall): boolean => (step.ask === 'safe' ? step.isSafe : step.sign !== null);

const TRUTHS = { safe: ['it is not safe', 'it is safe'], think: ['this one is calm', 'this is the moment'] };

/** A step that asks for yes or no: whether a move is safe, or whether to think. */
export function called(state: CardState, step: ShownCall, answer: boolean): CardState {
  const [isRight, next] = [answer === isYes(step), state.steps[1]];
  const heading = `${isRight ? 'Right' : 'No'}: ${TRUTHS[step.ask][Number(isYes(step))]}`;
  const said = saying(isRight ? 'right' : 'wrong', heading, step.comment);
  const answered: CardState = { ...(isRight ? state : ended(state, 'wrong')), said };
  if (!next) return { ...ended(answered, 'right'), phase: 'shown' };
  if (step.ask === 'think') return { ...advanced(answered), said };
  const isPunishedNow = next.ask === 'punish' && followsOn(step, step.uci, next);
  return isPunishedNow
    ? { ...advanced(answered), said: { ...said, text: '' } }
    : { ...answered, phase: 'paused', move: step.uci };
}

export const timedOut = (state: CardState, seconds: number): CardState => ({
  ...givenUp(state),
  seconds,
  said: saying('wrong', 'Out of time'),
});

export function advanced({ move: _move, ...state }: CardState): CardState {
  const playsOn = state.playsOn || state.phase === 'solved';
  return { ...state, steps: state.steps.slice(1), phase: 'asking', said: undefined, playsOn, isHintShown: false };
}

export const takenBack = (state: CardState): CardState => ({
  ...state,
  phase: 'asking',
  move: undefined,
  said: undefined,
});

/** `isFree` is for a hint that only says which way a line goes. */
export const hinted = (state: CardState, isFree: boolean): CardState => ({
  ...state,
  isHintShown: true,
  wasHinted: state.wasHinted || !isFree,
});

/** A threat that is shown has still to be met, and a repertoire's move to be played, so those cards go on. */
export function givenUp(state: CardState): CardState {
  const [missed, [step, next]] = [ended(state, 'wrong'), state.steps];
  if (step?.ask === 'recall') return { ...takenBack(recalled(missed, 'wrong')), said: saying('aside', '') };
  if (step?.ask !== 'punish' || next?.ask !== 'better')
    return { ...missed, phase: 'shown', move: undefined, said: undefined };
  const move = at(step.answers, 0);
  return { ...missed, phase: 'paused', move, said: saying('aside', sanOf(positionOf(step), move)) };
}

export const skipped = (state: CardState): CardState => ended(state, 'skipped');

/** What the browser keeps of a card, with none of our words. */
export interface SavedCard extends Omit<CardState, 'steps' | 'said'> {
  steps: CardStep[];
  said?: Pick<Judgement, 'verdict'>;
}

function factsOf({ prompt: _prompt, ...step }: ShownStep & { comment?: string; ofError?: Judgement }): CardStep {
  const { comment: _comment, ofError: _ofError, ...facts } = step;
  return facts;
}

export const saved = ({ steps, said, ...state }: CardState): SavedCard => ({
  ...state,
  steps: steps.map(factsOf),
  said: said && { verdict: said.verdict },
});

const keyOf = (step: CardStep): string => [step.ask, step.fen, step.moves, step.ask === 'safe' && step.uci].join();

/** The steps are worded afresh, and the move on the board is judged again to get the words for it. */
export function restored(card: ShownCard, { said, ...facts }: SavedCard): CardState {
  const steps = facts.steps.flatMap((step, index): ShownStep | ShownStep[] => {
    const own = card.steps.find((each) => keyOf(each) === keyOf(step));
    if (own || !isMoveStep(step) || step.moves.length === 0) return own ?? [];
    return { ...step, prompt: promptToGoOn(step, facts.steps.slice(index)) };
  });
  // A library that is restored from a backup may make another card in this place.
  if (steps.length < facts.steps.length) return freshCard(card);
  const [state, step, { move, tries }] = [{ ...facts, steps }, at(steps, 0), facts];
  if (!isMoveStep(step) && (move || isOver(state)))
    return called(state, step, isYes(step) === (said?.verdict === 'right'));
  if (!move) return state;
  // A threat that was shown is on the board, but was not tried.
  return said?.verdict === 'aside' ? givenUp(state) : { ...played(state, move), tries };
}
