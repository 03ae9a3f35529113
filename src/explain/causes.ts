import { allowedDraw } from './causes/allowed-draw.ts';
import { allowedMate } from './causes/allowed-mate.ts';
import { allowedTactic } from './causes/allowed-tactic.ts';
import { ignoredThreat } from './causes/ignored-threat.ts';
import { losingCapture } from './causes/losing-capture.ts';
import { missedCapture } from './causes/missed-capture.ts';
import { missedMate } from './causes/missed-mate.ts';
import { missedTactic } from './causes/missed-tactic.ts';
import { movedIntoAttack } from './causes/moved-into-attack.ts';
import { removedDefender } from './causes/removed-defender.ts';

/** The first that fits is the cause. */
export const CAUSE_ENTRIES = [
  allowedDraw,
  allowedMate,
  losingCapture,
  movedIntoAttack,
  ignoredThreat,
  removedDefender,
  allowedTactic,
  missedMate,
  missedCapture,
  missedTactic,
] as const;

export type Cause = (typeof CAUSE_ENTRIES)[number]['name'];

const entryOf = (cause: Cause) => CAUSE_ENTRIES.find(({ name }) => name === cause) ?? CAUSE_ENTRIES[0];

export const causeTitle = (cause: Cause): string => entryOf(cause).title;
export const causeAdvice = (cause: Cause): string => entryOf(cause).advice;
