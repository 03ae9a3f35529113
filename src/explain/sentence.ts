import type { SquareName } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import { cappedCp } from '../chess/score.ts';
import type { Reason } from './causes/entry.ts';
import { CAUSE_ENTRIES, type Cause } from './causes.ts';
import type { Consequence } from './consequence.ts';
import { type Facts, opponentOf } from './facts.ts';
import { LEAST_PIECE_GAIN } from './play-out.ts';
import { type Ply, sanOfPly, uciOf } from './ply.ts';
import { purposeOf } from './purpose.ts';
import { betterInWords } from './remedy.ts';
import { EDGE_CP, standingInWords, WON_CP } from './standing.ts';
import { isMate, keyMoveOf, tacticInWords } from './tactic-words.ts';

const PLAIN_PLIES = 4;

function changeInWords({ step, whose }: Facts): string {
  const [before, after] = [cappedCp(step.before), cappedCp(step.after)];
  if (after >= EDGE_CP) return `${whose} lead shrinks`;
  if (before >= EDGE_CP) return after > -EDGE_CP ? `${whose} lead is gone` : 'the lead changes hands';
  if (after > -EDGE_CP) return `${whose} game becomes harder`;
  const now = standingInWords(after);
  return before <= -WON_CP || now === standingInWords(before)
    ? `${whose} position gets worse still`
    : `${whose} position is now ${now}`;
}

/** Where no cause can be shown: the reply, and the change. `purpose` is what the reply does. */
function plainReason(facts: Facts, purpose?: string): Reason {
  const { plies } = facts.reply;
  const reply = plies[0] && `${opponentOf(facts)} can answer ${sanOfPly(plies[0])}`;
  const lead = reply ? `${reply}${purpose ? `, which ${purpose}` : ''}, and` : 'After this';
  return {
    text: `${lead} ${changeInWords(facts)}.`,
    gist: plies[0] ? `allowed ${sanOfPly(plies[0])}` : '',
    about: 'refutation',
    shown: plies.slice(0, PLAIN_PLIES),
  };
}

interface Arrow {
  from: SquareName;
  to: SquareName;
}

export interface Explanation {
  text: string;
  /** Until the move has been searched deeply, the text says only what the board proves. */
  isChecked: boolean;
  /** The opponent's reply, which is legal in the position after the error. */
  arrows: Arrow[];
  /** In UCI, from the position after the error and from the one before it. */
  refutation: string[];
  better: string[];
  /** Which of the two the reason is about. */
  about: Reason['about'];
  /** After `step` moves of that line, the squares that its tactic aims at. */
  point: { step: number; squares: SquareName[] } | null;
}

export interface Diagnosis {
  cause: Cause | null;
  explanation: Explanation;
  /** To follow "which". */
  gist: string | null;
  /** Every win of material, and mate, that the text claims. */
  claims: Consequence[];
}

/** A piece that is given away is named, even where what was missed is worth more. */
const pieceLost = ({ allowed }: Facts): Consequence | null =>
  allowed && !isMate(allowed) && allowed.line.gain >= LEAST_PIECE_GAIN ? allowed : null;

function findCause(facts: Facts, about?: Reason['about']): { cause: Cause; reason: Reason } | undefined {
  for (const { name, detect } of CAUSE_ENTRIES) {
    const reason = detect(facts);
    if (reason && (about ?? reason.about) === reason.about) return { cause: name, reason };
  }
  return undefined;
}

export const causeOf = (facts: Facts): Cause | null => findCause(facts)?.cause ?? null;

const pointed = (found: Consequence | null, whole: readonly Ply[]): readonly Ply[] =>
  found && found.line.plies.length > 0 ? found.line.plies : whole.slice(0, PLAIN_PLIES);

const arrowsOf = (refutation: readonly Ply[]): Arrow[] =>
  refutation.slice(0, 1).map(({ move }) => ({ from: makeSquare(move.from), to: makeSquare(move.to) }));

/** What is wrong with a try that only misses something is not to be found in its line. */
function hintAt({ missed, allowed, ending, step }: Facts): string | undefined {
  const cp = cappedCp(step.after);
  if (!missed || allowed || ending) return undefined;
  const chance = isMate(missed) ? 'a forced mate' : 'a way to win material';
  return cp >= EDGE_CP
    ? `You are still ${standingInWords(cp)}, but there is ${chance} here.`
    : `There is ${chance} here.`;
}

/** Why a try is wrong, without giving the better move away. */
export function warningOf(facts: Facts): Pick<Explanation, 'text' | 'arrows'> {
  const hint = hintAt(facts);
  if (hint) return { text: hint, arrows: [] };
  const { text, shown } = findCause({ ...facts, missed: null }, 'refutation')?.reason ?? plainReason(facts);
  return { text, arrows: arrowsOf(shown) };
}

/** The cause, then the price, then what the better move does. */
export function explainError(facts: Facts): Diagnosis {
  const { cause, reason } = findCause(facts) ?? {
    cause: null,
    reason: plainReason(facts, purposeOf(facts.reply.plies, facts.played)),
  };
  const isAboutReply = reason.about === 'refutation';
  const besides = isAboutReply ? facts.missed : pieceLost(facts);
  const sequel = isAboutReply ? betterInWords(facts, reason) : besides && `It also allows ${tacticInWords(besides)}.`;
  const refutation = isAboutReply ? reason.shown : pointed(facts.allowed, facts.reply.plies);
  const better = isAboutReply ? pointed(facts.missed, facts.best.plies) : reason.shown;
  const keyMove = reason.claim && keyMoveOf(reason.claim);
  return {
    cause,
    explanation: {
      text: [reason.text, sequel].filter(Boolean).join(' '),
      isChecked: facts.isChecked,
      arrows: isAboutReply || besides ? arrowsOf(refutation) : [],
      refutation: refutation.map(uciOf),
      better: better.map(uciOf),
      about: reason.about,
      point: keyMove ? { step: keyMove.index + 1, squares: keyMove.targets.map(makeSquare) } : null,
    },
    gist: reason.gist || null,
    claims: [reason.claim, besides].filter((claim) => claim !== null && claim !== undefined),
  };
}
