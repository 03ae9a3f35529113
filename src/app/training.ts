// Cards one at a time, for programs that keep their own sessions. The app's are in `practice.ts`.

import { makeUci } from 'chessops/util';
import { isSettledAt } from '../chess/evaluation.ts';
import { sanOf } from '../chess/notation.ts';
import { legalMove, startPosition } from '../chess/position.ts';
import { whoOf } from '../chess/who.ts';
import type { View } from '../choices/view.ts';
import { dayAt } from '../day.ts';
import type { EnginePool } from '../engine/pool.ts';
import type { MoveRef } from '../patterns/positions.ts';
import { Problem } from '../problem.ts';
import {
  cardsOfGames,
  deleteCard,
  isCleared,
  loadCards,
  type OwnedCard,
  replacePuzzle,
  saveCard,
  saveCleared,
  saveSchedule,
} from '../store/cards.ts';
import type { Library } from '../store/library.ts';
import { saveAttempt } from '../store/practice.ts';
import type { Card } from '../training/card.ts';
import {
  confirmPuzzle,
  judgeTry,
  recommendedVerdict,
  regradePuzzle,
  settledPuzzle,
  type Verdict,
} from '../training/puzzle.ts';
import { recommendedIn } from '../training/recommended.ts';
import { type Attempt, isDue, nextSchedule } from '../training/schedule.ts';
import { findAnalysed } from './analyses.ts';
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
  const schedules = [...loadCards(library, keysOf(view)).values()].flatMap((card) => card.schedule ?? []);
  const later = schedules.flatMap((schedule) => (isDue(schedule, now) ? [] : schedule.due)).sort();
  return { due: schedules.length - later.length, scheduled: later.length, nextDue: later[0] ?? null };
}

/** A card as it is to be asked today. Undefined, and gone, if its move has since been settled as no error. */
async function upToDate({ library, liveEngine }: Trainer, view: View, card: Card): Promise<Card | undefined> {
  const [{ id, puzzle: old }, keys, { scale }] = [card, keysOf(view), view];
  const analysed = findAnalysed(library, old.gameId);
  const isSettled = analysed && isSettledAt(analysed.analysis, old.ply);
  const settled = isSettled ? settledPuzzle(old, analysed, old.scale) : undefined;
  if (isSettled)
    await library.write(() =>
      settled
        ? replacePuzzle(library, whoOf(analysed.game, old.color), id, settled)
        : deleteCard(library, keys, id, old.uci),
    );
  const puzzle = isSettled ? settled : old;
  if (!puzzle || puzzle.scale === scale) return puzzle && { ...card, puzzle };
  return { ...card, puzzle: await liveEngine.run((engine) => regradePuzzle(puzzle, scale, engine)) };
}

/** Due cards first, then new ones, each confirmed by a deeper search. The cards `seen` are not asked now. */
export async function nextCard(
  trainer: Trainer,
  view: View,
  { candidates, onlyThese, seen }: PracticeSet & { seen: readonly string[] },
  now: Date,
): Promise<Card | null> {
  const [{ library, liveEngine }, keys, { scale }] = [trainer, keysOf(view), view];
  const cards = loadCards(library, keys);
  const dueOf = (card: Card) => card.schedule?.due ?? '~';
  const due = [...cards.values()]
    .filter((card) => !onlyThese && card.schedule && isDue(card.schedule, now) && !seen.includes(card.id))
    .sort((a, b) => (dueOf(a) < dueOf(b) ? -1 : 1));
  for (const card of due) {
    const asked = await upToDate(trainer, view, card);
    if (asked) return asked;
  }
  for (const { epd, shown, ...analysed } of distinctErrors(library, candidates)) {
    const [known, mover] = [cards.get(epd), whoOf(analysed.game, shown.color)];
    if (seen.includes(epd) || (known?.schedule && !onlyThese) || !keys.includes(mover)) continue;
    if (isSettledAt(analysed.analysis, shown.ply)) {
      const puzzle = settledPuzzle(shown, analysed, scale);
      if (!puzzle) continue;
      await library.write(() => replacePuzzle(library, mover, epd, puzzle));
      return { id: epd, puzzle, schedule: known?.schedule ?? null };
    }
    const move = { epd, uci: shown.uci, scale };
    if (isCleared(library, keys, move)) continue;
    // A position has one card and one schedule, but is shown with the move and the game that were asked about.
    if (known?.puzzle.uci === shown.uci && known.puzzle.scale === scale) {
      const { gameId, ply, opponent } = shown;
      return { ...known, puzzle: { ...known.puzzle, gameId, ply, opponent } };
    }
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
  const position = startPosition(puzzle.fen);
  const move = legalMove(position, uci);
  if (!move) throw new Problem({ code: 'illegalTry' });
  if (recommendedIn(findAnalysed(library, puzzle.gameId), puzzle.ply)(position).includes(makeUci(move)))
    return recommendedVerdict(sanOf(position, makeUci(move)), view.scale);
  return liveEngine.run((engine) => judgeTry(puzzle, makeUci(move), view.scale, engine));
}

export const recordAttempt = (
  { library }: Trainer,
  view: View,
  id: string,
  attempt: Attempt,
  now: Date,
): Promise<void> =>
  library.write(() => {
    const [{ schedule, puzzle }, at] = [cardOf(library, view, id), now.toISOString()];
    // The card knows its owner even if its game is damaged.
    const isAsked = (card: OwnedCard) => card.id === id && keysOf(view).includes(card.owner);
    const owner = cardsOfGames(library, [puzzle.gameId]).findLast(isAsked)?.owner;
    if (owner === undefined) throw new Problem({ code: 'noSuchCard' });
    saveSchedule(library, keysOf(view), owner, id, nextSchedule(schedule, attempt, now));
    saveAttempt(
      library,
      { id: crypto.randomUUID(), owner, sitting: null },
      {
        card: id,
        kind: 'better',
        theme: 'other',
        fen: puzzle.fen,
        at,
        day: dayAt(now),
        outcome: attempt,
        tries: [],
        index: null,
      },
    );
  });
