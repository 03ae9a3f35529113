import type { Square } from 'chessops/types';
import { at } from '../../at.ts';
import type { Consequence } from '../consequence.ts';
import { gainOf } from '../exchange.ts';
import { type Facts, mainLoss } from '../facts.ts';
import { LEAST_PIECE_GAIN } from '../play-out.ts';
import { movesOf, type Ply, takesPiece, victimOf } from '../ply.ts';
import { spoilsOf, toldPlies } from '../spoils.ts';
import { isMate, prizeInWords } from '../tactic-words.ts';
import type { Reason } from './entry.ts';

/** A loss that starts with a capture which anybody can see to be good. */
export interface Taking {
  loss: Consequence;
  capture: Ply;
  victim: Square;
  /** The capture whose victim the price may call "it". */
  subject: Ply | undefined;
}

export function materialLoss(facts: Facts): Consequence | undefined {
  const loss = mainLoss(facts);
  return loss && !isMate(loss) ? loss : undefined;
}

export function takingOf(facts: Facts): Taking | undefined {
  const loss = materialLoss(facts);
  if (!loss) return undefined;
  const capture = at(loss.line.plies, 0);
  const dearest = spoilsOf(loss.line).won[0];
  if (!capture.captured || gainOf(capture) <= 0) return undefined;
  // A pawn taken on the way to a piece is part of a tactic, and so is the first half of a trade.
  const isTrade = capture.move.to === facts.played.move.to && gainOf(facts.played) >= 0;
  const isPoint = takesPiece(capture) || dearest?.role === 'pawn';
  return isPoint && !isTrade ? { loss, capture, victim: victimOf(capture), subject: capture } : undefined;
}

/** The error leaves a knight or more to be simply taken. */
export function hangsPiece(facts: Facts): boolean {
  const taking = takingOf(facts);
  return taking !== undefined && takesPiece(taking.capture) && taking.loss.line.gain >= LEAST_PIECE_GAIN;
}

/** `cause` has named the victim, and goes on to the price. */
export const takenReason = ({ loss, subject }: Taking, cause: string, gist: string): Reason => ({
  text: `${cause}: ${movesOf(toldPlies(loss.line))} ${prizeInWords(loss, 'wins', subject)}.`,
  gist,
  about: 'refutation',
  shown: toldPlies(loss.line),
  claim: loss,
});
