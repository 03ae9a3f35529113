// A reason in whole sentences: the cause, and then the price.

import { at } from '../../at.ts';
import { lossOf } from '../../grading/steps.ts';
import { capitalise } from '../../wording.ts';
import { manAt, materialLead } from '../board.ts';
import type { Cause } from '../causes.ts';
import { type Consequence, isForced, isMate } from '../consequence.ts';
import type { Facts } from '../facts.ts';
import { keyMoveOf } from '../mechanism.ts';
import { isPassed } from '../pawns.ts';
import { sideAsPerson } from '../person.ts';
import { isRecapture, movesOf, type Ply, sanOfPly, victimOf } from '../ply.ts';
import { weaknessIn } from '../reasons/material.ts';
import type { Draw, Reason } from '../reasons/reason.ts';
import { spoilsOf, toldPlies } from '../spoils.ts';
import { endgameInWords } from './endgames.ts';
import { type Sides, slipInWords } from './slips.ts';
import { consequenceInWords, failureInWords, mateInWords, mechanismInWords, nameOf, prizeInWords } from './tactics.ts';
import { sentences, strokeInWords, tellingInWords } from './tellings.ts';

export interface ReasonWords {
  /** If it is about the refutation, it never names the better move. */
  text: string;
  /** For the game's story, to follow "which". Some reasons cannot be put so briefly. */
  gist?: string;
  /** A sentence on the better move, where the reason brings its own. */
  better?: string;
}

const sidesIn = ({ step, played, reader }: Facts): Sides => ({
  mover: sideAsPerson(step.color, reader),
  opponent: capitalise(played.after.turn),
});

const DRAWN_AT_ONCE: Record<Exclude<Draw, 'perpetual check'>, (opponent: string) => string> = {
  stalemate: (opponent) => `This leaves ${opponent} with no legal move and not in check: it is stalemate, a draw.`,
  repetition: () => 'This brings the same position a third time, which is a draw by repetition.',
  'fifty-move rule': () =>
    'This makes fifty moves without a capture or a pawn move, which is a draw by the fifty-move rule.',
  'insufficient material': () => 'This leaves too little on the board to give mate, and the game is drawn.',
};

const DRAWS: Record<Draw, { name: string; how(moves: string): string }> = {
  stalemate: { name: 'a draw by stalemate', how: (moves) => `after ${moves} there is no legal move` },
  repetition: { name: 'a draw by repetition', how: (moves) => `${moves} brings the same position a third time` },
  'fifty-move rule': {
    name: 'a draw by the fifty-move rule',
    how: (moves) => `after ${moves}, fifty moves have gone by without a capture or a pawn move`,
  },
  'insufficient material': { name: 'a dead draw', how: (moves) => `${moves} leaves too little to give mate` },
  'perpetual check': {
    name: 'a draw by perpetual check',
    how: (moves) => `after ${moves} the king cannot get away from the checks`,
  },
};

export const drawName = (draw: Draw): string => DRAWS[draw].name;

function drawInWords(draw: Draw, { about, shown }: Reason, { opponent }: Sides): ReasonWords {
  const { name, how } = DRAWS[draw];
  const gist = `${about === 'better' ? 'missed' : 'allowed'} ${name}`;
  if (shown.length === 0 && draw !== 'perpetual check') return { text: DRAWN_AT_ONCE[draw](opponent), gist };
  return { text: `This ${about === 'better' ? 'misses' : 'allows'} ${name}: ${how(movesOf(shown))}.`, gist };
}

