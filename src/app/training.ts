import { makeUci } from 'chessops/util';
import { nameKey } from '../chess/game.ts';
import { legalMove, startPosition } from '../chess/position.ts';
import type { View } from '../choices/view.ts';
import type { EnginePool } from '../engine/pool.ts';
import type { MoveRef } from '../patterns/positions.ts';
import { Problem } from '../problem.ts';
import { isCleared, loadCards, saveCard, saveCleared, saveSchedule } from '../store/cards.ts';
import type { Library } from '../store/library.ts';
import type { Card } from '../training/card.ts';
import { confirmPuzzle, judgeTry, regradePuzzle, type Verdict } from '../training/puzzle.ts';
import { type Attempt, nextSchedule } from '../training/schedule.ts';
import type { Session } from './session.ts';
import { distinctErrors } from './shown-moves.ts';

type Trainer = Pick<Session, 'library'> & { liveEngine: EnginePool };

export interface Deck {
  due: number;
  /** Asked before, and not due yet. */
  scheduled: number;
  nextDue: string | null;
}

export interface PracticeSet {
  candidates: readonly MoveRef[];
  /** Ask every candidate, due or not, and nothing else. */
  onlyThese: boolean;
}

const keysOf = (view: View): readonly string[] => view.player?.keys ?? [];

export function deckOf({ library }: Trainer, view: View, now: Date): Deck {
  const dates = [...loadCards(library, keysOf(view)).values()].flatMap((card) => card.schedule?.due ?? []).sort();
  const later = dates.filter((due) => due > now.toISOString());
  return { due: dates.length - later.length, scheduled: later.length, nextDue: later[0] ?? null };
}

/** Due cards first, then new ones, each confirmed by a deeper search. The cards `seen` are not asked now. */
export async function nextCard(
  { library, liveEngine }: Trainer,
  view: View,
  { candidates, onlyThese, seen }: PracticeSet & { seen: readonly string[] },
  now: Date,
): Promise<Card | null> {
  const [keys, { scale }] = [keysOf(view), view];
  const cards = loadCards(library, keys);
  const onThisScale = async ({ puzzle, ...card }: Card): Promise<Card> => ({
    ...card,
    puzzle: puzzle.scale === scale ? puzzle : await liveEngine.run((engine) => regradePuzzle(puzzle, scale, engine)),
  });
  const dueOf = (card: Card) => card.schedule?.due ?? '~';
  const [due] = [...cards.values()]
    .filter((card) => dueOf(card) <= now.toISOString() && !seen.includes(card.id))
    .sort((a, b) => (dueOf(a) < dueOf(b) ? -1 : 1));
  if (due && !onlyThese) return onThisScale(due);
  for (const { epd, shown, game } of distinctErrors(library, candidates)) {
    const known = cards.get(epd);
    const move = { epd, uci: shown.uci, scale };
    if (seen.includes(epd) || (known?.schedule && !onlyThese) || isCleared(library, keys, move)) continue;
    // A position has one card and one schedule, but is shown with the move and the game that were asked about.
    if (known?.puzzle.uci === shown.uci && known.puzzle.scale === scale) {
      const { gameId, ply, opponent } = shown;
      return { ...known, puzzle: { ...known.puzzle, gameId, ply, opponent } };
    }
    const mover = nameKey(game[shown.color]);
    if (!keys.includes(mover)) continue;
    const puzzle = await liveEngine.run((engine) => confirmPuzzle(shown, scale, engine));
    await library.write(() => (puzzle ? saveCard(library, mover, epd, puzzle) : saveCleared(library, mover, move)));
    if (puzzle) return { id: epd, puzzle, schedule: known?.schedule ?? null };
  }
  return null;
}

function cardOf(library: Library, view: View, id: string): Card {
  const card = loadCards(library, keysOf(view)).get(id);
  if (card) return card;
  throw new Problem({ code: 'noSuchCard' });
}

export async function tryCard({ library, liveEngine }: Trainer, view: View, id: string, uci: string): Promise<Verdict> {
  const { puzzle } = cardOf(library, view, id);
  const move = legalMove(startPosition(puzzle.fen), uci);
  if (!move) throw new Problem({ code: 'illegalTry' });
  return liveEngine.run((engine) => judgeTry(puzzle, makeUci(move), view.scale, engine));
}

export const recordAttempt = (
  { library }: Trainer,
  view: View,
  id: string,
  attempt: Attempt,
  now: Date,
): Promise<void> =>
  library.write(() =>
    saveSchedule(library, keysOf(view), id, nextSchedule(cardOf(library, view, id).schedule, attempt, now)),
  );
