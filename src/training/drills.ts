import { numbered, turnOf } from '../chess/notation.ts';
import { cappedCp } from '../chess/score.ts';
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

const SHOWN_PLIES = 8;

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

function kindsFor({ theme, lastKind }: Wanted, isMissed: boolean): Kind[] {
  const ofLoss: Kind[] = lastKind === 'threat' ? ['safety', 'threat'] : ['threat', 'safety'];
  const ofCause: Kind[] = isMissed ? ['tactic', ...ofLoss] : [...ofLoss, 'tactic'];
  return theme === 'openings' ? ['line', ...ofCause] : theme === 'wins' ? ['playOut', ...ofCause] : ofCause;
}

/** The practice that fits an error's cause. Undefined if none does well enough for a card that nobody asked for. */
export async function drillFor(
  makings: Makings,
  wanted: Wanted,
): Promise<Pick<Drill, 'kind' | 'theme' | 'steps' | 'reason' | 'best' | 'played'> | undefined> {
  const { facts, uci } = makings;
  const { cause, explanation } = explainError(facts);
  const family = cause && familyOf(cause);
  const isMissed = explanation.about === 'better';
  const ofCause =
    isMissed && facts.missed && isMate(facts.missed) ? 'mates' : family && isTheme(family) ? family : 'other';
  if (!wanted.isOwed && cappedCp(facts.step.before) <= -WON_CP) return undefined;
  const canBePlain = wanted.isOwed || !SHARP.some((sharp) => sharp === ofCause || sharp === wanted.theme);
  for (const kind of [...kindsFor(wanted, isMissed), ...(canBePlain ? (['better'] as const) : [])]) {
    const steps = await RECIPES[kind](makings);
    if (!steps) continue;
    const isItsOwn = kind === 'line' || kind === 'playOut' || wanted.theme === 'openings' || wanted.theme === 'clock';
    const shown = (pointed: string[], whole: typeof facts.best) =>
      whole.plies.slice(0, Math.max(SHOWN_PLIES / 2, Math.min(SHOWN_PLIES + 1, pointed.length))).map(uciOf);
    return {
      kind,
      theme: (isItsOwn && wanted.theme) || ofCause,
      steps,
      reason: explanation.text,
      best: shown(explanation.better, facts.best),
      played: [uci, ...shown(explanation.refutation, facts.reply)],
    };
  }
  return undefined;
}