/** A gain, with a sentence to follow it where the line or the natural defence needs one. */
function gainInWords(
  claim: Consequence,
  { strokes: [first] = [], shown }: Reason,
): [gain: string, sequel: string | undefined] {
  if (!first) return [consequenceInWords(claim, shown), failureInWords(claim)];
  if (isMate(claim)) return [strokeInWords(first), `That cannot be parried for long: it is ${mateInWords(claim)}.`];
  const winner = capitalise(first.ply.before.turn);
  const keyMove = keyMoveOf(claim);
  const isForetold = first.purposes.some(
    (purpose) => purpose.kind === 'threatens' && keyMoveOf(purpose.threat)?.mechanism.kind === keyMove?.mechanism.kind,
  );
  const sequel =
    keyMove && keyMove.index > 0 && !isForetold
      ? `After ${movesOf(shown.slice(1, keyMove.index + 1))}, ${mechanismInWords(keyMove.mechanism)}, ${winner} ${prizeInWords(claim)}.`
      : `After ${movesOf(shown.slice(1))}, ${winner} ${prizeInWords(claim)}.`;
  return [strokeInWords(first), sequel];
}

/** Which minor piece goes is often the loser's choice. */
function gainInBrief(claim: Consequence, verb: 'wins' | 'won'): string {
  const [{ line }, role] = [claim, spoilsOf(claim.line).won[0]?.role];
  // In a long line the defender can often choose what to give, and a pawn may be only the start.
  if (line.plies.length > 3 && (!isForced(line) || role === 'pawn')) return `${verb} material`;
  return role === 'knight' || role === 'bishop' ? `${verb} a piece` : prizeInWords(claim, verb);
}

/** These end with the man that is taken, which the price can then call "it". */
const NAMES_VICTIM = ['unsafeSquare', 'leftAttacked'];

function lossInWords(claim: Consequence, reason: Reason, facts: Facts): ReasonWords {
  const { slip, shown, cause } = reason;
  const sides = sidesIn(facts);
  const said = slip && slipInWords(slip, shown, sides);
  const [loss, failure] = gainInWords(claim, reason);
  const means = keyMoveOf(claim) ? 'a tactic' : 'a reply';
  const gist = isMate(claim) ? `allowed ${mateInWords(claim)}` : `allowed ${means} that ${gainInBrief(claim, 'wins')}`;
  if (!said) return { text: sentences(`This allows ${loss}.`, failure), gist };
  if (slip.kind === 'ignoredThreat' && isMate(claim) && !reason.strokes)
    return { text: `${sides.opponent} was threatening mate, and this does not stop it. It is ${loss}.`, gist };
  if (slip.kind === 'ignoredThreat') return { text: sentences(`${said.text}: ${loss}.`, failure), gist };
  if (cause === 'allowedTactic' || cause === 'allowedMate')
    return { text: sentences(`${said.text}. Now ${sides.opponent} has ${loss}.`, failure), gist };
  const capture = at(claim.line.plies, 0);
  const isClear =
    NAMES_VICTIM.includes(slip.kind) &&
    !('attempt' in slip && typeof slip.attempt === 'object') &&
    !('weakness' in slip && slip.weakness.kind === 'pinnedDefender');
  const price = facts.isChecked
    ? `${movesOf(toldPlies(claim.line))} ${prizeInWords(claim, 'wins', isClear ? capture : undefined)}`
    : `${sanOfPly(capture)} takes the ${capture.captured}`;
  const isNamesake = sanOfPly(capture) === sanOfPly(facts.played);
  return {
    text: sentences(`${said.text}: ${isNamesake ? 'the reply ' : ''}${price}.`, failureInWords(claim)),
    gist: said.gist,
  };
}

function whyFree(capture: Ply): string {
  const weakness = weaknessIn(capture);
  if (weakness.kind === 'pinnedDefender') return `was there to be taken, as ${nameOf(weakness.defender)} is pinned`;
  if (weakness.kind === 'undefended') return 'was undefended';
  return weakness.kind === 'cheaperAttacker' ? 'was there to be taken' : 'was not defended well enough';
}

