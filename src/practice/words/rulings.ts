// What is said of a move that was tried.

import { opposite } from 'chessops/util';
import { at } from '../../at.ts';
import type { Ending } from '../../chess/ending.ts';
import { sanOf } from '../../chess/notation.ts';
import type { Facts } from '../../explain/facts.ts';
import { uciOf } from '../../explain/ply.ts';
import { warningOf } from '../../explain/words/explanation.ts';
import { capitalise } from '../../wording.ts';
import type { MoveStep, Ruling, SafetyStep, ThinkStep } from '../card.ts';
import { after, positionOf } from '../search.ts';
import { promptToGoOn } from './steps.ts';

/** A ruling, as the page shows it. */
export interface Judgement extends Pick<Ruling, 'verdict'> {
  heading: string;
  text: string;
  /** What follows a wrong move, or ends a drawn game, in UCI. */
  refutation: string[];
  /** In place of the card's remaining steps. */
  next?: ShownStep[];
  /** The card is solved, and `next` is only for whoever wants to play on. */
  isSolved?: boolean;
}

/** A step that is answered with yes or no. `comment` is said once it is. */
export type ShownCall = (SafetyStep | ThinkStep) & { prompt: string; comment: string };

interface ShownMoveStep extends MoveStep {
  prompt: string;
  /** Of the game's own move, so that the page need not ask. */
  ofError?: Judgement;
}

export type ShownStep = ShownMoveStep | ShownCall;

const SHOWN_PLIES = 6;
const GONE = { win: 'The win is gone', draw: 'The draw is gone' };

/** A try that only misses something has no reply to fear. */
function refuted(facts: Facts): Pick<Judgement, 'text' | 'refutation'> {
  const { text, arrows } = warningOf(facts);
  return { text, refutation: arrows.length > 0 ? facts.reply.plies.slice(0, SHOWN_PLIES).map(uciOf) : [] };
}

const endingInWords = (ending: Ending): string =>
  ending === 'checkmate'
    ? 'It allows mate.'
    : `It is a draw by ${ending === 'fifty-move rule' ? 'the ' : ''}${ending}.`;

function wordsFor(ruling: Ruling, step: MoveStep, uci: string, ofError?: Facts): Partial<Judgement> {
  const position = positionOf(step);
  const san = sanOf(position, uci);
  switch (ruling.code) {
    case 'answer':
      return { heading: san };
    case 'goodToo':
      return { heading: `${san} is good too` };
    case 'worksToo':
      return { heading: `${san} works too` };
    case 'asGood':
      return { heading: `${san} is as good` };
    case 'recommended':
      return { heading: `${san} is the review's move` };
    case 'threatToo':
      return { heading: `${san} is a threat too`, text: `So is ${sanOf(position, at(step.answers, 0))}.` };
    case 'goodEnough':
      return { heading: `${san} is good enough`, text: 'It is a small slip, which is a fair price for the time.' };
    case 'drawn':
      return {
        heading: ruling.reply ? `a draw after ${sanOf(positionOf(after(step, uci)), ruling.reply)}` : 'a draw',
        refutation: ruling.reply ? [ruling.reply] : [],
        next: [],
      };
    case 'resultLost': {
      const { goal, refutation } = ruling;
      const reply = sanOf(positionOf(after(step, uci)), at(refutation, 0));
      const text = `After ${san}, ${capitalise(opposite(position.turn))} ${goal === 'win' ? 'saves the game' : 'wins'} with ${reply}.`;
      return { heading: GONE[goal], text, refutation };
    }
    case 'checkmate':
      return { heading: 'Checkmate' };
    case 'holds':
      return {};
    case 'resigned':
      return { heading: `${capitalise(opposite(position.turn))} resigns`, isSolved: true };
    case 'slowerMate':
      return { heading: `${san} wins too`, text: 'But there is a quicker mate.' };
    case 'lessDirect':
      return { heading: `${san} is a good move`, text: 'But there is a more direct one.' };
    case 'smallerGain':
      return { heading: `${san} wins something`, text: 'But there is something bigger.' };
    case 'fine':
      return { heading: `${san} is fine`, text: 'But this card is about another move.' };
    case 'playable':
      return { heading: `${san} is playable`, text: 'But this card is about another move.' };
    case 'near': {
      const slip = step.error ? 'It is better than the game, but a small slip.' : 'It is a small slip.';
      return { heading: `${san} is nearly good enough`, text: `${slip} There is a stronger move.` };
    }
    case 'chosen':
      return { heading: `${san} is the repertoire's move` };
    case 'chosenToo':
      return { heading: `${san} is in the repertoire too`, text: 'But this card is about another move.' };
    case 'notChosen':
      return { heading: `Not ${san}`, text: 'The repertoire has another move here.' };
    case 'asInGame':
      return { heading: `Not ${san}, as in the game`, ...(ofError && refuted(ofError)) };
    case 'notStrongest':
      return { heading: `Not ${san}`, text: 'There is something stronger. Look at every check and capture.' };
    case 'refuted':
      return { heading: `Not ${san}`, ...refuted(ruling.facts) };
    case 'winLost':
      return { heading: GONE.win, ...refuted(ruling.facts) };
    case 'slippedAway':
      return { heading: GONE.win, text: 'No one move lost it: the lead slipped away a little at a time.' };
    case 'ended':
      return { heading: GONE[ruling.goal ?? 'win'], text: endingInWords(ruling.ending), refutation: ruling.refutation };
  }
}

/** `ofError` has the facts of the game's own move, while the game is there. */
export function judgementOf(ruling: Ruling, step: MoveStep, uci: string, ofError?: Facts): Judgement {
  const next = ruling.verdict === 'right' ? ruling.next : undefined;
  return {
    verdict: ruling.verdict,
    heading: '',
    text: '',
    refutation: [],
    next: next?.map((each, index) => ({ ...each, prompt: promptToGoOn(each, next.slice(index)) })),
    ...wordsFor(ruling, step, uci, ofError),
  };
}
