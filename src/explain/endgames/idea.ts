import type { Color, Square } from 'chessops/types';
import type { Facts } from '../facts.ts';
import type { Ply } from '../ply.ts';
import type { Outcome } from './outcome.ts';

/** What the better move does about the opponent's idea. */
export type Guard =
  | { kind: 'opposition' | 'tempo' | 'keepsPieces' | 'keepsPawn' }
  | { kind: 'keepsOut'; square: Square }
  | { kind: 'inSquare' | 'blockade' | 'rookBehind' | 'takes'; pawn: Square };

/** For the mover. A race is level if both pawns queen. */
export type RaceEnd = 'won' | 'level' | 'lost';

/** Why the side that is ahead cannot win. */
export type DeadEnd = 'bareKing' | 'noMate' | 'noPawns' | 'wrongBishop' | 'rookPawn' | 'pawnOnSeventh';

type Point =
  | { kind: 'pawnEnding'; outcome: Outcome }
  | { kind: 'cannotWin'; why: DeadEnd }
  | { kind: 'square' | 'pushedTooSoon' | 'kingInFront'; pawn: Square }
  | { kind: 'race'; played: RaceEnd; better: RaceEnd; withCheck: boolean }
  | { kind: 'opposition' | 'zugzwang' | 'missedRace' | 'seventhRank' }
  | { kind: 'keySquare'; square: Square; pawn: Square }
  | { kind: 'kingWalk'; route: Square[]; wins: Square | undefined }
  /** `falls` if the pawn is lost in the other line. */
  | { kind: 'pawnRuns'; pawn: Square; costsPiece: boolean; falls: boolean }
  | { kind: 'newPasser'; pawn: Square; sort: 'breakthrough' | 'protected' | 'outside' | 'plain' }
  | { kind: 'rookBehind' | 'cutOff'; pawn: Square };

export type EndgameIdea = Point & {
  /** Whether the opponent carries it out after the move played, or the mover could have with the better move. */
  about: 'refutation' | 'better';
  /** The start of that line. */
  shown: readonly Ply[];
  guard?: Guard;
};

/** An error as one side gains by it. Both lines start from the position before the error. */
export interface Angle {
  facts: Facts;
  about: EndgameIdea['about'];
  side: Color;
  /** Where that side has its way, and where it does not. */
  line: readonly Ply[];
  other: readonly Ply[];
  /** The index of that side's first move, in both. */
  first: 0 | 1;
  /** For that side, at the end of each. */
  outcome: Outcome | undefined;
  otherOutcome: Outcome | undefined;
}

/** `last` is the index in the angle's line of the move that makes the point. */
type Sighting = Point & { last: number; guard?: Guard | undefined };

export type Detector = (angle: Angle) => Sighting | undefined;
