interface Tab {
  path: string;
  name: string;
}

export interface Place extends Tab {
  icon: 'today' | 'games' | 'train' | 'book' | 'insights';
  /** The filters go along to it from the other places that have them. */
  keepsFilters?: boolean;
  tabs?: readonly Tab[];
  /** Its pages whose addresses do not begin with its own. */
  others?: readonly string[];
}

export const PLACES: readonly Place[] = [
  { path: '/', name: 'Today', icon: 'today', others: ['/week'] },
  { path: '/games', name: 'Games', icon: 'games', keepsFilters: true, others: ['/duplicates', '/start', '/play'] },
  {
    path: '/train',
    name: 'Train',
    icon: 'train',
    tabs: [
      { path: '/train', name: 'Practice' },
      { path: '/lessons', name: 'Lessons' },
      { path: '/train/record', name: 'Record' },
    ],
    others: ['/lessons'],
  },
  {
    path: '/openings',
    name: 'Openings',
    icon: 'book',
    keepsFilters: true,
    tabs: [
      { path: '/openings', name: 'Explore' },
      { path: '/openings/repertoire', name: 'Repertoire' },
      { path: '/openings/leaks', name: 'Leaks' },
      { path: '/prepare', name: 'Prepare' },
    ],
    others: ['/prepare'],
  },
  {
    path: '/insights',
    name: 'Insights',
    icon: 'insights',
    keepsFilters: true,
    tabs: [
      { path: '/insights', name: 'Profile' },
      { path: '/insights/patterns', name: 'Patterns' },
      { path: '/insights/losses', name: 'What loses games' },
      { path: '/insights/progress', name: 'Progress' },
    ],
  },
];

/** In the player's menu. */
export const MENU_PAGES = [
  { path: '/start', name: 'Add games', icon: 'add' },
  { path: '/players', name: 'Students and reports', icon: 'students' },
  { path: '/labels', name: 'What the labels mean', icon: 'help' },
  { path: '/settings', name: 'Settings and backup', icon: 'settings' },
] as const;

/** The page and the parameters of a link to the goals. */
export const GOALS = ['/insights/progress', { open: 'goals' }] as const;

/** By the first part of a list's id. */
const PAGES_OF_LISTS = new Map([
  ['skill', '/insights'],
  ['finding', '/insights/patterns'],
  ['grades', '/insights/patterns'],
  ['period', '/insights/progress'],
  ['goal', '/insights/progress'],
  ['habit', '/openings/leaks'],
  ['repeat', '/openings/leaks'],
  ['leak', '/openings/leaks'],
  ['tree', '/openings'],
  ['practice', '/train/record'],
  ['lesson', '/lessons'],
]);

/** The page that has the count of this list. */
export const pageOfList = (id: string): string => PAGES_OF_LISTS.get(id.split('/')[0] ?? '') ?? '/insights/losses';

/** None for a page of the menu. */
export function placeOf(path: string, { id = '' }: { id?: string } = {}): Place | undefined {
  const start = `/${(path === '/list' ? pageOfList(id) : path).split('/')[1]}`;
  return PLACES.find((place) => place.path === start || place.others?.includes(start));
}

/** Where a change of player leads, since a list, a game or a position was the other player's. */
export function pageForAnyPlayer(path: string, params: { id?: string }): string {
  const place = placeOf(path, params);
  if (path === '/list') return pageOfList(params.id ?? '');
  return !place || place.tabs?.some((tab) => tab.path === path) ? path : place.path;
}

const WITH_A_SIDE = ['/openings', '/openings/repertoire'];

/**
 * The change that leaves behind what the opening pages set by themselves: a side, and the span of one's own games. A
 * look through one's losses stays in Games too, since figures from losses alone mislead.
 */
export function leftBehind(from: string, to: string, { id, list }: { id?: string; list?: string }) {
  if (from.startsWith('/games') && to !== '/games' && !list) return { result: undefined };
  if (from === '/prepare' || to === '/prepare') return { color: undefined };
  if (WITH_A_SIDE.includes(to)) return {};
  if (WITH_A_SIDE.includes(from)) return { color: undefined };
  return (id ?? list)?.startsWith('tree/') ? { color: undefined, last: undefined } : {};
}
