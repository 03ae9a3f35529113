import type { Home } from '../../../src/api/replies.ts';
import type { Params } from '../../shell/params.ts';

/** The filter that gives the games which the proposals' counts are of. */
export const recentFilter = ({ recent }: Pick<Home, 'recent'>): Params => ({ last: recent.last ?? undefined });
