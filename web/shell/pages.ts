interface MenuPage {
  path: string;
  name: string;
  /** The filters go along to it from other pages. */
  keepsFilters?: boolean;
}

export const DAILY_PAGES: readonly MenuPage[] = [
  { path: '/', name: 'Home' },
  { path: '/games', name: 'Games', keepsFilters: true },
  { path: '/train', name: 'Train', keepsFilters: true },
  { path: '/lessons', name: 'Lessons' },
  { path: '/costs', name: 'Costs', keepsFilters: true },
  { path: '/patterns', name: 'Patterns', keepsFilters: true },
  { path: '/grades', name: 'Grades', keepsFilters: true },
  { path: '/openings', name: 'Openings', keepsFilters: true },
  { path: '/progress', name: 'Progress', keepsFilters: true },
];

export const MORE_PAGES: readonly MenuPage[] = [
  { path: '/start', name: 'Add games' },
  { path: '/players', name: 'Players' },
  { path: '/labels', name: 'Labels' },
  { path: '/settings', name: 'Settings' },
];

const PARENTS = new Map([
  ['/duplicates', '/games'],
  ['/prepare', '/openings'],
]);

/** By the first part of a list's id. */
const PAGES_OF_LISTS = new Map([
  ['finding', '/patterns'],
  ['habit', '/patterns'],
  ['repeat', '/patterns'],
  ['grades', '/grades'],
  ['tree', '/openings'],
  ['practice', '/train'],
]);

const menuPage = (path: string) => [...DAILY_PAGES, ...MORE_PAGES].find((page) => page.path === path);

export const keepsFilters = (path: string): boolean => menuPage(path)?.keepsFilters ?? false;

/** The page that has the count of this list. */
export function pageOfList(id: string): MenuPage {
  const path = PAGES_OF_LISTS.get(id.split('/')[0] ?? '') ?? '/costs';
  return menuPage(path) ?? { path, name: path };
}

/** The page of the menu that an address belongs to. */
export const menuPathOf = (path: string, { id = '' }: { id?: string }): string =>
  path === '/list' ? pageOfList(id).path : (PARENTS.get(path) ?? `/${path.split('/')[1]}`);

/** The change that leaves behind what the opening pages set by themselves: a side, and the span of one's own games. */
export function leftBehind(from: string, to: string, { id, list }: { id?: string; list?: string }) {
  if (from === '/prepare') return { color: undefined };
  if (to === '/openings') return {};
  if (from === '/openings') return { color: undefined };
  return (id ?? list)?.startsWith('tree/') ? { color: undefined, last: undefined } : {};
}
