import type { PlayerView, View } from '../../choices/view.ts';
import { Illustrator } from '../../coaching/illustrator.ts';
import { personOf } from '../../explain/person.ts';
import type { Audience } from '../../history/history.ts';
import type { List, PracticeList } from '../../history/lists.ts';
import type { ShownMoment } from '../../history/moments.ts';
import { TREE_LISTS } from '../../openings/list-ids.ts';
import { listInTree } from '../../openings/lists.ts';
import { isBuiltIn, LESSON_LISTS } from '../../practice/built-in.ts';
import { TEACHINGS } from '../../practice/words/lessons.ts';
import { Problem } from '../../problem.ts';
import { loadGoals } from '../../store/goals.ts';
import type { Dated } from '../cache.ts';
import { cachedRepertoires } from '../openings/repertoire.ts';
import { cachedTree } from '../openings/tree.ts';
import { cachedNeeds } from '../practice/needs.ts';
import type { Session } from '../session.ts';
import { type Asked, playerViewOf, viewOf } from '../views.ts';
import type { Workspace } from '../workspace.ts';
import { gameOpener, loadHistory } from './history.ts';

export interface FoundList extends PracticeList, Audience {
  evaluator: string | null;
}

function found(list: PracticeList | undefined, of: Omit<FoundList, keyof PracticeList>): FoundList {
  if (!list) throw new Problem({ code: 'noSuchList' });
  const { player, isReader, scale, evaluator } = of;
  return { ...list, player, isReader, scale, evaluator };
}

async function listInHistory(session: Session, { view, id }: { view: PlayerView; id: string }): Promise<FoundList> {
  const { history } = await loadHistory(session.library, view);
  const goals = loadGoals(session.library, view.player);
  return found(await session.host.runJob('list', { history, goals, id }), history);
}

async function listOfLesson(session: Session, view: PlayerView, id: string): Promise<Dated<FoundList>> {
  const { revision, value: needs } = await cachedNeeds(session, view);
  const [moments = [], name] = isBuiltIn(id) ? [needs.cases[id], TEACHINGS[id].name] : [];
  const list = name === undefined ? undefined : { title: `${name}: where it went wrong`, moments, practice: moments };
  return { revision, value: found(list, needs) };
}

/** What a count counts. Takes the view that it was made in. A list of the tree comes from the very tree that was counted. */
export async function openList(session: Session, view: PlayerView, id: string): Promise<Dated<FoundList>> {
  if (id.startsWith(LESSON_LISTS)) return listOfLesson(session, view, id.slice(LESSON_LISTS.length));
  if (!id.startsWith(TREE_LISTS)) return session.cached(listInHistory, { view, id });
  const { revision, value } = await cachedTree(session, view);
  const { repertoires } = await cachedRepertoires(session, view.player);
  return { revision, value: found(listInTree(value.tree, id, personOf(value), repertoires), value) };
}

/** The games that a count counts, or whose moves it counts. */
export const gamesOf = ({ moments }: Pick<List, 'moments'>): string[] => [
  ...new Set(moments.map(({ gameId }) => gameId)),
];

export function pageOfList(
  session: Session,
  { player }: PlayerView,
  list: FoundList,
  { offset, limit }: { offset: number; limit: number },
): { title: string; total: number; isRanked: boolean; canPractise: boolean; moments: ShownMoment[] } {
  const illustrator = new Illustrator(list, gameOpener(session, player, list.evaluator));
  return {
    title: list.title,
    total: list.moments.length,
    isRanked: list.isRanked ?? false,
    canPractise: list.practice.length > 0,
    moments: illustrator.moments(list.moments.slice(offset, offset + limit)),
  };
}

/** The games that a page asks for. With a `list`, the filters say how it was counted, and do not narrow it again. */
export async function gamesAsked(
  workspace: Workspace,
  { list, ...asked }: Asked & { list?: string },
): Promise<{ view: View; title?: string }> {
  if (list === undefined) return { view: await viewOf(workspace, asked) };
  const counted = await playerViewOf(workspace, asked);
  const { value } = await openList(workspace, counted, list);
  return { view: { ...counted, filter: { ids: gamesOf(value) } }, title: value.title };
}
