import { at } from '../../at.ts';
import type { Color } from '../../chess/game.ts';
import { leadOf } from '../../chess/score.ts';
import { WINNING_CP, WON_CP } from '../../explain/standing.ts';
import { LABEL_RULES } from '../../grading/labels.ts';
import { lossOf } from '../../grading/steps.ts';
import type { Ruling, Spot } from '../card.ts';
import { type Opponent, replyOf } from '../opponent.ts';
import { after, bestAt, factsOfTry, NODES, positionOf, replayTo, type Search } from '../search.ts';
import type { StepsMaker } from './inputs.ts';

/** In centipawns. Under this the win is gone. */
const KEPT_CP = 150;
/** A lead that is still winning after so many moves has been kept, and the opponent resigns. */
export const MOVES_TO_HOLD = 12;
/** The deeper search may think a little less of a position than the one that chose it. */
const LEAST_LEAD = (WON_CP + WINNING_CP) / 2;

export const playOutSteps: StepsMaker = ({ facts, spot, solution }) => {
  const side = facts.played.before.turn;
  if (leadOf(side, solution.score) < LEAST_LEAD) return undefined;
  return [{ ...spot, ask: 'keep', answers: solution.line.slice(0, 1), solution }];
};

/** Undefined while the win is still there. A short search that doubts it is checked by a long one. */
async function winLost(spot: Spot, uci: string, reader: Color | null, search: Search): Promise<Ruling | undefined> {
  const [side, next] = [positionOf(spot).turn, after(spot, uci)];
  if (leadOf(side, (await bestAt(next, NODES.glance, search)).score) >= WON_CP) return undefined;
  const reply = await bestAt(next, NODES.solve, search);
  if (leadOf(side, reply.score) >= KEPT_CP) return undefined;
  const facts = factsOfTry({ spot, uci, reply, solution: await bestAt(spot, NODES.reply, search) }, reader);
  const isOneMove = lossOf(facts.step) >= LABEL_RULES.mistake.from;
  return isOneMove ? { verdict: 'wrong', code: 'winLost', facts } : { verdict: 'wrong', code: 'slippedAway' };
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
export async function playOn(spot: Spot, uci: string, game: Game): Promise<Ruling> {
  const { opponent, movesMade, isVouchedFor, reader, search } = game;
  const [position, next] = [positionOf(spot), after(spot, uci)];
  const ending = replayTo(next).endings.at(-1);
  if (ending === 'checkmate') return { verdict: 'right', code: 'checkmate', next: [] };
  if (ending) return { verdict: 'wrong', code: 'ended', ending, refutation: [] };
  const lost = isVouchedFor ? undefined : await winLost(spot, uci, reader, search);
  if (lost) return lost;
  const reply = await replyOf(opponent, next, search);
  const onward = after(next, reply);
  const end = replayTo(onward).endings.at(-1);
  if (end) return { verdict: 'wrong', code: 'ended', ending: end, refutation: [reply] };
  const { line, score } = await bestAt(onward, NODES.glance, search);
  const lead = leadOf(position.turn, score);
  return {
    verdict: 'right',
    code: movesMade >= MOVES_TO_HOLD && lead >= WINNING_CP ? 'resigned' : 'holds',
    next: [{ ...onward, ask: 'keep', answers: [at(line, 0)], held: { moves: movesMade, isClear: lead >= WON_CP } }],
  };
}
