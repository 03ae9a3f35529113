import type { PlayerView } from '../choices/view.ts';
import type { Coaching } from '../patterns/coaching.ts';
import { Illustrator, type Telling } from '../patterns/illustrator.ts';
import type { ShownMoment } from '../patterns/moments.ts';
import type { PracticeList } from '../patterns/open-list.ts';
import { TREE_LISTS } from '../patterns/openings/list-ids.ts';
import { listInTree } from '../patterns/openings/lists.ts';
import { personOf } from '../patterns/person.ts';
import { Problem } from '../problem.ts';
import { loadGoals } from '../store/goals.ts';
import { loadHistory } from './history.ts';
import { gameOpener } from './open-games.ts';
import { type LoadedTree, loadTree } from './openings.ts';
import type { Session } from './session.ts';

export interface PlayerCoaching extends Coaching {
  player: string;
  isReader: boolean;
  games: number;
  /** What was left out. */
  notes: string[];
}

/** A report without its findings, which take far longer. */
export async function coachingFor(session: Session, view: PlayerView): Promise<PlayerCoaching> {
  const { history, leftOut } = await loadHistory(session.library, view);
  const survey = await session.host.runJob('coaching', history);
  return {
    player: history.player,
    isReader: history.isReader,
    games: history.games.length,
    ...new Illustrator(history, gameOpener(session, view.player, history.evaluator)).coaching(survey),
    notes: leftOut.map((notice) => session.say(notice)),
  };
}

export interface FoundList extends PracticeList, Telling {
  evaluator: string | null;
}

function found(list: PracticeList | undefined, of: Omit<FoundList, keyof PracticeList>): FoundList {
  if (!list) throw new Problem({ code: 'noSuchList' });
  const { player, isReader, scale, evaluator } = of;
  return { ...list, player, isReader, scale, evaluator };
}

export const treeList = (loaded: LoadedTree, id: string): FoundList =>
  found(listInTree(loaded.tree, id, personOf(loaded)), loaded);

/** Takes the view that the count was made in. */
export async function findList(session: Session, view: PlayerView, id: string): Promise<FoundList> {
  if (id.startsWith(TREE_LISTS)) return treeList(await loadTree(session, view), id);
  const { history } = await loadHistory(session.library, view);
  const goals = loadGoals(session.library, view.player);
  return found(await session.host.runJob('list', { history, goals, id }), history);
}

export const gamesOf = ({ moments }: Pick<PracticeList, 'moments'>): string[] => [
  ...new Set(moments.map(({ gameId }) => gameId)),
];

export function pageOfList(
  session: Session,
  { player }: PlayerView,
  list: FoundList,
  { offset, limit }: { offset: number; limit: number },
): { title: string; total: number; canPractise: boolean; moments: ShownMoment[] } {
  const illustrator = new Illustrator(list, gameOpener(session, player, list.evaluator));
  return {
    title: list.title,
    total: list.moments.length,
    canPractise: list.practice.length > 0,
    moments: illustrator.moments(list.moments.slice(offset, offset + limit)),
  };
}
