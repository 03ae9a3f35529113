import type { Role, Square } from 'chessops/types';
import type { Ending } from '../../chess/ending.ts';
import type { Man } from '../board.ts';
import type { Cause } from '../causes.ts';
import type { Consequence, Failure } from '../consequence.ts';
import type { EndgameIdea } from '../endgames.ts';
import type { Ply } from '../ply.ts';
import type { Purpose } from '../purpose.ts';
import type { Upshot } from './course.ts';

/** Why a man can be taken where it stands. */
export type Weakness =
  | { kind: 'undefended' | 'cheaperAttacker' | 'outnumbered' | 'costlyRecapture' | 'enPassant' }
  | { kind: 'pinnedDefender'; defender: Man };

export type Draw = Exclude<Ending, 'checkmate'> | 'perpetual check';

/** What the move itself does wrong. */
export type Slip =
  | { kind: 'protectedTarget'; target: Man; guard: Man }
  | { kind: 'unsafeSquare'; man: Man; attacker: Man; weakness: Weakness }
  | { kind: 'leftAttacked'; man: Man; attacker: Man; weakness: Weakness; attempt?: 'defence' | Man }
  | { kind: 'leftWard'; man: Man; ward: Man }
  | { kind: 'cutOff'; man: Man; ward: Man }
  | { kind: 'openedLine'; man: Man; attacker: Man; ward: Man }
  | { kind: 'unpinned'; man: Man; pinned: Man }
  | { kind: 'leftSquare' | 'tookRetreat'; man: Man; square: Square }
  | { kind: 'leftHole'; comer: Ply }
  | { kind: 'ignoredThreat' | 'kingWalk' | 'loosenedKing' | 'kingInCentre' | 'castledOpen' | 'idleCheck' }
  | { kind: 'ignoredPlan' | 'tooSoon' }
  | { kind: 'leftLoose' | 'chased' | 'goesBack' | 'offside' | 'goesHome' | 'movedAgain'; man: Man }
  | { kind: 'selfPin'; man: Man; role: Role }
  | { kind: 'wrongTaker'; role: Role }
  | { kind: 'helpfulTrade' | 'releasedTension' | 'twoPiecesForRook' }
  | { kind: 'weakSquares'; shade: 'light' | 'dark' };

/** A move of a line, and what it does. */
export interface Stroke {
  ply: Ply;
  purposes: Purpose[];
  /** Why the piece that it offers is not taken. */
  failure?: Failure;
}

/** What is told of one line. */
export interface Telling {
  /** The line, as far as it is spoken of. */
  shown: readonly Ply[];
  /** What its moves do, where it wins nothing by force. */
  strokes?: Stroke[];
  upshot?: Upshot;
}

/** With how much it counts for, roughly in centipawns. */
export type Account = Telling & { weight: number };

/** Why a move is an error. It has a slip, something that follows, or both. */
export interface Reason extends Telling {
  cause: Cause;
  /** The line that shows it: the one after the move, or the one in its place. */
  about: 'refutation' | 'better';
  slip?: Slip;
  /** The material or the mate that the line wins by force. */
  claim?: Consequence;
  draw?: Draw;
  endgame?: EndgameIdea;
  /** Only a quiet reason has one. */
  weight?: number;
  /** It is an attack on the king that turns the game into a win, with no material to show for it yet. */
  isDecisive?: boolean;
}
