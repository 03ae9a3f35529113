import { Link } from 'wouter';
import { count } from '../../src/wording.ts';
import { Thumbnail } from '../board/Thumbnail.tsx';
import { ListLink } from '../coaching/ListLink.tsx';
import { api, useRead } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { Download } from '../widgets/Download.tsx';
import { Empty, ErrorNote, Loading, Page } from '../widgets/states.tsx';

/** The moves that an address names. Pages link to lists, which have no limit, but such addresses may have been kept. */
export function MovesPage() {
  const { params, filters, player, to } = useParams();
  const { refs = '' } = params;
  const { data, error } = useRead(api.moves, { query: { refs } });
  const report = useRead(api.patterns, { query: filters }, params.finding !== undefined).data?.report;
  const finding = report?.findings.find(({ id }) => id === params.finding);
  return (
    <Page
      title="The moves behind it"
      lead={finding?.summary}
      actions={
        <>
          {finding && (
            <ListLink className="button" list={finding.list} under={filters}>
              See all {count(finding.count, finding.grade)}
            </ListLink>
          )}
          <Download file={() => api.train.study.$get({ query: { refs, player } })}>PGN for a Lichess study</Download>
          <Link className="button primary" href={to('/train', { refs })}>
            Practise these
          </Link>
        </>
      }
    >
      <ErrorNote error={error} />
      {!data && !error && <Loading />}
      {data?.moves.length === 0 && <Empty title="These games are gone">They have been deleted from the library.</Empty>}
      {data && data.moves.length > 0 && (
        <div className="card stack">
          <p className="quiet">
            The newest {count(data.moves.length, 'move')}. Red is what was played, green what was better.
          </p>
          <div className="thumbnails">
            {data.moves.map((move) => (
              <Thumbnail key={`${move.gameId}:${move.ply}`} move={move} />
            ))}
          </div>
        </div>
      )}
    </Page>
  );
}
