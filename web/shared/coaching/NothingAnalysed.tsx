import { byCount, count } from '../../../src/wording.ts';
import { AnalysisState } from '../../shell/Activity.tsx';
import { api, useRead, useStatus } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { filtersInWords } from '../widgets/filter-words.ts';
import { NoMatch } from '../widgets/NoMatch.tsx';
import { StartLink } from '../widgets/StartLink.tsx';
import { Empty, ErrorNote, Loading } from '../widgets/states.tsx';
import { ComputerGames, useComputerGames } from './ComputerGames.tsx';

export const NoGames = () => (
  <Empty title="No games yet" action={<StartLink>Add games</StartLink>}>
    Everything here is made from your own games.
  </Empty>
);

/** Says why a page has nothing to count: the filters leave no game, there is none, or the games are waiting. */
export function NothingAnalysed() {
  const { filters } = useParams();
  const status = useStatus().data;
  const { data, error, isPlaceholderData } = useRead(api.games, {
    query: { ...filters, computers: filters.computers ?? 'exclude', limit: '1' },
  });
  const computerGames = useComputerGames(filters);
  const chosen = filtersInWords(filters);
  if (status?.counts.games === 0) return <NoGames />;
  if (error) return <ErrorNote error={error} />;
  if (!data || isPlaceholderData || computerGames === undefined) return <Loading />;
  if (data.total === 0 && computerGames > 0) return <ComputerGames leftOut={computerGames} isAll />;
  if (data.total === 0 && chosen.length > 0) return <NoMatch chosen={chosen} />;
  if (data.total === 0) return <NoGames />;
  return (
    <Empty title="No analysed games here yet" action={status && <AnalysisState status={status} />}>
      {count(data.total, 'game')} {byCount(data.total, 'is', 'are')} not analysed.{' '}
      {status?.analysis.state === 'running' && 'This page fills in by itself, so you can wait here.'}
    </Empty>
  );
}
