import { numbered, turnOf } from '../chess/notation.ts';
import { cappedCp } from '../chess/score.ts';
import type { Cause } from '../explain/causes.ts';
import type { Facts } from '../explain/facts.ts';
import type { Variation } from '../explain/lines.ts';
import { sanOfPly, uciOf } from '../explain/ply.ts';
import { explainError } from '../explain/sentence.ts';
import { WON_CP } from '../explain/standing.ts';
import { isMate } from '../explain/telling.ts';
import { familyOf } from '../patterns/costs/catalogue.ts';
import type { Drill, Kind } from './drill.ts';
import { line } from './drills/line.ts';
import { playOut } from './drills/play-out.ts';
import { betterStep, type Makings, type Recipe } from './drills/recipe.ts';
import { safety } from './drills/safety.ts';
import { tactic } from './drills/tactic.ts';
import { threat } from './drills/threat.ts';
import { type CardTheme, isTheme } from './themes.ts';

const better: Recipe = (makings) => {
  const { facts, person } = makings;
  const move = numbered(turnOf(facts.played.before), sanOfPly(facts.played));
  return [betterStep(makings, `${person.You} played ${move}. Find something better.`)];
};

const RECIPES: Record<Kind, Recipe> = { tactic, safety, threat, line, playOut, better };

const LEAST_PLIES = 5;

/** Where the practice is to see a gain or a loss, a card that has none to show is not worth a place. */
const SHARP: readonly CardTheme[] = ['hanging', 'missedChances', 'mates', 'wins'];

export interface Wanted {
  /** What it was chosen as. An opening habit and a win are asked as those, whatever their cause. */
  theme: CardTheme | undefined;
  /** The player has asked for this very move, or it is due. */
  isOwed: boolean;
  /** How it was asked the last time. */
  lastKind: Kind | undefined;
}

function kindsFor({ theme, lastKind }: Wanted, isAboutMiss: boolean): Kind[] {
  const ofLoss: Kind[] = lastKind === 'threat' ? ['safety', 'threat'] : ['threat', 'safety'];
  const isMissed = isAboutMiss || theme === 'mates' || theme === 'missedChances';
  const ofCause: Kind[] = isMissed ? ['tactic', ...ofLoss] : [...ofLoss, 'tactic'];
  return theme === 'openings' ? ['line', ...ofCause] : theme === 'wins' ? ['playOut', ...ofCause] : ofCause;
}

/** These go by where or when the error was made, which no deeper search changes. */
const OF_CIRCUMSTANCE: readonly CardTheme[] = ['openings', 'clock', 'endgames'];

function themeOf(kind: Kind, { missed }: Facts, cause: Cause | null, wanted: CardTheme | undefined): CardTheme {
  if (wanted && (kind === 'playOut' || OF_CIRCUMSTANCE.includes(wanted))) return wanted;
  if (kind === 'tactic' || cause === 'missedMate') return missed && isMate(missed) ? 'mates' : 'missedChances';
  const family = cause && familyOf(cause);
  return family && isTheme(family) ? family : 'other';
}

/** As far as the reason speaks of a line, and at least a few moves. */
const shown = (pointed: readonly string[], { plies }: Variation): string[] =>
  plies.slice(0, Math.max(LEAST_PLIES, pointed.length)).map(uciOf);

/** The practice that fits an error's cause. Undefined if none does well enough for a card that nobody asked for. */
export async function drillFor(
  makings: Makings,
  wanted: Wanted,
): Promise<Pick<Drill, 'kind' | 'theme' | 'steps' | 'reason' | 'best' | 'played'> | undefined> {
  const [{ facts, uci }, { theme, isOwed }] = [makings, wanted];
  if (!isOwed && cappedCp(facts.step.before) <= -WON_CP) return undefined;
  const { cause, explanation } = explainError(facts);
  const kinds = kindsFor(wanted, explanation.about === 'better');
  if (isOwed || !theme || !SHARP.includes(theme)) kinds.push('better');
  for (const kind of kinds) {
    const steps = await RECIPES[kind](makings);
    if (!steps) continue;
    return {
      kind,
      theme: themeOf(kind, facts, cause, theme),
      steps,
      reason: explanation.text,
      best: shown(explanation.better, facts.best),
      played: [uci, ...shown(explanation.refutation, facts.reply)],
    };
  }
  return undefined;
}
