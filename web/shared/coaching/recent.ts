import type { Home } from '../../../src/api/replies.ts';
import { personOf } from '../../../src/explain/person.ts';
import { count } from '../../../src/wording.ts';
import type { Params } from '../../shell/params.ts';

/** The filter that gives the games which the home page's counts are of. */
export const recentFilter = ({ recent }: Pick<Home, 'recent'>): Params => ({ last: recent.last ?? undefined });

/** "your last 200 games". */
export function recentInWords(home: Home): string {
  const { recent, counts } = home;
  const isAll = recent.games === (recent.last ?? counts.games);
  const games = count(recent.games, isAll ? 'game' : 'analysed game');
  return `${personOf(home).your} ${recent.last === null ? '' : 'last '}${games}`;
}
