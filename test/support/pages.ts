import { MENU_PAGES, PLACES } from '../../web/shell/places.ts';

const listed = [...PLACES.flatMap((place) => place.tabs ?? place), ...MENU_PAGES];

/** Every page but a review, with what is on it once it has loaded on the sample's games. */
export const PAGES = {
  ...Object.fromEntries(listed.map(({ path }) => [path, 'h1'])),
  '/': '.today cg-board',
  '/games': 'tbody tr',
  '/duplicates': ':text("No games are in question")',
  '/play?after=e2e4-e7e5': '.play-start',
  '/train': '.themes',
  '/train/session': '.drill',
  '/train/record': '.empty',
  '/lessons': '[aria-label=Endgames]',
  '/lessons/lucena': '.teaching',
  '/week': '.tally',
  '/openings': 'a.tree-count',
  '/openings?table=level': '.peer-moves',
  '/openings/repertoire': '.empty',
  '/openings/leaks': '.leak',
  '/prepare': '.prepare-names button',
  '/insights': '.next-level .moment',
  '/insights/skills/chances': '.moment',
  '/insights/skills/clock': '.recharts-line',
  '/insights/progress?chart=skills': '.recharts-line',
  '/insights/patterns': '.move-columns',
  '/insights/tables': '.recharts-line',
  '/insights/losses': '.causes',
  '/insights/losses/hanging': '.moment',
  '/insights/progress': '.goals',
  '/list?id=cost/hanging': '.moment',
  '/start': 'form',
  '/players': 'article',
  '/labels': 'table',
  '/settings': 'select',
};
