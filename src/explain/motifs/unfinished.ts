// A short search's line often stops before a tactic's gain shows, or gives the gain back for something better.

import { cappedCp } from '../../chess/score.ts';
import { LABEL_RULES } from '../../grading/labels.ts';
import { lossOf, type Step } from '../../grading/steps.ts';
import type { Consequences } from '../compare.ts';
import { LONGEST_PLAIN_WIN, tacticsIn } from '../consequence.ts';
import { withExchangeFinished } from '../exchange.ts';
import type { Lines } from '../lines.ts';
import { playOut } from '../play-out.ts';

/**
 * Where a blunder leaves its player with no lead, and nothing else accounts for that, the score vouches for a fork or
 * a pin in the reply. It comes with no gain and no mechanism, so it is counted and never told.
 */
export function withUnfinishedTactics(found: Consequences, { played, reply }: Lines, step: Step): Consequences {
  const isPunished = lossOf(step) >= LABEL_RULES.blunder.from && cappedCp(step.after) < LABEL_RULES.inaccuracy.from;
  if (!isPunished || found.allowed || found.missed) return found;
  const all = withExchangeFinished(reply.plies);
  // A line ends on a move of the side that plays it.
  const end = Math.min(all.length % 2 === 1 ? all.length : all.length - 1, LONGEST_PLAIN_WIN);
  const line = { ...playOut([], played), plies: all.slice(0, end), rest: all.slice(end) };
  const tactics = tacticsIn(line)
    .filter(({ motif }) => motif === 'fork' || motif === 'pin')
    .map(({ motif, index }) => ({ motif, index, isAside: true }));
  return tactics.length > 0 ? { ...found, allowed: { line, mateIn: null, tactics, isSure: false } } : found;
}
