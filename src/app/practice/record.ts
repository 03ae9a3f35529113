// What a player's answers add up to: a session's results, the record, and what is due.

import { COLORS } from 'chessops/types';
import type { Color } from '../../chess/game.ts';
import { type PlayerView, unfiltered } from '../../choices/view.ts';
import { mean } from '../../grading/labels.ts';
import type { Attempt } from '../../practice/attempt.ts';
import { type RatingChange, ratingChange, ratingOf } from '../../practice/rating.ts';
import type { PracticeRecord } from '../../practice/record.ts';
import { isDue } from '../../practice/schedule.ts';
import { attemptsOfSession, loadAttempts } from '../../store/practice.ts';
import { loadSchedules } from '../../store/repertoire.ts';
import { computerGamesLeftOut, loadHistory, noteOnComputers } from '../coaching/history.ts';
import { loadRepertoire } from '../openings/repertoire.ts';
import type { Session } from '../session.ts';
import { cardsToAsk } from './errors.ts';

import { loadSession, outcomesOf, type ShownSession } from './sessions.ts';

/** A session as the library has it, which another tab or device may have answered too. */
export interface Results extends Pick<ShownSession, 'outcomes'> {
  rating: RatingChange | null;
  /** Of the cards against the clock that were solved: the mean seconds now, and in the games where that is known. */
  pace: { seconds: number; inGames: number | null } | null;
}

export function resultsOf({ library }: Session, id: string): Results {
  const [{ cards, player }, attempts] = [loadSession(library, id), attemptsOfSession(library, id)];
  const timed = attempts.filter(({ outcome, seconds }) => outcome === 'right' && seconds !== undefined);
  const seconds = mean(timed.flatMap((attempt) => attempt.seconds ?? []));
  const inGames = mean(timed.flatMap(({ index }) => cards[index ?? -1]?.pace?.spent ?? []));
  const isOfSession = ({ card, at }: Attempt) => attempts.some((own) => own.card === card && own.at === at);
  return {
    outcomes: outcomesOf(cards, attempts),
    rating: ratingChange(loadAttempts(library, player.keys), isOfSession),
    pace: seconds === null ? null : { seconds, inGames },
  };
}

export async function practiceRecord(
  { library, host, say }: Session,
  view: PlayerView,
): Promise<PracticeRecord & { player: string; repertoires: { color: Color; positions: number }[]; notes: string[] }> {
  const { history } = await loadHistory(library, unfiltered(view));
  const record = await host.runJob('practiceRecord', { history, attempts: loadAttempts(library, view.player.keys) });
  const notes = noteOnComputers(computerGamesLeftOut(library, unfiltered(view))).map((notice) => say(notice));
  const repertoires = COLORS.map((color) => ({
    color,
    positions: loadRepertoire(library, view.player, color).ownPlaces.length,
  }));
  return {
    player: view.player.name,
    ...record,
    repertoires: repertoires.filter(({ positions }) => positions > 0),
    notes,
  };
}

export const ratingNow = ({ library }: Session, { player }: PlayerView): number | null =>
  ratingOf(loadAttempts(library, player.keys)) ?? null;

export interface Deck {
  due: number;
  /** Asked before, and not due yet. */
  scheduled: number;
  nextDue: string | null;
}

export function deckOf({ library }: Session, { player }: PlayerView, now: Date): Deck {
  const schedules = [
    ...cardsToAsk(library, player).flatMap((card) => card.schedule ?? []),
    ...COLORS.flatMap((color) => [...loadSchedules(library, player.keys, color).values()]),
  ];
  const later = schedules.flatMap((schedule) => (isDue(schedule, now) ? [] : schedule.due)).sort();
  return { due: schedules.length - later.length, scheduled: later.length, nextDue: later[0] ?? null };
}
