// Errors that neither lose nor miss anything by force. Both lines are weighed, and the weightier gives the cause.

import { cappedCp } from '../../chess/score.ts';
import type { Cause } from '../causes.ts';
import { WINNING_CP, WON_CP } from '../standing.ts';
import { accountOf, combined, strokeWeight } from './account.ts';
import { type Contrast, does, FORCING } from './contrast.ts';
import type { Account, Reason } from './reason.ts';
import { meritsOf, prevention } from './remedy.ts';
import { isAboutKing, NEEDS_REPLY, slipIn } from './slips.ts';

type Theme = 'attack' | 'threat' | 'trade' | 'pawns' | 'plan';

const CAUSES: Record<Reason['about'], Record<Theme, Cause>> = {
  refutation: {
    attack: 'allowedAttack',
    threat: 'allowedThreat',
    trade: 'badTrade',
    pawns: 'weakenedPawns',
    plan: 'allowedPlan',
  },
  better: {
    attack: 'missedAttack',
    threat: 'missedThreat',
    trade: 'missedTrade',
    pawns: 'missedPlan',
    plan: 'missedPlan',
  },
};

function themeOf(account: Account): Theme {
  const { upshot, strokes = [] } = account;
  const leads = upshot && upshot.weight >= Math.max(0, ...strokes.map(strokeWeight)) ? upshot : undefined;
  if (leads?.kind === 'material' || leads?.kind === 'promotion') return 'threat';
  if (leads?.kind === 'trade' || does(strokes[0], 'offersQueens')) return 'trade';
  if (leads?.kind === 'gains' && leads.asset === 'weakPawns') return 'pawns';
  if (isAboutKing(account)) return 'attack';
  return !leads && strokes.some((stroke) => does(stroke, ...FORCING, 'takes')) ? 'threat' : 'plan';
}

/** A line counts for more if no other first move would do, and the reply for less if the move is as good as a pass. */
const EVIDENCE = { key: 1.35, harmless: 0.8 };
/** Anything lighter is found in good moves too often to be a cause. `bench/reasons.ts` measures that. */
const LEAST_CAUSE = { counted: 70, checked: 45 };
/** A reply counts for this much more if the better move stops it. */
const STOPPED = 35;

const isDecisive = (account: Account, was: number, is: number): boolean =>
  is >= WINNING_CP && was < WON_CP && isAboutKing(account) && account.upshot?.kind !== 'material';

type Weighed = Reason & Account;

/** What the move does wrong, and what the opponent then has. */
export function faultIn(contrast: Contrast): Weighed | undefined {
  const {
    facts: { step },
    theirs,
    doesHarm,
  } = contrast;
  const account = accountOf(theirs);
  const slipped = slipIn(contrast, account);
  const isStopped = prevention(contrast.facts, contrast.better, contrast.reply) !== undefined;
  const weight =
    combined([account.weight, slipped?.weight ?? 0, isStopped ? STOPPED : 0]) *
    (theirs.isKey() ? EVIDENCE.key : 1) *
    (doesHarm() ? 1 : EVIDENCE.harmless);
  const isWorthAWord =
    account.upshot || account.strokes?.some(({ purposes }) => purposes.some(({ kind }) => kind !== 'develops'));
  if (!slipped && !isWorthAWord) return undefined;
  const cause = slipped?.cause ?? CAUSES.refutation[themeOf(account)];
  const isBare = slipped && NEEDS_REPLY.includes(slipped.slip.kind) && !account.strokes?.length;
  return {
    ...account,
    strokes: isBare ? [theirs.stroke(0) ?? []].flat() : account.strokes,
    weight,
    cause,
    about: 'refutation',
    slip: slipped?.slip,
    isDecisive: isDecisive(account, -cappedCp(step.before), -cappedCp(step.after)),
  };
}

function chanceIn(contrast: Contrast): Weighed | undefined {
  const { own, facts } = contrast;
  const account = accountOf(own, meritsOf(facts, own.stroke(0)));
  if (!account.upshot && !account.strokes?.length) return undefined;
  const theme = themeOf(account);
  // Good moves pass up a trade as often as errors do, so it needs the evidence of a check.
  if (theme === 'trade' && !own.isKey()) return undefined;
  const weight = account.weight * (own.isKey() ? EVIDENCE.key : 1);
  return { ...account, weight, cause: CAUSES.better[theme], about: 'better' };
}

export function quietReason(contrast: Contrast): Reason | undefined {
  const [fault, chance] = [faultIn(contrast), chanceIn(contrast)];
  const reason = (chance?.weight ?? 0) > (fault?.weight ?? 0) ? chance : fault;
  return reason && reason.weight >= LEAST_CAUSE[contrast.facts.isChecked ? 'checked' : 'counted'] ? reason : undefined;
}
