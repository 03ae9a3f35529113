import { Link } from 'wouter';
import { figure } from '../../src/wording.ts';
import { PracticeLink } from '../coaching/ListLink.tsx';
import { MomentThumbnail } from '../coaching/MomentThumbnail.tsx';
import { api, useRead } from '../shell/api.ts';
import { PANEL_FILTERS, useParams } from '../shell/params.ts';
import { offsetIn, Pager } from '../widgets/Pager.tsx';
import { Empty, ErrorNote, Loading, Page } from '../widgets/states.tsx';

const PAGE = 20;

/** What one count counts. Its filters are fixed, or it would no longer be that count. */
export function ListPage() {
  const { params, filters, to } = useParams();
  const { id = '' } = params;
  const query = { ...filters, id, offset: String(offsetIn(params)), limit: String(PAGE) };
  const { data, error } = useRead(api.list, { query });
  if (!data || error)
    return (
      <Page title="Games behind a count">
        <ErrorNote error={error} />
        {error ? <Link href={to('/costs')}>Go to the counts</Link> : <Loading />}
      </Page>
    );
  const { title, total, canPractise, moments } = data;
  const chosen = PANEL_FILTERS.flatMap(([name, { label }]) => (params[name] ? `${label}: ${params[name]}` : []));
  return (
    <Page
      title={title.replace(/\.$/, '')}
      lead={[`${figure(total)} in all, newest first`, ...chosen].join(' · ')}
      actions={
        canPractise && (
          <PracticeLink className="button primary" list={id} under={filters}>
            Practise these
          </PracticeLink>
        )
      }
    >
      {total === 0 && <Empty title="Nothing is counted here" />}
      {moments.length > 0 && (
        <div className="card stack">
          {moments.some(({ move }) => move) && (
            <p className="quiet">Red is a wrong move that was played, and green the better one.</p>
          )}
          <div className="moments">
            {moments.map((moment) => (
              <MomentThumbnail key={`${moment.gameId}:${moment.ply}`} moment={moment} />
            ))}
          </div>
        </div>
      )}
      <Pager label="Pages of the list" size={PAGE} total={total} />
    </Page>
  );
}
