import type { Evaluation } from '../chess/evaluation.ts';
import type { Color } from '../chess/game.ts';
import type { MoveLabel } from '../grading/labels.ts';
import type { CardTheme } from './themes.ts';

/** A position, as some moves from an earlier one: they show what was just taken, and what would be a repetition. */
export interface Spot {
  fen: string;
  moves: string[];
}

/**
 * `better` takes any move that is no error. `gain` wants the tactic, and `punish` the opponent's. `set` wants one
 * move and passes over other good ones. `keep` takes any move that keeps the win.
 */
export const ASKS = ['better', 'gain', 'punish', 'set', 'keep'] as const;
type Ask = (typeof ASKS)[number];

export interface MoveStep extends Spot {
  ask: Ask;
  prompt: string;
  /** In UCI. They are right without asking the engine, and the first is the one to show. */
  answers: string[];
  /** Of the position, where it has been searched. */
  solution?: Evaluation;
  /** The game's own move, which has been judged already. */
  error?: { uci: string; label: MoveLabel; judgement: Judgement };
  /** The move to mark on the board, where it is not the last of `moves`. */
  marked?: { fen: string; uci: string };
}

export interface SafetyStep extends Spot {
  ask: 'safe';
  prompt: string;
  uci: string;
  isSafe: boolean;
  /** Said once it is answered. */
  comment: string;
}

export type CardStep = MoveStep | SafetyStep;

export interface Judgement {
  /** An `aside` is not the answer, but does not count against the player. */
  verdict: 'right' | 'aside' | 'wrong';
  heading: string;
  text: string;
  /** What follows a wrong move, in UCI. */
  refutation: string[];
  /** In place of the card's remaining steps. */
  next?: CardStep[];
  /** The card is solved, and `next` is only for whoever wants to play on. */
  isSolved?: boolean;
}

export const KIND_TITLES = {
  tactic: 'Find the move',
  better: 'Find a better move',
  safety: 'Is it safe?',
  threat: 'What is the threat?',
  line: 'Play the line',
  playOut: 'Win the won game',
};
export type CardKind = keyof typeof KIND_TITLES;

/** A card as it is asked. */
export interface Card {
  /** The position, as EPD. It names the card, and its schedule. */
  card: string;
  kind: CardKind;
  theme: CardTheme;
  fen: string;
  side: Color;
  /** Why it was chosen. It never gives the answer away. */
  why: string;
  game: { gameId: string; ply: number; caption: string } | null;
  /** The name key that its attempts are kept under. */
  owner: string;
  steps: CardStep[];
  /** What it ends on: the reason, and from `fen` the best line and the game's move with its refutation. */
  reason: string;
  best: string[];
  played: string[];
  /** A coach's words on a lesson's position. */
  note?: string;
}
