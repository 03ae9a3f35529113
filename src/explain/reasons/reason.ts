import type { Role, Square } from 'chessops/types';
import type { Ending } from '../../chess/ending.ts';
import type { Man } from '../board.ts';
import type { Cause } from '../causes.ts';
import type { Consequence } from '../consequence.ts';
import type { EndgameIdea } from '../endgames.ts';
import type { Ply } from '../ply.ts';
import type { Purpose } from '../purpose.ts';

/** Why a man can be taken where it stands. */
export type Weakness =
  | { kind: 'undefended' | 'cheaperAttacker' | 'outnumbered' | 'costlyRecapture' | 'enPassant' }
  | { kind: 'pinnedDefender'; defender: Man; behind: Man };

/** Why a trade is the wrong one. */
export type Drawback =
  | { kind: 'whenBehind'; role: Role }
  | { kind: 'mendsPawns' | 'twoPiecesForRook' }
  | { kind: 'activePiece'; given: Man; got: Man }
  | { kind: 'weakSquares'; shade: 'light' | 'dark' }
  | { kind: 'helpsRecapturer' };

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
  | { kind: 'leftSquare' | 'leftHole' | 'tookRetreat'; man: Man; square: Square }
  | {
      kind: 'ignoredThreat' | 'kingWalk' | 'loosenedKing' | 'kingInCentre' | 'lostCastling';
    }
  | { kind: 'chased' | 'movedAgain'; man: Man }
  | { kind: 'wrongTaker'; role: Role }
  | { kind: 'trade'; isInvited: boolean; drawback: Drawback };

/** A move of a line, and what it does. */
export interface Stroke {
  ply: Ply;
  purposes: Purpose[];
}

/** Why a move is an error. It has a slip, something that follows, or both. */
export interface Reason {
  cause: Cause;
  /** The line that shows it: the one after the move, or the one in its place. */
  about: 'refutation' | 'better';
  /** That line, as far as the reason speaks of it. */
  shown: readonly Ply[];
  slip?: Slip;
  /** The material or the mate that the line wins. */
  claim?: Consequence;
  /** What the line does, where it wins nothing yet. */
  strokes?: Stroke[];
  /** The line ends up winning material, too late to be shown. */
  isCostly?: boolean;
  /** Where the line's checks drive the king. */
  huntedTo?: Square;
  /** What makes the trade that was passed up a good one. */
  merit?: 'whenAhead' | 'dangerousPiece';
  draw?: Draw;
  endgame?: EndgameIdea;
}
