import type { Scale } from '../grading/labels.ts';
import type { MoveRef } from '../patterns/positions.ts';
import type { Drill } from './drill.ts';
import type { Star } from './lesson.ts';
import type { CardTheme } from './themes.ts';

export const LENGTHS = [5, 10, 20];
export const [USUAL_LENGTH, LONGEST_SITTING] = [10, 200];
/** In a mixed session. */
const MOST_EARLY = 3;

/** An error that may become a card. */
export interface Lead extends MoveRef {
  /** The position's code. */
  position: number;
  isEarly: boolean;
  theme: CardTheme | undefined;
  why: string;
  /** It is asked even if no special practice fits it. */
  isOwed?: boolean;
  /** If it proves to be of another theme, it goes to the back once. */
  canWait?: boolean;
}

export interface Source {
  weight: number;
  /** It is used up before any other. */
  isFirst?: boolean;
  most?: number;
  taken: number;
  /** Leads in a row that made no card. Each weakens its claim, so that no source holds the session up. */
  refused?: number;
  leads: Lead[];
}

/** One session of practice. Its cards are made one by one, and then never change. */
export interface Sitting {
  id: string;
  title: string;
  player: { name: string; keys: readonly string[]; isReader: boolean };
  scale: Scale;
  /** It is today's mix, one theme, or moves that the player has picked. */
  choice: 'mixed' | 'theme' | 'picked';
  /** It shrinks if the leads run out. */
  length: number;
  sources: Source[];
  stars: Star[];
  cards: Drill[];
  /** The leads of those cards. */
  used: Lead[];
  lastSource: number | null;
  /** Picked positions that could not be asked. */
  passedOver: number;
}

function fits({ choice, used }: Sitting, lead: Lead): boolean {
  if (used.some(({ position }) => position === lead.position)) return false;
  if (choice === 'mixed' && lead.isEarly && used.filter(({ isEarly }) => isEarly).length >= MOST_EARLY) return false;
  // Errors in a row are mostly one oversight, and the first card would give the next away.
  return lead.isOwed || !used.some(({ gameId }) => gameId === lead.gameId);
}

/** Places that are kept for opening habits, which would otherwise lose theirs to early tactics. */
const keptForHabits = ({ sources, used }: Sitting): number =>
  Number(
    !used.some(({ theme }) => theme === 'openings') &&
      sources.some(({ leads, isFirst }) => !isFirst && leads[0]?.theme === 'openings'),
  );

/**
 * Takes the next lead off its source. Sources share the places by their weights, as parties share seats, and none
 * gives two cards in a row while another could. Those with a limit go past it only when nothing else is left.
 */
export function takeLead(sitting: Sitting): { lead: Lead; source: number } | undefined {
  const earlyLeft = MOST_EARLY - sitting.used.filter(({ isEarly }) => isEarly).length - keptForHabits(sitting);
  const isWaiting = (lead: Lead) =>
    sitting.choice === 'mixed' && lead.isEarly && earlyLeft <= 0 && lead.theme !== 'openings' && !lead.isOwed;
  const ranked = sitting.sources
    .map(({ weight, isFirst = false, most = Number.POSITIVE_INFINITY, taken, refused = 0, leads }, source) => ({
      source,
      place: leads.findIndex((lead) => fits(sitting, lead) && !isWaiting(lead)),
      tier: isFirst
        ? 0
        : taken >= most * Math.max(1, sitting.length / USUAL_LENGTH)
          ? 3
          : source === sitting.lastSource
            ? 2
            : 1,
      claim: weight / (2 * taken + 1 + refused / 2),
    }))
    .filter(({ place }) => place >= 0)
    .sort((a, b) => a.tier - b.tier || b.claim - a.claim);
  const [next] = ranked;
  const [lead] = next ? (sitting.sources[next.source]?.leads.splice(next.place, 1) ?? []) : [];
  return next && lead && { lead, source: next.source };
}

export function addCard(sitting: Sitting, card: Drill, { lead, source }: { lead: Lead; source: number }): void {
  sitting.cards.push(card);
  sitting.used.push(lead);
  sitting.lastSource = source;
  const from = sitting.sources[source];
  if (from) Object.assign(from, { taken: from.taken + 1, refused: 0 });
}

export function refuseLead(sitting: Sitting, source: number): void {
  const from = sitting.sources[source];
  if (from) from.refused = (from.refused ?? 0) + 1;
  if (sitting.choice === 'picked') sitting.passedOver++;
}

/** A long list of one cause begins with the positions that a deeper search bears out as that. */
export function putsOff(
  { sources }: Sitting,
  { theme }: Drill,
  { lead, source }: { lead: Lead; source: number },
): boolean {
  if (!lead.canWait || theme === lead.theme) return false;
  sources[source]?.leads.push({ ...lead, canWait: false });
  return true;
}
