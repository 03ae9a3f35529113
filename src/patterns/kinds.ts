import { afterError } from './kinds/after-error.ts';
import { afterLoss } from './kinds/after-loss.ts';
import { cause } from './kinds/cause.ts';
import { clock } from './kinds/clock.ts';
import { color } from './kinds/color.ts';
import { fastMoves } from './kinds/fast-moves.ts';
import { motif } from './kinds/motif.ts';
import { earlyMoves, moveNumber } from './kinds/move-number.ts';
import { opening } from './kinds/opening.ts';
import { phase } from './kinds/phase.ts';
import { standing } from './kinds/standing.ts';
import { timeControl } from './kinds/time-control.ts';

/** Every kind of finding. The order settles ties, and which of two rivals is tested again first. */
export const KINDS = [
  opening,
  color,
  moveNumber,
  earlyMoves,
  phase,
  timeControl,
  clock,
  fastMoves,
  standing,
  afterError,
  afterLoss,
  motif,
  cause,
] as const;

export type Dimension = (typeof KINDS)[number]['dimension'];

/** The part of the false alarms that the pooled kinds divide. */
export const POOLED_SHARE = 1 - KINDS.reduce((taken, { share }) => taken + (share === 'pooled' ? 0 : share), 0);
