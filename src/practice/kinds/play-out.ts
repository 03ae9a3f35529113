import { opposite } from 'chessops/util';
import { at } from '../../at.ts';
import type { Ending } from '../../chess/ending.ts';
import type { Color } from '../../chess/game.ts';
import { sanOf } from '../../chess/notation.ts';
import { cappedCp, type Score, seenBy } from '../../chess/score.ts';
import { WINNING_CP, WON_CP } from '../../explain/standing.ts';
import { LABEL_RULES } from '../../grading/labels.ts';
import { lossOf } from '../../grading/steps.ts';
import { capitalise } from '../../wording.ts';
import type { Judgement, MoveStep, Spot } from '../card.ts';
import { type Opponent, replyOf } from '../opponent.ts';
import { after, bestAt, factsOfTry, NODES, positionOf, replayTo, type Search } from '../search.ts';
import { type StepsMaker, wrongMove } from './inputs.ts';

/** In centipawns. Under this the win is gone. */
const KEPT_CP = 150;
/** A lead that is still winning after so many moves has been kept, and the opponent resigns. */
const MOVES_TO_HOLD = 12;
/** The deeper search may think a little less of a position than the one that chose it. */
const LEAST_LEAD = (WON_CP + WINNING_CP) / 2;

const leadOf = (side: Color, score: Score): number => cappedCp(seenBy(side, score));

export const playOutSteps: StepsMaker = ({ facts, spot, solution }) => {
  const side = facts.played.before.turn;
  if (leadOf(side, solution.score) < LEAST_LEAD) return undefined;
  const prompt = `${capitalise(side)} is winning. Give mate, or keep the win for ${MOVES_TO_HOLD} moves against an opponent of the same level.`;
  return [{ ...spot, ask: 'keep', prompt, answers: solution.line.slice(0, 1), solution }];
};

const drawn = (ending: Ending, refutation: string[]): Judgement => ({
  verdict: 'wrong',
  heading: 'The win is gone',
  text: `It is a draw by ${ending === 'fifty-move rule' ? 'the ' : ''}${ending}.`,
  refutation,
});

/** Undefined while the win is still there. A short search that doubts it is checked by a long one. */
async function winLost(spot: Spot, uci: string, reader: Color | null, search: Search): Promise<Judgement | undefined> {
  const [side, next] = [positionOf(spot).turn, after(spot, uci)];
  if (leadOf(side, (await bestAt(next, NODES.glance, search)).score) >= WON_CP) return undefined;
  const reply = await bestAt(next, NODES.solve, search);
  if (leadOf(side, reply.score) >= KEPT_CP) return undefined;
  const facts = factsOfTry({ spot, uci, reply, solution: await bestAt(spot, NODES.reply, search) }, reader);
  const judgement = wrongMove(facts, 'The win is gone');
  if (lossOf(facts.step) >= LABEL_RULES.mistake.from) return judgement;
  return { ...judgement, text: 'No one move lost it: the lead slipped away a little at a time.', refutation: [] };
}

interface Game {
  opponent: Opponent;
  /** The player's, with this one. */
  movesMade: number;
  /** A move that the review recommends, or that a hint gave, never ends the game. */
  isVouchedFor: boolean;
  reader: Color | null;
  search: Search;
}

/** Judges a move by what is left of the win, and answers it. */
export async function playOn(spot: Spot, uci: string, game: Game): Promise<Judgement> {
  const { opponent, movesMade, isVouchedFor, reader, search } = game;
  const [position, next] = [positionOf(spot), after(spot, uci)];
  const right = { verdict: 'right', heading: '', text: '', refutation: [] } satisfies Judgement;
  const ending = replayTo(next).endings.at(-1);
  if (ending) return ending === 'checkmate' ? { ...right, heading: 'Checkmate', next: [] } : drawn(ending, []);
  const lost = isVouchedFor ? undefined : await winLost(spot, uci, reader, search);
  if (lost) return lost;
  const reply = await replyOf(opponent, next, search);
  const onward = after(next, reply);
  const end = replayTo(onward).endings.at(-1);
  if (end) return { ...drawn(end, [reply]), ...(end === 'checkmate' && { text: 'It allows mate.' }) };
  const { line, score } = await bestAt(onward, NODES.glance, search);
  const isSolved = movesMade >= MOVES_TO_HOLD && leadOf(position.turn, score) >= WINNING_CP;
  const standing = leadOf(position.turn, score) >= WON_CP ? 'Still winning' : 'Still ahead, but only just';
  const count = movesMade < MOVES_TO_HOLD ? `, after ${movesMade} of ${MOVES_TO_HOLD} moves` : '';
  const prompt = `${capitalise(opposite(position.turn))} plays ${sanOf(positionOf(next), reply)}. ${standing}${count}.`;
  const step: MoveStep = { ...onward, ask: 'keep', prompt, answers: [at(line, 0)] };
  return {
    ...right,
    heading: isSolved ? `${capitalise(opposite(position.turn))} resigns` : '',
    next: [step],
    isSolved,
  };
}
