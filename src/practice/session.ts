import type { Scale } from '../grading/labels.ts';
import type { MoveRef } from '../history/lists.ts';
import type { Card, Why } from './card.ts';
import type { Idea } from './fresh/ideas.ts';
import type { Star } from './lesson.ts';
import type { CardTheme } from './themes.ts';

export const LENGTHS = [5, 10, 20];
export const [USUAL_LENGTH, LONGEST_SESSION] = [10, 200];
/** In a mixed session. */
const MOST_EARLY = 3;

/** A position from a game that may become a card. Most are the player's errors. */
export interface Candidate extends MoveRef {
  /** The position's code. */
  position: number;
  isEarly: boolean;
  theme: CardTheme | undefined;
  why?: Why;
  /** It is asked even if no special practice fits it. */
  isOwed?: boolean;
  /** If it proves to be of another theme, or too easy or too hard, it goes to the back once. */
  canWait?: boolean;
  /** For a clock drill: what it asks, the time for that, and the seconds that the game's move took. */
  clock?: { task: 'quick' | 'calm' | 'critical'; seconds: number; spent: number | null };
  /** For a fresh position: what a quick search saw in it. */
  idea?: Idea;
}

export interface Source {
  weight: number;
  /** It is used up before any other. */
  isFirst?: boolean;
  most?: number;
  taken: number;
  /** Candidates in a row that made no card. Each weakens its claim, so that no source holds the session up. */
  refused?: number;
  /** Its candidates, under the name that stored sessions have. */
  leads: Candidate[];
}

/** One session of practice. Its cards are made one by one, and then never change. */
export interface PracticeSession {
  id: string;
  /** Its name, if it is a lesson. */
  lesson?: string;
  player: { name: string; keys: readonly string[]; isReader: boolean };
  scale: Scale;
  /** It is today's mix, one theme, or moves that the player has picked. */
  choice: 'mixed' | 'theme' | 'picked';
  /** It shrinks if the candidates run out. */
  length: number;
  sources: Source[];
  /** The ideas of its fresh positions, each with how many of the player's errors it was in. */
  ideas?: Partial<Record<Idea, number>>;
  /** Where the library's games may have such positions. */
  freshLeads?: Candidate[];
  /** A mix that opens with a warm-up is planned while that is being solved. This is the rest of its view. */
  unplanned?: { filter: { computers?: 'include' | 'exclude' | 'only' }; step?: number };
  /** They take its last places. */
  stars: (Star & { why?: Why })[];
  cards: Card[];
  /** The candidates of those cards. */
  used: Candidate[];
  lastSource: number | null;
  /** Picked positions that could not be asked. */
  passedOver: number;
}

/** The part of a session that decides which position comes next. */
type Draw = Pick<PracticeSession, 'choice' | 'length' | 'sources' | 'used' | 'lastSource'>;

export interface TakenCandidate {
  candidate: Candidate;
  source: number;
}

function fits({ choice, used }: Draw, candidate: Candidate): boolean {
  if (used.some(({ position }) => position === candidate.position)) return false;
  if (choice === 'mixed' && candidate.isEarly && used.filter(({ isEarly }) => isEarly).length >= MOST_EARLY)
    return false;
  // Errors in a row are mostly one oversight, and the first card would give the next away.
  return candidate.isOwed || !used.some(({ gameId }) => gameId === candidate.gameId);
}

/** A habit or a thrown win is worth its card at any difficulty, and a clock drill has none. */
export const mustSuit = ({ isOwed, theme }: Candidate): boolean =>
  !isOwed && theme !== 'openings' && theme !== 'wins' && theme !== 'clock';

/** Places that are kept for opening habits, which would otherwise lose theirs to early tactics. */
const keptForHabits = ({ sources, used }: Draw): number =>
  Number(
    !used.some(({ theme }) => theme === 'openings') &&
      sources.some(({ leads, isFirst }) => !isFirst && leads[0]?.theme === 'openings'),
  );

/**
 * Takes the next candidate off its source. Sources share the places by their weights, as parties share seats, and none
 * gives two cards in a row while another could. Those with a limit go past it only when nothing else is left.
 */
export function takeCandidate(session: Draw): TakenCandidate | undefined {
  const earlyLeft = MOST_EARLY - session.used.filter(({ isEarly }) => isEarly).length - keptForHabits(session);
  const isWaiting = (candidate: Candidate) =>
    session.choice === 'mixed' &&
    candidate.isEarly &&
    earlyLeft <= 0 &&
    candidate.theme !== 'openings' &&
    !candidate.isOwed;
  const ranked = session.sources
    .map(({ weight, isFirst = false, most = Number.POSITIVE_INFINITY, taken, refused = 0, leads }, source) => ({
      source,
      place: leads.findIndex((candidate) => fits(session, candidate) && !isWaiting(candidate)),
      tier: isFirst
        ? 0
        : taken >= most * Math.max(1, session.length / USUAL_LENGTH)
          ? 3
          : source === session.lastSource
            ? 2
            : 1,
      claim: weight / (2 * taken + 1 + refused / 2),
    }))
    .filter(({ place }) => place >= 0)
    .sort((a, b) => a.tier - b.tier || b.claim - a.claim);
  const [next] = ranked;
  const [candidate] = next ? (session.sources[next.source]?.leads.splice(next.place, 1) ?? []) : [];
  return next && candidate && { candidate, source: next.source };
}

export function markUsed(session: Draw, { candidate, source }: TakenCandidate): void {
  session.used.push(candidate);
  session.lastSource = source;
  const from = session.sources[source];
  if (from) Object.assign(from, { taken: from.taken + 1, refused: 0 });
}

/** Uses the sources up, in mixed sessions of the usual length, as if every candidate made a card. */
export function orderOfAsking(sources: Source[]): Candidate[] {
  const order: Candidate[] = [];
  while (sources.some(({ leads }) => leads.length > 0)) {
    for (const source of sources) source.taken = 0;
    const draw: Draw = { choice: 'mixed', length: USUAL_LENGTH, sources, used: [], lastSource: null };
    for (let next = takeCandidate(draw); next; next = draw.used.length < draw.length ? takeCandidate(draw) : undefined)
      markUsed(draw, next);
    order.push(...draw.used);
  }
  return order;
}

export function refuseCandidate(session: PracticeSession, source: number): void {
  const from = session.sources[source];
  if (from) from.refused = (from.refused ?? 0) + 1;
  if (session.choice === 'picked') session.passedOver++;
}

/** To the back, once. A long list so begins with the positions that are best to ask. */
export function putOff({ sources }: PracticeSession, { candidate, source }: TakenCandidate): void {
  sources[source]?.leads.push({ ...candidate, canWait: false });
}
