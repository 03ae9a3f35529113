// What a list of one player's games, by date, does not show.

import { Link } from 'wouter';
import { count } from '../../src/wording.ts';
import { useStatus } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { useIsUnchosen, useNames } from '../shell/use-names.ts';

export function PairsNotice() {
  const { to } = useParams();
  const pairs = useStatus().data?.pairs;
  if (!pairs) return null;
  return (
    <div className="row notice">
      <p>In the whole library, {count(pairs, 'pair')} of games may be one game counted twice.</p>
      <Link className="button" href={to('/duplicates')}>
        Compare
      </Link>
    </div>
  );
}

export function OtherGames() {
  const { params, to } = useParams();
  const all = useStatus().data?.counts.games ?? 0;
  const names = useNames().data;
  const others = all - (names?.players.find(({ name }) => name === names.chosen)?.games ?? all);
  if (useIsUnchosen())
    return (
      <p className="quiet">
        These are everyone's games, until you <Link href="/">say which one is you</Link>.
      </p>
    );
  if (params.everyone === 'true' || others <= 0) return null;
  return (
    <p className="quiet">
      Without {count(others, 'game')} of other players.{' '}
      <Link href={to('/games', { everyone: 'true', sort: 'added' })}>Show what was added last</Link>
    </p>
  );
}
