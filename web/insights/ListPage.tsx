import { Link } from 'wouter';
import { STUDY_CHAPTERS } from '../../src/choices/formats.ts';
import { figure } from '../../src/wording.ts';
import { PracticeLink } from '../shared/coaching/ListLink.tsx';
import { MomentThumbnail } from '../shared/coaching/MomentThumbnail.tsx';
import { Download } from '../shared/widgets/Download.tsx';
import { filtersInWords } from '../shared/widgets/filter-words.ts';
import { offsetIn, Pager } from '../shared/widgets/Pager.tsx';
import { Empty, ErrorNote, Loading, Page } from '../shared/widgets/states.tsx';
import { api, useRead } from '../shell/api.ts';
import { pageOfList } from '../shell/pages.ts';
import { useParams } from '../shell/params.ts';

const PAGE = 20;

/** What one count counts. Its filters are fixed, or it would no longer be that count. */
export function ListPage() {
  const { params, filters, to, toPage } = useParams();
  const { id = '' } = params;
  const query = { ...filters, id, offset: String(offsetIn(params)), limit: String(PAGE) };
  const { data, error, isPlaceholderData } = useRead(api.list, { query });
  const origin = pageOfList(id);
  const wayBack = <Link href={toPage(origin.path)}>Back to {origin.name}</Link>;
  if (!data || error)
    return (
      <Page title="Games behind a count">
        <ErrorNote error={error} />
        {error ? wayBack : <Loading />}
      </Page>
    );
  const { title, total, canPractise, moments } = data;
  const under = { ...filters, list: id };
  // A game that its ending decided may bring several errors to practise.
  const mayOverflow = total > STUDY_CHAPTERS || moments.some(({ ply }) => ply === null);
  return (
    <Page
      title={title.replace(/\.$/, '')}
      lead={[`${figure(total)} in all, newest first`, ...filtersInWords(filters)].join(' · ')}
      actions={
        canPractise && (
          <PracticeLink className="button primary" list={id} under={filters}>
            Practise these
          </PracticeLink>
        )
      }
    >
      <div className="list-links">
        {wayBack}
        {total > 0 && <Link href={to('/games', under)}>These games as a table</Link>}
        {canPractise && (
          <span>
            <Download file={() => api.train.study.$get({ query: under })}>PGN for a Lichess study</Download>{' '}
            {mayOverflow && (
              <span className="quiet">
                Lichess takes {STUDY_CHAPTERS} chapters to a study, so a longer file has to be split.
              </span>
            )}
          </span>
        )}
      </div>
      {total === 0 && <Empty title="Nothing is counted here" />}
      {moments.length > 0 && (
        <div className="card stack">
          {moments.some(({ move, text }) => move && text) && (
            <p className="quiet">Red is a wrong move that was played, and green the better one.</p>
          )}
          <div className="moments">
            {moments.map((moment) => (
              <MomentThumbnail key={`${moment.gameId}:${moment.ply}`} moment={moment} />
            ))}
          </div>
        </div>
      )}
      <Pager label="Pages of the list" size={PAGE} total={total} isStale={isPlaceholderData} />
    </Page>
  );
}
