// The ideas that endgames have of their own. Each must show in one of an error's two lines and not in the other.

import { opposite } from 'chessops/util';
import { cappedCp } from '../chess/score.ts';
import type { Consequence } from './consequence.ts';
import type { Angle, Detector, EndgameIdea } from './endgames/idea.ts';
import { keySquare, kingInFront, kingWalk, zugzwang } from './endgames/kings.ts';
import { type Outcome, outcomesOf, piecesIn } from './endgames/outcome.ts';
import { newPasser, pawnRuns, pushedTooSoon, race, square } from './endgames/passers.ts';
import { cutOff, rookBehind, seventhRank } from './endgames/rooks.ts';
import { cannotWin, pawnEnding } from './endgames/trades.ts';
import type { Facts } from './facts.ts';

export type { EndgameIdea };

/** Each group is tried from both angles before the next. These settle the result by themselves. */
const DECISIVE: Detector[][] = [
  [pawnEnding, square, race],
  [zugzwang, keySquare, kingInFront, pawnRuns],
  [cannotWin, seventhRank],
];
const GRADUAL: Detector[][] = [
  [newPasser, kingWalk, pushedTooSoon],
  [cutOff, rookBehind],
];

const ALL = [...DECISIVE, ...GRADUAL];

/** Where both lines give one side this much, they differ in speed and not in their idea. */
const NEARLY_WON_CP = 250;

const reversed = (outcome: Outcome | undefined): Outcome | undefined =>
  outcome === 'won' ? 'lost' : outcome === 'lost' ? 'won' : outcome;

/** That of the side with more to gain comes first. */
function anglesOf(facts: Facts): Angle[] {
  const { played, reply, best, step } = facts;
  const [before, after] = outcomesOf(facts);
  const [high, low] = [cappedCp(step.before), cappedCp(step.after)];
  if (best.plies.length === 0 || reply.plies.length === 0 || (before && before === after)) return [];
  if (low >= NEARLY_WON_CP || high <= -NEARLY_WON_CP) return [];
  const course = [played, ...reply.plies];
  const angles: Angle[] = [
    {
      facts,
      about: 'refutation',
      side: opposite(step.color),
      line: course,
      other: best.plies,
      first: 1,
      outcome: reversed(after),
      otherOutcome: reversed(before),
    },
    {
      facts,
      about: 'better',
      side: step.color,
      line: best.plies,
      other: course,
      first: 0,
      outcome: before,
      otherOutcome: after,
    },
  ];
  return high + low > 0 ? angles.reverse() : angles;
}

/** A pawn that is simply there to be taken needs no theory, and only a stronger idea outranks it. */
function groupsFor({ allowed, missed, played }: Facts): Detector[][] {
  const winsWithin = (claim: Consequence | null, plies: number) =>
    claim !== null && claim.line.plies.length <= plies && claim.line.plies.some(({ captured }) => captured);
  if (piecesIn(played.before) > 0) return winsWithin(allowed, 1) || winsWithin(missed, 3) ? DECISIVE : ALL;
  if (winsWithin(missed, 1)) return [];
  return winsWithin(allowed, 1) ? [[square, race]] : ALL;
}

const LEAST_PLIES = 6;

const isCutShort = ({ facts, other }: Angle, last: number): boolean =>
  !facts.isChecked && other.length <= Math.max(last + 1, LEAST_PLIES);

export function endgameIdeaIn(facts: Facts): EndgameIdea | undefined {
  const angles = anglesOf(facts);
  for (const group of groupsFor(facts))
    for (const angle of angles)
      for (const detect of group) {
        const found = detect(angle);
        // A quick line that stops sooner has not shown that it goes otherwise.
        if (!found || (GRADUAL.includes(group) && isCutShort(angle, found.last))) continue;
        const { last, ...point } = found;
        return { ...point, about: angle.about, shown: angle.line.slice(angle.first, Math.max(last, angle.first) + 1) };
      }
  return undefined;
}
