import { makeUci } from 'chessops/util';
import { nameKey } from '../chess/game.ts';
import { legalMove, startPosition } from '../chess/position.ts';
import type { EnginePool } from '../engine/pool.ts';
import { studyChapter } from '../export/study.ts';
import { gradeMoves } from '../grading/grade.ts';
import { isError } from '../grading/labels.ts';
import type { MoveRef } from '../patterns/positions.ts';
import { Problem } from '../problem.ts';
import { type Card, loadCards, saveCard, saveSchedule } from '../store/cards.ts';
import { loadGame } from '../store/games.ts';
import type { Library } from '../store/library.ts';
import { confirmPuzzle, judgeTry, type Verdict } from '../training/puzzle.ts';
import { type Attempt, nextSchedule } from '../training/schedule.ts';
import { distinctErrors, openGame } from './shown-moves.ts';

type Keys = readonly string[];

export interface Deck {
  due: number;
  /** Asked before, and not due yet. */
  scheduled: number;
  nextDue: string | null;
}

export interface CardRequest {
  candidates: readonly MoveRef[];
  /** Ask every candidate, due or not, and nothing else. */
  onlyThese: boolean;
  /** Cards not to ask now. */
  seen: readonly string[];
}

/** A Lichess study holds this many chapters. */
const STUDY_CHAPTERS = 64;

/** In somebody else's game both sides are practised, and their cards are theirs. */
export function keysInGame(library: Library, keys: Keys, gameId: string): Keys {
  const { white, black } = loadGame(library, gameId);
  const sides = [white, black].map(nameKey);
  return sides.some((side) => keys.includes(side)) ? keys : sides;
}

export function errorsInGame(library: Library, keys: Keys, gameId: string): MoveRef[] {
  const opened = openGame(library, gameId);
  if (!opened) return [];
  const { game, analysis } = opened;
  return gradeMoves(game, analysis, 'centipawn').moves.flatMap((move, ply) =>
    isError(move.label) && !move.decided && keys.includes(nameKey(game[move.color])) ? [{ gameId, ply }] : [],
  );
}

export function deckOf(library: Library, keys: Keys, now = new Date()): Deck {
  const dates = [...loadCards(library, keys).cards.values()].flatMap((card) => card.schedule?.due ?? []).sort();
  const later = dates.filter((due) => due > now.toISOString());
  return { due: dates.length - later.length, scheduled: later.length, nextDue: later[0] ?? null };
}

/** Due cards first, then new ones, each confirmed by a deeper search. */
export async function nextCard(
  library: Library,
  keys: Keys,
  engines: EnginePool,
  { candidates, onlyThese, seen }: CardRequest,
  now = new Date(),
): Promise<Card | null> {
  const { cards, rejected } = loadCards(library, keys);
  const dueOf = (card: Card) => card.schedule?.due ?? '~';
  const [due] = [...cards.values()]
    .filter((card) => dueOf(card) <= now.toISOString() && !seen.includes(card.id))
    .sort((a, b) => (dueOf(a) < dueOf(b) ? -1 : 1));
  if (due && !onlyThese) return due;
  for (const { id, shown, game } of distinctErrors(library, candidates)) {
    const known = cards.get(id);
    const moveId = `${id} ${shown.uci}`;
    if (seen.includes(id) || rejected.has(moveId) || (known?.schedule && !onlyThese)) continue;
    // A position has one card and one schedule, but is shown with the move and the game that were asked about.
    if (known?.puzzle.uci === shown.uci) {
      const { gameId, ply, opponent } = shown;
      return { ...known, puzzle: { ...known.puzzle, gameId, ply, opponent } };
    }
    const mover = nameKey(game[shown.color]);
    if (!keys.includes(mover)) continue;
    const puzzle = await engines.run((engine) => confirmPuzzle(shown, engine));
    saveCard(library, mover, puzzle ? id : moveId, puzzle);
    if (puzzle) return { id, puzzle, schedule: known?.schedule ?? null };
  }
  return null;
}

function cardOf(library: Library, keys: Keys, id: string): Card {
  const card = loadCards(library, keys).cards.get(id);
  if (card) return card;
  throw new Problem('notFound', 'There is no such card.', 'Ask for the next one.');
}

export function tryCard(library: Library, keys: Keys, engines: EnginePool, id: string, uci: string): Promise<Verdict> {
  const { puzzle } = cardOf(library, keys, id);
  const move = legalMove(startPosition(puzzle.fen), uci);
  if (!move) throw new Problem('input', 'That move is not legal here.', 'Try another.');
  return engines.run((engine) => judgeTry(puzzle, makeUci(move), engine));
}

export function recordAttempt(library: Library, keys: Keys, id: string, attempt: Attempt, now = new Date()): void {
  library.transaction(() =>
    saveSchedule(library, keys, id, nextSchedule(cardOf(library, keys, id).schedule, attempt, now)),
  );
}

export function studyPgn(library: Library, refs: readonly MoveRef[]): string {
  const chapters: string[] = [];
  for (const { shown, game, analysis } of distinctErrors(library, refs)) {
    if (chapters.push(studyChapter(game, analysis, shown)) === STUDY_CHAPTERS) break;
  }
  return chapters.join('');
}
