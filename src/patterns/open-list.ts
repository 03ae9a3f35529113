import { judgeGoals, surveyCoaching, type WithGoals } from './coaching.ts';
import { FIRST_ERROR } from './digest-moves.ts';
import { countFindingList } from './finding-lists.ts';
import { countGradeList } from './grades/lists.ts';
import type { History } from './history.ts';
import { type List, Lists, type MomentRef } from './lists.ts';
import { playedIn } from './played.ts';
import { type MoveRef, refOf } from './positions.ts';
import { countLaterList, LATER_LISTS } from './progress/later.ts';

export interface PracticeList extends List {
  /** The player's errors among its moments, and then those of the games whose ending it holds, unless they were won. */
  practice: MoveRef[];
}

function practiceFor(moments: readonly MomentRef[], history: History): MoveRef[] {
  const ids = new Set(moments.map(({ gameId }) => gameId));
  const { own } = playedIn({ ...history, games: history.games.filter(({ id }) => ids.has(id)) }, new Lists());
  const sides = new Map(own.map((side) => [side.game.id, side]));
  const [moves, ofEndings]: [MoveRef[], MoveRef[]] = [[], []];
  for (const { gameId, ply } of moments) {
    const side = sides.get(gameId);
    if (!side) continue;
    if (ply === null) ofEndings.push(...(side.outcome === 'win' ? [] : side.errors.map(refOf).reverse()));
    else if (side.moves.color(ply) === side.color && side.moves.label(ply) >= FIRST_ERROR) moves.push({ gameId, ply });
  }
  return [...moves, ...ofEndings];
}

/** What a count with this `list` counts. Undefined if no count has it. */
export function listIn({ id, ...asked }: WithGoals & { id: string }): PracticeList | undefined {
  const lists = new Lists(id);
  if (id.startsWith('goal/')) judgeGoals(asked, lists);
  else if (id.startsWith('finding/')) countFindingList(asked.history, id, lists);
  else if (id.startsWith('grades/')) countGradeList(asked.history, id, lists);
  else if (id.startsWith(LATER_LISTS)) countLaterList(playedIn(asked.history, lists), id);
  else surveyCoaching(asked.history, lists);
  return lists.found && { ...lists.found, practice: practiceFor(lists.found.moments, asked.history) };
}
