// My week: its tasks for Today, and its recap.

import { COLORS } from 'chessops/types';
import { at } from '../../at.ts';
import { codeOfFen } from '../../chess/codes.ts';
import { type Outcome, outcomeFor } from '../../chess/game.ts';
import { counted, NEWEST_FIRST, type PlayerView, unfiltered } from '../../choices/view.ts';
import { daysAfter, isAfter, mondayOf } from '../../day.ts';
import { groupedBy } from '../../grouped.ts';
import { hashOf } from '../../hash.ts';
import { FIRST_ERROR } from '../../history/digest-moves.ts';
import { Lists, type MoveRef } from '../../history/lists.ts';
import { type ShownMove, showMove } from '../../history/moments.ts';
import { ownPlies, playedIn, type Side } from '../../history/sides.ts';
import type { Attempt } from '../../practice/attempt.ts';
import { bestMoveAmong, featsIn } from '../../practice/best-move.ts';
import type { BuiltIn } from '../../practice/built-in.ts';
import { endgamesToOffer, ideasToOffer, lessonOf } from '../../practice/course.ts';
import { type RatingChange, ratingChange } from '../../practice/rating.ts';
import { canComeUpAgain, countedAttempts, type Successes, successesOf } from '../../practice/record.ts';
import { searchWith } from '../../practice/search.ts';
import { type Task, tasksOf } from '../../practice/week.ts';
import { loadAttempts } from '../../store/practice.ts';
import { findAnalysed } from '../analysis/analyses.ts';
import { loadHistory } from '../coaching/history.ts';
import { homeOf } from '../coaching/home.ts';
import { gameList } from '../library/games.ts';
import { notedIn } from '../memo.ts';
import { loadRepertoire } from '../openings/repertoire.ts';
import type { Workspace } from '../workspace.ts';
import { cachedNeeds, practiceRating } from './needs.ts';
import { playersLevel } from './play.ts';

export interface Week {
  /** Its Monday and its Sunday. */
  from: string;
  to: string;
  tasks: Task[];
  /** Whether anything was practised in the week before, so that it has a recap. */
  hasLastWeek: boolean;
}

function weekAround({ library }: Workspace, view: PlayerView, day: string) {
  const from = mondayOf(day);
  const to = daysAfter(from, 6);
  const inWeek = counted({ ...view, filter: { computers: view.filter.computers, since: from, until: to } });
  const isInWeek = (attempt: Attempt) => attempt.day >= from && attempt.day <= to;
  return { from, to, inWeek, isInWeek, all: loadAttempts(library, view.player.keys) };
}

/** `day` is today, by the player's own calendar. */
export async function weekOf(
  workspace: Workspace,
  view: PlayerView,
  day: string,
): Promise<Week & { revision: number }> {
  const { from, to, inWeek, isInWeek, all } = weekAround(workspace, view, day);
  const [{ revision, value: needs }, home] = [await cachedNeeds(workspace, view), await workspace.cached(homeOf, view)];
  const earlier = all.filter((attempt) => attempt.day < from);
  const rating = await practiceRating(workspace, view.player, earlier);
  const first = all[0]?.day ?? day;
  const [memo, key] = [workspace.host.memo('weeks'), hashOf(JSON.stringify([view.player.keys, from]))];
  const tasks = tasksOf({
    days: [0, 1, 2, 3, 4, 5, 6].filter((days) => daysAfter(from, days) >= (first < day ? first : day)).length,
    minutes: workspace.settings().weekMinutes,
    shown: notedIn<Task[]>(memo, key) ?? [],
    aims: home.value.focus.map(({ id }) => id),
    ideas: ideasToOffer(needs.cases, earlier, rating),
    endgames: endgamesToOffer(needs.cases, earlier, rating),
    clock: needs.clock,
    hasRepertoire: COLORS.some((color) => !loadRepertoire(workspace.library, view.player, color).isEmpty),
    sizes: needs.sizes,
    earlier,
    attempts: all.filter(isInWeek),
    games: gameList(workspace, inWeek, NEWEST_FIRST).length,
  });
  memo.write(key, JSON.stringify(tasks));
  const hasLastWeek = earlier.some((attempt) => attempt.day >= daysAfter(from, -7));
  return { revision: Math.min(revision, home.revision), from, to, tasks, hasLastWeek };
}

