// An error as a reader is told of it: the cause, then the price, then what the better move does.

import type { SquareName } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import { at } from '../../at.ts';
import { phaseOf } from '../../chess/phase.ts';
import { cappedCp } from '../../chess/score.ts';
import { SHORT_MATE } from '../../grading/loss.ts';
import { lossOf } from '../../grading/steps.ts';
import type { Cause } from '../causes.ts';
import { type Consequence, isMate, weightOf } from '../consequence.ts';
import { type Diagnosis, diagnose } from '../diagnosis.ts';
import { type Outcome, resultChangeIn } from '../endgames/outcome.ts';
import type { Facts } from '../facts.ts';
import { keyMoveOf } from '../mechanism.ts';
import { LEAST_PIECE_GAIN, playOut } from '../play-out.ts';
import { isRecapture, movesOf, type Ply, sanOfPly, uciOf } from '../ply.ts';
import { purposesOf } from '../purpose.ts';
import type { Reason, Telling } from '../reasons/reason.ts';
import { EDGE_CP, LOPSIDED_CP, lastingLead, standingInWords, WON_CP } from '../standing.ts';
import { mateFor } from '../variation.ts';

import { purposesInWords } from './purposes.ts';
import { drawName, reasonInWords } from './reasons.ts';
import { consequenceInWords, mateInWords } from './tactics.ts';
import { sentences, tellingInWords } from './tellings.ts';

interface Arrow {
  from: SquareName;
  to: SquareName;
}

