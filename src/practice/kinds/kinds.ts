import { cappedCp } from '../../chess/score.ts';
import type { Cause } from '../../explain/causes.ts';
import { isMate, weightOf } from '../../explain/consequence.ts';
import { type Facts, mainLoss } from '../../explain/facts.ts';
import { uciOf } from '../../explain/ply.ts';
import { WON_CP } from '../../explain/standing.ts';
import type { Variation } from '../../explain/variation.ts';
import { type Explanation, explainError } from '../../explain/words/explanation.ts';
import { familyOf } from '../../history/causes.ts';
import type { Card, CardKind, MoveStep } from '../card.ts';
import type { Examined } from '../examine.ts';
import { ideaOf } from '../fresh/ideas.ts';
import { after } from '../search.ts';
import { type CardTheme, isTheme } from '../themes.ts';
import { criticalSteps } from './clock.ts';
import { betterStep, type CardInputs, type StepsMaker } from './inputs.ts';
import { line } from './line.ts';
import { playOutSteps } from './play-out.ts';
import { safety } from './safety.ts';
import { stepsAlong, tactic } from './tactic.ts';
import { threat } from './threat.ts';

/** The kinds of card that an error can become. */
type ErrorKind = Exclude<CardKind, 'recall' | 'fresh' | 'endgame' | 'quick'>;

const better: StepsMaker = (inputs) => [betterStep(inputs)];

const STEPS_MAKERS: Record<ErrorKind, StepsMaker> = {
  tactic,
  safety,
  threat,
  line,
  playOut: playOutSteps,
  moment: criticalSteps,
  better,
};

const LEAST_PLIES = 5;

/** Where the practice is to see a gain or a loss, a card that has none to show is not worth a place. */
const SHARP: readonly CardTheme[] = ['hanging', 'missedChances', 'mates', 'wins'];

export interface CardRequest {
  /** What it was chosen as. An opening habit and a win are asked as those, whatever their cause. */
  theme: CardTheme | undefined;
  /** The player has asked for this very move, or it is due. */
  isOwed: boolean;
  /** How it was asked the last time. */
  lastKind: CardKind | undefined;
  /** It is for the drill that asks whether to think. */
  isMoment: boolean;
}

function kindsFor({ theme, lastKind }: CardRequest, isAboutMiss: boolean): ErrorKind[] {
  // Whether a move is safe can be asked only once: after that it is remembered.
  const ofLoss: ErrorKind[] = !lastKind ? ['threat', 'safety'] : lastKind === 'threat' ? [] : ['threat'];
  const isMissed = isAboutMiss || theme === 'mates' || theme === 'missedChances';
  const ofCause: ErrorKind[] = isMissed ? ['tactic', ...ofLoss] : [...ofLoss, 'tactic'];
  return theme === 'openings' ? ['line', ...ofCause] : theme === 'wins' ? ['playOut', ...ofCause] : ofCause;
}

/** These go by where or when the error was made, which no deeper search changes. */
const OF_CIRCUMSTANCE: readonly CardTheme[] = ['openings', 'clock', 'endgames'];

function themeOf(kind: CardKind, { missed }: Facts, cause: Cause | null, wanted: CardTheme | undefined): CardTheme {
  if (wanted && (kind === 'playOut' || OF_CIRCUMSTANCE.includes(wanted))) return wanted;
  if (kind === 'tactic' || cause === 'missedMate') return missed && isMate(missed) ? 'mates' : 'missedChances';
  const family = cause && familyOf(cause);
  return family && isTheme(family) ? family : 'other';
}

/** As far as the reason speaks of a line, and at least a few moves. */
const shown = (pointed: readonly string[], { plies }: Variation): string[] =>
  plies.slice(0, Math.max(LEAST_PLIES, pointed.length)).map(uciOf);

export const linesOf = (facts: Facts, { better, refutation }: Explanation): Pick<Card, 'best' | 'played'> => ({
  best: shown(better, facts.best),
  played: [uciOf(facts.played), ...shown(refutation, facts.reply)],
});

/** The practice that fits an error's cause. Undefined if none does well enough for a card that nobody asked for. */
export async function cardFor(
  inputs: CardInputs,
  wanted: CardRequest,
): Promise<Pick<Card, 'kind' | 'theme' | 'steps' | 'best' | 'played' | 'idea'> | undefined> {
  const [{ facts }, { theme, isOwed }] = [inputs, wanted];
  const isSlip = facts.isSlight && theme !== 'openings';
  if (!isOwed && (isSlip || cappedCp(facts.step.before) <= -WON_CP)) return undefined;
  const { cause, explanation } = explainError(facts);
  const kinds: ErrorKind[] = wanted.isMoment ? ['moment'] : kindsFor(wanted, explanation.about === 'better');
  if (!wanted.isMoment && (isOwed || !theme || !SHARP.includes(theme))) kinds.push('better');
  for (const kind of kinds) {
    const steps = await STEPS_MAKERS[kind](inputs);
    if (!steps) continue;
    const found = kind === 'tactic' ? facts.missed : (kind === 'safety' || kind === 'threat') && mainLoss(facts);
    const idea = found ? ideaOf(found) : undefined;
    return { kind, theme: themeOf(kind, facts, cause, theme), steps, idea, ...linesOf(facts, explanation) };
  }
  return undefined;
}

/** What a card would ask, going by the quick analysis. It tells how hard that is before the engine is troubled. */
export function likelySteps({ facts, spot, uci, solution }: Examined): MoveStep[] {
  const { missed, allowed } = facts.likely;
  const isLoss = weightOf(allowed) >= weightOf(missed);
  const { line } = (isLoss ? allowed : missed) ?? {};
  if (line?.plies.length) return isLoss ? stepsAlong(after(spot, uci), line, 'punish') : stepsAlong(spot, line, 'gain');
  return [{ ...spot, ask: 'better', solution, answers: solution.line.slice(0, 1), error: { uci, label: 'mistake' } }];
}