export interface Recap extends Pick<Week, 'from' | 'to'> {
  games: Record<Outcome | 'all', number>;
  practice: Successes & { days: number; rating: RatingChange | null };
  /** The built-in ones that were practised most. */
  lessons: (Successes & { id: BuiltIn })[];
  bestMove: (ShownMove & { text: string }) | null;
  /** The moves made in positions that had been practised, the right ones first. */
  metAgain: (ShownMove & { isRight: boolean })[];
}

function metAgainIn(sides: readonly Side[], attempts: readonly Attempt[]): (MoveRef & { isRight: boolean })[] {
  const practised = attempts.filter(canComeUpAgain).toReversed();
  const since = new Map(practised.map(({ fen, at: time }) => [codeOfFen(fen), time]));
  return sides.flatMap((side) => {
    const { game, moves } = side;
    const wasPractised = (time: string | undefined) => time !== undefined && isAfter(game.playedAt ?? '', time);
    return ownPlies(side, (ply) => wasPractised(since.get(moves.position(ply)))).map((ply) => ({
      gameId: game.id,
      ply,
      isRight: moves.label(ply) < FIRST_ERROR,
    }));
  });
}

/** It takes some seconds of searching, and does not change with practice. */
async function bestMoveOf(workspace: Workspace, inWeek: PlayerView): Promise<Recap['bestMove']> {
  const { library, host, liveEngine } = workspace;
  const feats = featsIn(playedIn((await loadHistory(library, inWeek)).history, new Lists()).own).flatMap((ref) => {
    const analysed = findAnalysed(library, ref.gameId);
    return analysed ? { ...ref, analysed } : [];
  });
  if (feats.length === 0) return null;
  const level = await playersLevel(workspace, inWeek.player, at(feats, 0).gameId);
  const best = await bestMoveAmong(feats, {
    weights: await host.model.weights(),
    level,
    search: searchWith(liveEngine),
  });
  return best ? { ...showMove(best.feat.analysed, best.feat), text: best.text } : null;
}

const LESSONS_SHOWN = 4;

/** Of the week that has `day`. */
export async function recapOf(
  workspace: Workspace,
  view: PlayerView,
  day: string,
): Promise<Recap & { revision: number }> {
  const { from, to, inWeek, isInWeek, all } = weekAround(workspace, unfiltered(view), day);
  const outcomes = gameList(workspace, inWeek, NEWEST_FIRST).map(
    ({ color, result }) => color && outcomeFor(color, result),
  );
  const gamesWith = (outcome: Outcome) => outcomes.filter((each) => each === outcome).length;
  const met = metAgainIn(playedIn((await loadHistory(workspace.library, inWeek)).history, new Lists()).own, all);
  const metAgain = met.flatMap(({ isRight, ...move }) => {
    const analysed = findAnalysed(workspace.library, move.gameId);
    return analysed ? { ...showMove(analysed, move), isRight } : [];
  });
  const tried = countedAttempts(all.filter(isInWeek));
  const lessons = [...groupedBy(tried, lessonOf)].map(([id, its]) => ({ id, ...successesOf(its) }));
  const { revision, value: bestMove } = await workspace.cached(bestMoveOf, inWeek);
  return {
    revision,
    from,
    to,
    games: { all: outcomes.length, win: gamesWith('win'), draw: gamesWith('draw'), loss: gamesWith('loss') },
    practice: {
      ...successesOf(tried),
      days: new Set(tried.map((each) => each.day)).size,
      rating: ratingChange(all, isInWeek),
    },
    lessons: lessons.sort((a, b) => b.tried - a.tried).slice(0, LESSONS_SHOWN),
    bestMove,
    metAgain: metAgain.sort((a, b) => Number(b.isRight) - Number(a.isRight)),
  };
}
