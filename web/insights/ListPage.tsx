import { Link } from 'wouter';
import { STUDY_CHAPTERS } from '../../src/choices/formats.ts';
import { figure } from '../../src/wording.ts';
import { PracticeLink } from '../shared/coaching/ListLink.tsx';
import { ArrowsKey, MomentThumbnail } from '../shared/coaching/MomentThumbnail.tsx';
import { Download } from '../shared/widgets/Download.tsx';
import { filtersInWords } from '../shared/widgets/filter-words.ts';
import { Page } from '../shared/widgets/Page.tsx';
import { offsetIn, Pager } from '../shared/widgets/Pager.tsx';
import { Empty, ErrorNote, Loading } from '../shared/widgets/states.tsx';
import { api, useRead } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { pageOfList } from '../shell/places.ts';

const PAGE = 20;

/** What one count counts. Its filters are fixed, or it would no longer be that count. */
export function ListPage() {
  const { params, filters, to } = useParams();
  const { id = '' } = params;
  const query = { ...filters, id, offset: String(offsetIn(params)), limit: String(PAGE) };
  const { data, error, isPlaceholderData } = useRead(api.list, { query });
  const origin = pageOfList(id);
  if (!data || error)
    return (
      <Page title="Games behind a count" under={origin}>
        {error ? <ErrorNote error={error} /> : <Loading />}
      </Page>
    );
  const { title, total, isRanked, canPractise, moments } = data;
  const under = { ...filters, list: id };
  // A game that its ending decided may bring several errors to practise.
  const mayOverflow = total > STUDY_CHAPTERS || moments.some(({ ply }) => ply === null);
  return (
    <Page
      title={title}
      under={origin}
      lead={[`${figure(total)} in all, ${isRanked ? 'clearest' : 'newest'} first`, ...filtersInWords(filters)].join(
        ' · ',
      )}
      actions={
        canPractise && (
          <PracticeLink className="button primary" list={id} under={filters} isAsListed>
            Practise these
          </PracticeLink>
        )
      }
    >
      {total === 0 && <Empty title="Nothing is counted here">Go back, and choose another count.</Empty>}
      {moments.length > 0 && (
        <div className="card stack">
          <ArrowsKey moments={moments} />
          <div className="moments">
            {moments.map((moment) => (
              <MomentThumbnail key={`${moment.gameId}:${moment.ply}`} moment={moment} />
            ))}
          </div>
        </div>
      )}
      <Pager label="Pages of the list" size={PAGE} total={total} isStale={isPlaceholderData} />
      <div className="row">
        {total > 0 && (
          <Link className="button" href={to('/games', under)}>
            These games as a table
          </Link>
        )}
        {canPractise && (
          <Download file={() => api.train.study.$get({ query: under })}>PGN for a Lichess study</Download>
        )}
        {canPractise && mayOverflow && (
          <span className="quiet">
            Lichess takes {STUDY_CHAPTERS} chapters to a study, so a longer file has to be split.
          </span>
        )}
      </div>
    </Page>
  );
}
