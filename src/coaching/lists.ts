import { FIRST_ERROR } from '../history/digest-moves.ts';
import type { History } from '../history/history.ts';
import { Lists, type MomentRef, type MoveRef, type PracticeList, refOf } from '../history/lists.ts';
import { playedIn } from '../history/sides.ts';
import { countFindingList } from '../patterns/findings/lists.ts';
import { countGradeList } from '../patterns/grades/lists.ts';
import { judgeGoals, surveyCoaching, type WithGoals } from './coaching.ts';
import { countLaterList, LATER_LISTS } from './later-games.ts';
import { listOfSkill, SKILL_LISTS } from './profile/lists.ts';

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
  else if (id.startsWith(SKILL_LISTS)) lists.found = listOfSkill(playedIn(asked.history, lists), id);
  else if (id.startsWith(LATER_LISTS)) countLaterList(playedIn(asked.history, lists), id);
  else surveyCoaching(playedIn(asked.history, lists));
  return lists.found && { ...lists.found, practice: practiceFor(lists.found.moments, asked.history) };
}
