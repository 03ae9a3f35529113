import { Link } from 'wouter';
import { count } from '../../src/wording.ts';
import { Thumbnail } from '../board/Thumbnail.tsx';
import { ListLink } from '../coaching/ListLink.tsx';
import { API_BASE, api, useRead } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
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
          <a className="button" href={API_BASE + api.train.study.$path({ query: { refs, player } })} download>
            PGN for a Lichess study
          </a>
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