function captureInWords(claim: Consequence, { previous, isChecked }: Facts): ReasonWords {
  const capture = at(claim.line.plies, 0);
  const { before, after, captured } = capture;
  const [victim, told] = [victimOf(capture), toldPlies(claim.line)];
  const name = nameOf(manAt(before, victim), isPassed(before.board, victim) ? 'the passed' : 'the');
  const moves = movesOf(told.length > 3 ? [capture] : told);
  if (isRecapture(capture, previous))
    return {
      text: `${capitalise(name)} has just taken a ${previous.captured}, and this fails to take back with ${sanOfPly(capture)}.`,
      gist: `did not take back the ${captured}`,
    };
  // What only makes up for an earlier capture is no win.
  const isCatchingUp = claim.line.gain === materialLead(before, after.turn);
  const prize = !isChecked
    ? 'takes it'
    : isCatchingUp && claim.line.plies.length === 1
      ? 'takes it and makes the material level'
      : prizeInWords(claim, 'wins', capture);
  return {
    text: sentences(
      `${capitalise(name)} ${whyFree(capture)}. This misses ${moves}, which ${prize}.`,
      failureInWords(claim),
    ),
    gist: `missed the chance to take ${captured === 'pawn' ? 'a' : 'the'} ${captured}`,
  };
}

function missInWords(claim: Consequence, reason: Reason): ReasonWords {
  const [gain, sequel] = gainInWords(claim, reason);
  return {
    text: sentences(`This misses ${gain}.`, sequel),
    gist: isMate(claim)
      ? `missed ${mateInWords(claim)}`
      : `missed ${keyMoveOf(claim) ? 'a tactic' : 'a move'} that would have ${gainInBrief(claim, 'won')}`,
  };
}

/** Beside a much larger loss, a small point is not what the move was about. */
const isWholeStory = ({ weight }: Reason, { step }: Facts): boolean =>
  weight === undefined || weight >= 0.4 * lossOf(step);

const GISTS: Partial<Record<Cause, string>> = {
  allowedAttack: 'allowed an attack on the king',
  missedAttack: 'passed up an attack on the king',
  missedThreat: 'passed up a strong threat',
  missedCapture: 'missed the chance to take a piece',
};

function quietInWords(reason: Reason, facts: Facts): ReasonWords {
  const { cause, slip, shown, about, upshot } = reason;
  const sides = sidesIn(facts);
  const { lead, sequel, alone } = tellingInWords(reason, facts);
  const said = slip && slipInWords(slip, shown, sides);
  const costs = about === 'refutation' && upshot?.kind === 'material' && !upshot.isRegained && 'cost material';
  const gist = isWholeStory(reason, facts) ? costs || (said?.gist ?? GISTS[cause]) : undefined;
  const end = sentences(sequel, reason.isDecisive && 'The attack is winning.');
  if (about === 'better') return { text: sentences(`This passes up ${lead}.`, end), gist };
  if (slip?.kind === 'ignoredPlan') return { text: sentences(`${said?.text}: ${lead}.`, end), gist };
  const isSaid = cause === 'exposedKing' && upshot?.ply === facts.played;
  const opening = sentences(said && `${said.text}.`, !isSaid && alone);
  const isLinked = slip?.kind === 'leftSquare' || slip?.kind === 'chased';
  const isWorthNaming = Boolean(reason.strokes?.length) || (!alone && isLinked);
  const reply = isWorthNaming && (opening ? `Now ${sides.opponent} has ${lead}.` : `This allows ${lead}.`);
  return { text: sentences(opening, reply, end), gist };
}

export function reasonInWords(reason: Reason, facts: Facts): ReasonWords {
  const { cause, about, claim, draw, endgame } = reason;
  if (draw) return drawInWords(draw, reason, sidesIn(facts));
  if (endgame) {
    const { fault, ...rest } = endgameInWords(endgame, facts);
    return { text: fault, ...rest };
  }
  if (!claim) return quietInWords(reason, facts);
  if (about === 'refutation') return lossInWords(claim, reason, facts);
  return cause === 'missedCapture' ? captureInWords(claim, facts) : missInWords(claim, reason);
}
