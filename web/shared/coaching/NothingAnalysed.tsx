import type { Status } from '../../../src/api/replies.ts';
import { byCount, count } from '../../../src/wording.ts';
import { api, useRead, useStatus } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { filtersInWords } from '../widgets/filter-words.ts';
import { NoMatch } from '../widgets/NoMatch.tsx';
import { StartLink } from '../widgets/StartLink.tsx';
import { Empty, ErrorNote, Loading } from '../widgets/states.tsx';
import { ComputerGames, useComputerGames } from './ComputerGames.tsx';

function nextStep(analysis: Status['analysis'] | undefined): string {
  if (analysis?.state === 'running') return 'The first results will appear as the analysis gets there.';
  if (analysis?.state === 'paused') return 'Resume the analysis to see results.';
  return analysis?.problem || analysis?.failure ? 'The message at the top says why.' : '';
}

/** Says why a page has nothing to count: the filters leave no game, there is none, or the games are waiting. */
export function NothingAnalysed() {
  const { filters } = useParams();
  const analysis = useStatus().data?.analysis;
  const { data, error, isPlaceholderData } = useRead(api.games, {
    query: { ...filters, computers: filters.computers ?? 'exclude', limit: '1' },
  });
  const computerGames = useComputerGames(filters);
  const chosen = filtersInWords(filters);
  if (error) return <ErrorNote error={error} />;
  if (!data || isPlaceholderData || computerGames === undefined) return <Loading />;
  if (data.total === 0 && computerGames > 0) return <ComputerGames leftOut={computerGames} isAll />;
  if (data.total === 0 && chosen.length > 0) return <NoMatch chosen={chosen} />;
  if (data.total === 0)
    return (
      <Empty title="This player has no games yet">
        <StartLink>Add games</StartLink> first.
      </Empty>
    );
  return (
    <Empty title="No analysed games here yet">
      {count(data.total, 'game')} {byCount(data.total, 'is', 'are')} not analysed. {nextStep(analysis)}
    </Empty>
  );
}
