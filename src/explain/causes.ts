import { at } from '../at.ts';
import { allowedAttack } from './causes/allowed-attack.ts';
import { allowedDraw } from './causes/allowed-draw.ts';
import { allowedMate } from './causes/allowed-mate.ts';
import { allowedPlan } from './causes/allowed-plan.ts';
import { allowedTactic } from './causes/allowed-tactic.ts';
import { allowedThreat } from './causes/allowed-threat.ts';
import { badTrade } from './causes/bad-trade.ts';
import { exposedKing } from './causes/exposed-king.ts';
import { gaveUpSquare } from './causes/gave-up-square.ts';
import { ignoredTactic } from './causes/ignored-tactic.ts';
import { ignoredThreat } from './causes/ignored-threat.ts';
import { losingCapture } from './causes/losing-capture.ts';
import { lostTime } from './causes/lost-time.ts';
import { missedAttack } from './causes/missed-attack.ts';
import { missedCapture } from './causes/missed-capture.ts';
import { missedMate } from './causes/missed-mate.ts';
import { missedPlan } from './causes/missed-plan.ts';
import { missedTactic } from './causes/missed-tactic.ts';
import { missedThreat } from './causes/missed-threat.ts';
import { missedTrade } from './causes/missed-trade.ts';
import { movedIntoAttack } from './causes/moved-into-attack.ts';
import { removedDefender } from './causes/removed-defender.ts';
import { weakenedPawns } from './causes/weakened-pawns.ts';
import { wrongCapture } from './causes/wrong-capture.ts';

/** The first that fits is the cause. */
export const CAUSE_ENTRIES = [
  allowedDraw,
  allowedMate,
  losingCapture,
  movedIntoAttack,
  ignoredThreat,
  ignoredTactic,
  removedDefender,
  allowedTactic,
  missedMate,
  missedCapture,
  missedTactic,
  exposedKing,
  allowedAttack,
  gaveUpSquare,
  allowedThreat,
  lostTime,
  missedAttack,
  missedThreat,
  badTrade,
  wrongCapture,
  missedTrade,
  weakenedPawns,
  allowedPlan,
  missedPlan,
] as const;

export type Cause = (typeof CAUSE_ENTRIES)[number]['name'];

const entryOf = (cause: Cause) =>
  at(
    CAUSE_ENTRIES,
    CAUSE_ENTRIES.findIndex(({ name }) => name === cause),
  );

export const causeTitle = (cause: Cause): string => entryOf(cause).title;
export const causeAdvice = (cause: Cause): string => entryOf(cause).advice;
