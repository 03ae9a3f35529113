import { type PlayerView, unfiltered } from '../../choices/view.ts';
import {
  type AimFacts,
  costAsProposal,
  factsOfHabit,
  habitAsAim,
  type Proposal,
  skillAsProposal,
} from '../../coaching/aims.ts';
import { type Cost, type Costs, LEAST_COST_GAMES } from '../../coaching/costs.ts';
import type { Goal } from '../../coaching/goals.ts';
import type { PatternReport } from '../../coaching/pattern-report.ts';
import { isSkill } from '../../coaching/profile/skills.ts';
import { parseTypedDate, today } from '../../day.ts';
import { isTopic } from '../../history/causes.ts';
import { Problem } from '../../problem.ts';
import { deleteGoal, loadGoals, saveGoal } from '../../store/goals.ts';
import { ownKeysOf } from '../players/owners.ts';
import type { Session } from '../session.ts';
import { computerGamesLeftOut, noteOnComputers } from './history.ts';
import { type LoadedOutlook, loadOutlook } from './outlook.ts';
import { findPatterns } from './patterns.ts';

/** A skill, a cause or a family, or one of a report's habits and findings. */
export function aimIn({ habits, findings }: Pick<PatternReport, 'habits' | 'findings'>, id: string): AimFacts {
  const habit = habits.find((each) => each.id === id);
  if (habit) return factsOfHabit(habit);
  if (isSkill(id) || isTopic(id) || findings.some(({ goalId }) => goalId === id)) return { id };
  throw new Problem({ code: 'noSuchAim', id });
}

export function checkedDay(text: string): string {
  const day = parseTypedDate(String(text));
  if (day?.length === 'YYYY-MM-DD'.length) return day;
  throw new Problem({ code: 'notADay', text: String(text) });
}

/** A cause's sentence and list are of the `recent` games, and a skill's of all. */
export interface Goals extends Pick<LoadedOutlook, 'recent'> {
  player: string;
  goals: Goal[];
  /** For the places that are left of three. */
  proposed: Proposal[];
  /** Other things to take on: the other skills, what cost points in the recent games, and the current habits. */
  choices: Proposal[];
  /** What was left out. */
  notes: string[];
}

/** A cause that is the whole of its family would be the same choice again. */
const partsOf = ({ cause, points }: Cost, { causes }: Costs): Cost[] =>
  causes.filter((part) => part.family === cause && part.points < points);

const leftOutOfGoals = ({ library }: Session, view: PlayerView) =>
  noteOnComputers(computerGamesLeftOut(library, unfiltered(view)));

export async function goalsOf(session: Session, view: PlayerView): Promise<Goals> {
  const { outlook, illustrator, recent } = await loadOutlook(session, view);
  const { goals, proposed, profile, costs, habits } = await outlook;
  const current = illustrator.habits(habits.filter(({ state, provisional }) => state === 'current' && !provisional));
  const choices = [
    ...profile.skills.filter(({ own }) => own.count > 0).map((skill) => skillAsProposal(skill, profile)),
    ...costs.families
      .flatMap((family) => [family, ...partsOf(family, costs)])
      .filter(({ cause }) => !isSkill(cause))
      .flatMap(costAsProposal),
    ...current.map((habit) => ({ ...habitAsAim(habit), summary: habit.summary, list: habit.list })),
  ].filter(({ id }) => ![...goals, ...proposed].some((aim) => aim.id === id));
  const notes = leftOutOfGoals(session, view).map((notice) => session.say(notice));
  return { player: view.player.name, goals, proposed, choices, recent, notes };
}

/** Habits and findings are looked for in the view, where the player has seen them. */
async function aimsNamed(session: Session, view: PlayerView, ids: readonly string[]): Promise<AimFacts[]> {
  if (ids.every((id) => isSkill(id) || isTopic(id))) return ids.map((id) => ({ id }));
  const report = await findPatterns(session, view);
  return ids.map((id) => aimIn(report, id));
}

/** Without ids, it keeps the proposals. Of joined players, they are the goals of the one called `name`. */
export async function addGoals(
  session: Session,
  view: PlayerView,
  ids: readonly string[],
  setOn: string,
  name = view.player.name,
): Promise<void> {
  const aims: AimFacts[] =
    ids.length > 0 ? await aimsNamed(session, view, ids) : (await goalsOf(session, view)).proposed;
  if (aims.length === 0) {
    for (const notice of leftOutOfGoals(session, view)) session.tell(notice);
    throw new Problem({ code: 'nothingToPropose', least: LEAST_COST_GAMES });
  }
  if (setOn > today()) throw new Problem({ code: 'dayToCome', day: setOn });
  const kept = loadGoals(session.library, view.player).filter(({ id }) => ids.includes(id));
  for (const { id, setOn: day } of kept) session.tell({ code: 'goalAlreadySet', id, day });
  await session.library.write(() => {
    const [owner] = ownKeysOf(session.library, name);
    for (const { id, habit } of aims) saveGoal(session.library, view.player, owner, { id, habit, setOn });
  });
}

/** All of them, or none. Of joined players who share one, the one called `name` gives it up. */
export const removeGoals = (
  { library }: Session,
  { player }: PlayerView,
  ids: readonly string[],
  name = player.name,
): Promise<void> =>
  library.write(() => {
    const own = ownKeysOf(library, name);
    for (const id of new Set(ids))
      if (!deleteGoal(library, player, own, id)) throw new Problem({ code: 'noSuchGoal', id });
  });
