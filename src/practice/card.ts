// Cards as they are made and stored: facts, with none of our words. The folder `words` has those.

import type { Continuation } from '../chess/check.ts';
import type { Ending } from '../chess/ending.ts';
import type { Color } from '../chess/game.ts';
import type { Facts } from '../explain/facts.ts';
import type { MoveLabel } from '../grading/labels.ts';
import type { MoveRef } from '../history/lists.ts';
import type { BuiltIn } from './built-in.ts';
import type { EndgameGoal } from './endgames/course.ts';
import type { Idea } from './fresh/ideas.ts';
import { FIRST_TRIES } from './schedule.ts';
import type { CardTheme, Theme } from './themes.ts';

/** A position, as some moves from an earlier one: they show what was just taken, and what would be a repetition. */
export interface Spot {
  fen: string;
  moves: string[];
}

/**
 * `better` takes any move that is no error. `gain` wants the tactic, and `punish` the opponent's. `set` wants one
 * move and passes over other good ones. `keep` takes any move that keeps the win. `recall` wants the
 * repertoire's. `quick` takes any move that is no mistake, in the time given.
 */
export const ASKS = ['better', 'gain', 'punish', 'set', 'keep', 'recall', 'quick'] as const;
type Ask = (typeof ASKS)[number];

export interface MoveStep extends Spot {
  ask: Ask;
  /** In UCI. They are right without asking the engine, and the first is the one to show. */
  answers: string[];
  /** Of the position, where it has been searched. */
  solution?: Continuation;
  /** The game's own move, which has been judged already. */
  error?: { uci: string; label: MoveLabel };
  /** The move to mark on the board, where it is not the last of `moves`. */
  marked?: { fen: string; uci: string };
  /** On a tactic's first step. */
  winsOnlyPawn?: boolean;
  /** In an opening: the player's games in which opponents chose the last of `moves`, and those in which they could. */
  met?: { games: number; of: number };
  /** In a game that is being played out: after how many of the player's moves, and whether a win is still a clear one. */
  held?: { moves: number; isClear: boolean; goal?: EndgameGoal };
  /** Against the clock: the time that is given. */
  seconds?: number;
  /**
   * In a repertoire: its other moves here, whether the answer is its main one, its notes since the step before, and
   * when a game forgot it.
   */
  recall?: { others: string[]; isMain: boolean; note: string; forgottenAt?: string };
}

export interface SafetyStep extends Spot {
  ask: 'safe';
  uci: string;
  isSafe: boolean;
}

/** Whether the position deserves time. */
export interface ThinkStep extends Spot {
  ask: 'think';
  /** What makes it so. Null in a calm position. */
  sign: 'mate' | 'gain' | 'threat' | null;
}

export type CardStep = MoveStep | SafetyStep | ThinkStep;

/** The others are answered with yes or no. */
export const isMoveStep = <Step extends CardStep>(step: Step): step is Extract<Step, MoveStep> =>
  step.ask !== 'safe' && step.ask !== 'think';

/** What the judge finds of a move. An `aside` is not the answer, but does not count against the player. */
export type Ruling =
  | {
      verdict: 'right';
      code:
        | 'answer'
        | 'goodToo'
        | 'worksToo'
        | 'asGood'
        | 'recommended'
        | 'chosen'
        | 'checkmate'
        | 'holds'
        | 'threatToo'
        | 'goodEnough'
        | 'resigned';
      /** In place of the card's remaining steps. After `resigned` it is only for whoever wants to play on. */
      next?: MoveStep[];
    }
  /** `reply` is the opponent's move, if the draw comes after one. */
  | { verdict: 'right'; code: 'drawn'; reply: string | undefined; next?: never }
  | { verdict: 'aside'; code: 'slowerMate' | 'lessDirect' | 'smallerGain' | 'fine' | 'playable' | 'near' | 'chosenToo' }
  | { verdict: 'wrong'; code: 'asInGame' | 'notStrongest' | 'slippedAway' | 'notChosen' }
  | { verdict: 'wrong'; code: 'resultLost'; goal: EndgameGoal; refutation: string[] }
  | { verdict: 'wrong'; code: 'refuted' | 'winLost'; facts: Facts }
  | { verdict: 'wrong'; code: 'ended'; ending: Ending; refutation: string[]; goal?: EndgameGoal };

export type CardKind =
  'tactic' | 'better' | 'safety' | 'threat' | 'line' | 'playOut' | 'recall' | 'fresh' | 'endgame' | 'quick' | 'moment';

export const CARD_OUTCOMES = [...FIRST_TRIES, 'skipped'] as const;
export type CardOutcome = (typeof CARD_OUTCOMES)[number];

/** Why a position of a repertoire wants drilling. `san` is what a game had in its move's place. */
export type Need = { code: 'forgotten'; playedAt: string; san: string } | { code: 'due' | 'new' };

/** Why a position was chosen. */
export type Why = { hasDecided?: boolean } & (
  | { code: 'recent' | 'ofItsKind' }
  | { code: 'mates' | 'wins'; games: number }
  | { code: 'habit'; times: number; isGoal: boolean }
  | { code: 'costly'; theme: Theme; share: number }
  | { code: 'goal' | 'weakness'; id: string }
  | { code: 'sameIdea' | 'warmUp' | 'pace' | 'moments' }
  /** `cases` counts the player's own errors that a built-in lesson is about. */
  | { code: 'idea' | 'ending'; cases: number }
  | { code: 'repertoire'; need: Need | undefined }
  | { code: 'missedInPractice'; day: string }
  /** `met` and `right` count the games since it was first practised. */
  | { code: 'due'; last?: { outcome: CardOutcome; day: string }; met: number; right: number }
);

export interface Card {
  /** The position, as EPD. It names the card, and its schedule. */
  card: string;
  kind: CardKind;
  theme: CardTheme;
  fen: string;
  side: Color;
  /** None for a position that somebody has picked. */
  why?: Why;
  /** Its reason is read from this game's check, so it is the review's. */
  game: MoveRef | null;
  /** The name key that its attempts are kept under. */
  owner: string;
  steps: CardStep[];
  /** From `fen`: the best line, and the game's move with its refutation. */
  best: string[];
  played: string[];
  /** A coach's words on a lesson's position, or the player's own on a repertoire's. */
  question?: string;
  note?: string;
  /** What its tactic turns on. */
  idea?: Idea;
  /** The built-in lesson whose idea the player meets here for the first time. */
  teaches?: BuiltIn;
  /** With the player's practice rating when it was made. */
  rated?: { difficulty: number; rating: number };
  /** On a card about the clock: the moves that are fine in a calm position, and the seconds that the game's move took. */
  pace?: { fine: string[]; spent: number | null };
}

/** Only these come back by a schedule, and belong to whoever made the move. */
export const isOwnError = ({ theme, pace }: Pick<Card, 'theme' | 'pace'>): boolean =>
  theme !== 'lessons' && theme !== 'repertoire' && theme !== 'ideas' && !pace?.fine.length;