export interface Explanation {
  text: string;
  /** Until the move has been searched deeply, the text says only what the board proves. */
  isChecked: boolean;
  /** What the move seems to do at first sight, to follow "it": "attacks the queen on d8". */
  lure: string | null;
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

export interface Explained {
  cause: Cause | null;
  explanation: Explanation;
  /** To follow "which". */
  gist: string | null;
}

const PLAIN_PLIES = 4;

/** A move is not blamed for more than it did. */
function proportionOf({ isChecked, isSlight, played, step: { before, after } }: Facts): string | undefined {
  if (isChecked && 'mate' in after && after.mate > 0) return `${sanOfPly(played)} forces mate too, but more slowly.`;
  if (!isChecked || 'mate' in before || lastingLead(before, after) < LOPSIDED_CP)
    return isSlight ? 'A deeper search finds this only a small slip.' : undefined;
  const standing = cappedCp(after) > 0 ? 'The position is won either way' : 'The position was lost already';
  return isSlight ? `${standing}, so this changes little.` : `${standing}.`;
}

function verdictOn({ played, best, reply, step }: Facts): string {
  const [san, other, cp] = [sanOfPly(played), sanOfPly(at(best.plies, 0)), cappedCp(step.after)];
  const mateIn = mateFor(played.after.turn, reply);
  if (mateIn !== null && mateIn <= SHORT_MATE)
    return `${san} allows mate in ${mateIn}, but no other move would have saved the game`;
  if (step.isEngineChoice) return `${san} is as good as any move`;
  if (mateFor(step.color, best) !== null) return `${other} forces mate, but ${san} wins too`;
  if (Math.abs(cp) < WON_CP) return `${other} is only a little better`;
  return cp < 0
    ? `the position was bad already, and ${other} would not have saved it`
    : `${other} may be a little better, but ${san} keeps a large lead too`;
}

function clearedInWords(facts: Facts, { better, keptDraw }: Diagnosis): string {
  const [{ played, step, reply, best }, purposes] = [facts, better?.strokes?.[0]?.purposes ?? []];
  const hasPoint = purposes.length > 0 && (step.isEngineChoice || cappedCp(step.after) > -WON_CP);
  const losesPiece = ([first, ...rest]: readonly Ply[]) => playOut(rest, first).gain >= LEAST_PIECE_GAIN;
  const isLostAnyway = losesPiece([played, ...reply.plies]) && losesPiece(best.plies);
  return sentences(
    `A deeper search finds ${cappedCp(step.before) <= -WON_CP && !step.isEngineChoice ? 'that this changes little' : 'no real error here'}: ${verdictOn(facts)}.`,
    keptDraw
      ? `It holds ${drawName(keptDraw)}.`
      : isLostAnyway
        ? 'Material is lost even with best play.'
        : hasPoint && `${sanOfPly(played)} ${purposesInWords(purposes, played)}.`,
    'The label comes from a shorter search.',
  );
}

/** With no cause to show, the line is shown and nothing is made of it. */
function lineInWords({ isChecked, reply, step }: Facts): string | undefined {
  if (isChecked)
    return reply.plies.length > 0 ? `Best play now goes ${movesOf(reply.plies.slice(0, PLAIN_PLIES - 1))}.` : undefined;
  return `By a quick search, this costs about ${(lossOf(step) / 100).toFixed(1)} pawns.`;
}

function besidesInWords(besides: Consequence, { about }: Reason, { best, reply, previous }: Facts): string {
  if (about === 'better') return `It also allows ${consequenceInWords(besides, reply.plies)}.`;
  const better = at(best.plies, 0);
  if (isMate(besides))
    return `${sanOfPly(better)} ${better.after.isCheckmate() ? 'is mate' : `leads to ${mateInWords(besides)}`}.`;
  const takesBack = besides.line.plies.length === 1 && isRecapture(better, previous);
  return `Better was ${takesBack ? `${sanOfPly(better)}, which takes back the ${better.captured}` : consequenceInWords(besides)}.`;
}

const CLEAR_STANDINGS = ['winning', 'level', 'losing'];

/** Beside a piece or a mate, that goes without saying. */
function changeInWords(facts: Facts): string | undefined {
  const isGrave = Math.max(weightOf(facts.allowed), weightOf(facts.missed)) >= LEAST_PIECE_GAIN;
  if (!facts.isChecked || isGrave) return undefined;
  const { played, step } = facts;
  const change = phaseOf(played.before) === 'endgame' && resultChangeIn(facts);
  if (change) return `${sanOfPly(played)} turns a ${change.from} ending into a ${change.to} one.`;
  const [was, is] = [step.before, step.after].map((score) => standingInWords(cappedCp(score)));
  const isClear = was !== is && [was, is].every((standing) => CLEAR_STANDINGS.includes(standing ?? ''));
  return isClear ? `${sanOfPly(played)} turns a ${was} position into a ${is} one.` : undefined;
}

const KEPT: Partial<Record<Outcome, string>> = { won: 'It keeps the win.', drawn: 'It holds the draw.' };

/** `kept` is the result of an ending that the move played has spoilt. */
function betterInWords(better: Telling, facts: Facts, kept?: Outcome): string {
  const { lead, sequel } = tellingInWords(better, facts);
  return sentences(lead && `${facts.isSlight ? 'A little better' : 'Better'} was ${lead}.`, kept ? KEPT[kept] : sequel);
}

/** What is wrong with the move, and then what it misses. */
const bothInWords = (fault: Reason, missed: Reason, facts: Facts): string[] => [
  reasonInWords(fault, facts).text,
  missed.claim ? `Better was ${consequenceInWords(missed.claim, missed.shown)}.` : betterInWords(missed, facts),
];

const pointed = (found: Consequence | null, whole: readonly Ply[]): readonly Ply[] =>
  found && found.line.plies.length > 0 ? found.line.plies : whole.slice(0, PLAIN_PLIES);

/** The board goes on until all that is counted has been taken, and does not stop in the middle of an exchange. */
function playedOut(shown: readonly Ply[], whole: readonly Ply[], claim: Consequence | null | undefined): string[] {
  if (!shown.every((ply, index) => ply === whole[index])) return shown.map(uciOf);
  let end = Math.max(shown.length, whole.findLastIndex((ply) => ply.captured && claim?.line.counted.includes(ply)) + 1);
  while (end > 0 && end < whole.length && whole[end]?.move.to === whole[end - 1]?.move.to) end++;
  return whole.slice(0, end).map(uciOf);
}

const arrowsOf = (refutation: readonly Ply[]): Arrow[] =>
  refutation.slice(0, 1).map(({ move }) => ({ from: makeSquare(move.from), to: makeSquare(move.to) }));

export function explainError(facts: Facts): Explained {
  const diagnosis = diagnose(facts);
  const { reason, better, besides, fault } = diagnosis;
  const words = reason && reasonInWords(reason, facts);
  const sequel =
    besides && reason
      ? besidesInWords(besides, reason, facts)
      : (words?.better ?? (better && betterInWords(better, facts, reason?.endgame && resultChangeIn(facts)?.from)));
  const about = reason?.about ?? 'refutation';
  const shownOf = (side: Reason['about']) =>
    reason?.about === side && reason.shown.length > 0 ? reason.shown : undefined;
  const refutation =
    shownOf('refutation') ??
    (fault?.shown.length ? fault.shown : undefined) ??
    pointed(facts.allowed, facts.reply.plies);
  const keyMove = reason?.claim && keyMoveOf(reason.claim);
  return {
    cause: reason?.cause ?? null,
    explanation: {
      text: facts.isCleared
        ? clearedInWords(facts, diagnosis)
        : sentences(
            proportionOf(facts) ?? (!reason?.endgame && !reason?.draw && changeInWords(facts)),
            ...(fault && reason
              ? bothInWords(fault, reason, facts)
              : [
                  words?.text ??
                    (fault
                      ? reasonInWords(fault, facts).text
                      : !(better?.upshot || better?.strokes?.some(({ purposes }) => purposes.length > 0)) &&
                        lineInWords(facts)),
                  sequel,
                ]),
          ),
      isChecked: facts.isChecked,
      lure: purposesInWords(purposesOf([facts.played], facts.previous), facts.played) || null,
      arrows: reason && (about === 'refutation' || besides || fault) ? arrowsOf(refutation) : [],
      refutation: playedOut(refutation, facts.reply.plies, facts.allowed),
      better: playedOut(
        shownOf('better') ?? (better?.upshot && better.shown) ?? pointed(facts.missed, facts.best.plies),
        facts.best.plies,
        facts.missed,
      ),
      about,
      point: keyMove
        ? { step: keyMove.index + 1, squares: keyMove.mechanism.targets.map(({ square }) => makeSquare(square)) }
        : null,
    },
    gist: words?.gist ?? null,
  };
}

/** Why a try is wrong, without giving the better move away. */
export function warningOf(facts: Facts): Pick<Explanation, 'text' | 'arrows'> {
  const { missed, allowed, ending, step, reply } = facts;
  if (missed && !allowed && !ending) {
    // What is wrong with a try that only misses something is not to be found in its line.
    const [chance, cp] = [
      isMate(missed)
        ? 'a forced mate'
        : isRecapture(at(missed.line.plies, 0), facts.previous)
          ? 'something to take back'
          : 'a way to win material',
      cappedCp(step.after),
    ];
    const text =
      cp >= EDGE_CP ? `You are still ${standingInWords(cp)}, but there is ${chance} here.` : `There is ${chance} here.`;
    return { text, arrows: [] };
  }
  const blind = { ...facts, missed: null };
  const { reason } = diagnose(blind);
  if (reason?.about === 'better') return { text: 'There is something stronger here.', arrows: [] };
  return {
    text: (reason ? reasonInWords(reason, blind).text : lineInWords(facts)) ?? '',
    arrows: arrowsOf(reason?.shown ?? reply.plies),
  };
}
