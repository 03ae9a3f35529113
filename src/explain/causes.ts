import { at } from '../at.ts';
import type { Family } from './families.ts';

export interface CauseEntry {
  name: string;
  title: string;
  family: Family;
  /** To go before "decided 12 of your losses". */
  habit: string;
  /** What a coach would tell a player who has the habit. */
  advice: string;
}

export const CAUSE_ENTRIES = [
  {
    name: 'allowedDraw',
    title: 'Allowed a draw',
    family: 'endgames',
    habit: 'Letting a win slip into a draw',
    advice: 'When you are winning, make sure that your opponent will have a move, and no endless checks.',
  },
  {
    name: 'allowedMate',
    title: 'Allowed mate',
    family: 'kingSafety',
    habit: 'Allowing mate',
    advice: 'When pieces gather near your king, play through every check your opponent would have before you move.',
  },
  {
    name: 'losingCapture',
    title: 'Made a losing capture',
    family: 'hanging',
    habit: 'Taking something that was protected',
    advice: 'Before you take, count who can take back, and add up what each side is left with.',
  },
  {
    name: 'movedIntoAttack',
    title: 'Moved to where it is taken',
    family: 'hanging',
    habit: 'Hanging a piece or pawn on the square it moved to',
    advice: 'Before you let go of a piece, ask what can take it on its new square.',
  },
  {
    name: 'ignoredThreat',
    title: 'Ignored a threat',
    family: 'hanging',
    habit: 'Leaving a piece or pawn hanging when it was attacked',
    advice: "After each of your opponent's moves, ask what they would take if it were their turn again.",
  },
  {
    name: 'ignoredTactic',
    title: 'Overlooked a threatened tactic',
    family: 'tactics',
    habit: 'Overlooking a tactic that was already threatened',
    advice: "After each of your opponent's moves, ask which checks and double attacks they would have if you passed.",
  },
  {
    name: 'removedDefender',
    title: 'Took away a defender or a pin',
    family: 'hanging',
    habit: 'Moving a piece that was guarding another',
    advice: 'Before you move a piece, ask what job it is doing: what it defends, blocks or pins.',
  },
  {
    name: 'allowedTactic',
    title: 'Walked into a tactic',
    family: 'tactics',
    habit: 'Walking into a tactic',
    advice: 'Picture your move on the board, then try every check, capture and threat that your opponent would have.',
  },
  {
    name: 'missedMate',
    title: 'Missed mate',
    family: 'missedChances',
    habit: 'Missing a mate',
    advice: 'When the enemy king has few squares, look at every check you have before anything else.',
  },
  {
    name: 'missedCapture',
    title: 'Missed a free piece or pawn',
    family: 'missedChances',
    habit: 'Missing a free piece or pawn',
    advice: 'On every move, look at each thing you can take, and ask whether it is really defended.',
  },
  {
    name: 'missedTactic',
    title: 'Missed a tactic',
    family: 'missedChances',
    habit: 'Missing a tactic',
    advice: 'Look for undefended pieces and an exposed king, then try your checks, captures and threats in that order.',
  },
  {
    name: 'exposedKing',
    title: 'Exposed the king',
    family: 'kingSafety',
    habit: 'Leaving the king without cover',
    advice: 'Castle early, and think twice before you move a pawn that stands in front of your king.',
  },
  {
    name: 'allowedAttack',
    title: 'Allowed an attack on the king',
    family: 'kingSafety',
    habit: 'Letting an attack on the king begin',
    advice: 'Count the pieces that can reach your king against those that guard it, and keep enough at home.',
  },
  {
    name: 'gaveUpSquare',
    title: 'Gave up a key square',
    family: 'planning',
    habit: 'Giving up a key square',
    advice: 'Every move stops guarding something. Look at the squares that a piece or pawn leaves behind.',
  },
  {
    name: 'allowedThreat',
    title: 'Allowed a strong threat',
    family: 'tactics',
    habit: 'Allowing a strong threat',
    advice: 'Ask what your opponent will attack next. Loose pieces and pawns give them moves that you must answer.',
  },
  {
    name: 'lostTime',
    title: 'Lost time',
    family: 'planning',
    habit: 'Losing time with a piece that gets chased',
    advice: 'Put your pieces where they cannot be chased: each chase is a free move for your opponent.',
  },
  {
    name: 'missedAttack',
    title: 'Missed an attack on the king',
    family: 'missedChances',
    habit: 'Missing an attack on the king',
    advice: 'When the enemy king is short of defenders, bring pieces at it before you do anything slow.',
  },
  {
    name: 'missedThreat',
    title: 'Missed a forcing move',
    family: 'missedChances',
    habit: 'Missing a forcing move',
    advice: 'Before a quiet move, look for one that attacks something, and best of all two things.',
  },
  {
    name: 'badTrade',
    title: 'Traded into a worse position',
    family: 'trades',
    habit: 'Trading into a worse position',
    advice:
      'Judge a trade by what stays on the board. Trade pieces when you are ahead, and keep them when you are behind.',
  },
  {
    name: 'wrongCapture',
    title: 'Took the wrong way',
    family: 'trades',
    habit: 'Taking the wrong way',
    advice: 'A capture is a move like any other: compare the ways to take, and ask what your opponent does next.',
  },
  {
    name: 'missedTrade',
    title: 'Missed a good trade',
    family: 'trades',
    habit: 'Missing a good trade',
    advice: "Trade off your opponent's most dangerous piece, and look for trades that spoil their pawns.",
  },
  {
    name: 'weakenedPawns',
    title: 'Weakened the pawns',
    family: 'planning',
    habit: 'Weakening the pawns',
    advice:
      'Before a pawn takes or is traded, look at the pawns that will be left: doubled and isolated ones need guarding.',
  },
  {
    name: 'allowedPlan',
    title: 'Allowed a lasting gain',
    family: 'planning',
    habit: 'Giving away a strong square or a passed pawn',
    advice: 'Ask what your opponent would like for good: a square for a knight, a passed pawn. Then stop it.',
  },
  {
    name: 'missedPlan',
    title: 'Missed a lasting gain',
    family: 'planning',
    habit: 'Missing a strong square or a passed pawn',
    advice: 'In a quiet position look for something that stays: a square that no pawn can attack, or a passed pawn.',
  },
  {
    name: 'missedDraw',
    title: 'Missed a draw',
    family: 'endgames',
    habit: 'Missing a way to draw',
    advice: 'When you are losing, look for checks that never run out, a stalemate, or a position that has stood twice.',
  },
  {
    name: 'endgameError',
    title: 'Misplayed the endgame',
    family: 'endgames',
    habit: 'Misplaying the endgame',
    advice: 'Before each move of an endgame, count the pawn races, and ask where your king is most needed.',
  },
  {
    name: 'misplacedPiece',
    title: "Took away a piece's retreat",
    family: 'planning',
    habit: "Taking away a piece's retreat",
    advice: 'Before you settle on a square, ask where each of your pieces could still go if it were attacked.',
  },
] as const satisfies CauseEntry[];

export type Cause = (typeof CAUSE_ENTRIES)[number]['name'];

const entryOf = (cause: Cause) =>
  at(
    CAUSE_ENTRIES,
    CAUSE_ENTRIES.findIndex(({ name }) => name === cause),
  );

export const causeTitle = (cause: Cause): string => entryOf(cause).title;
export const causeAdvice = (cause: Cause): string => entryOf(cause).advice;
