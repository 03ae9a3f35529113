import { Link } from 'wouter';
import { count } from '../../src/wording.ts';
import { useStatus } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { useIsUnchosen, useNames } from '../shell/use-names.ts';

/** What a list of one player's games, by date, does not show. */
export function OutOfSight() {
  const { params, to } = useParams();
  const status = useStatus().data;
  const names = useNames().data;
  const isUnchosen = useIsUnchosen();
  const own = names?.players.find(({ name }) => name === names.chosen)?.games;
  const others =
    params.everyone !== 'true' && !isUnchosen && own !== undefined && status ? status.counts.games - own : 0;
  if (!status?.counts.games) return null;
  return (
    <>
      {status.pairs > 0 && (
        <div className="row notice">
          <p>In the whole library, {count(status.pairs, 'pair')} of games may be one game counted twice.</p>
          <Link className="button" href={to('/duplicates')}>
            Compare
          </Link>
        </div>
      )}
      <p className="quiet">
        {isUnchosen && (
          <>
            These are everyone's games, until you <Link href="/">say which one is you</Link>.{' '}
          </>
        )}
        {others > 0 && `Without ${count(others, 'game')} of other players. `}
        {params.sort === 'added' ? (
          'The games that were added last come first.'
        ) : (
          <Link href={to('/games', { everyone: 'true', sort: 'added' })}>Show what was added last</Link>
        )}
      </p>
    </>
  );
}
