import { Link } from 'wouter';
import type { Pair } from '../../src/api/replies.ts';
import { count, dateInWords } from '../../src/wording.ts';
import { Confirm } from '../shared/widgets/Confirm.tsx';
import { Page } from '../shared/widgets/Page.tsx';
import { Empty, ErrorNote, Loading } from '../shared/widgets/states.tsx';
import { api, useAction, useRead } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';

function PairCard({ pair: { games, differences }, all }: { pair: Pair; all: readonly Pair[] }) {
  const { to } = useParams();
  const [merge, keep] = [useAction(api.duplicates.merge), useAction(api.duplicates.keep)];
  const [first, second] = games;
  const sides = [
    { name: 'first', id: first.id, other: second.id },
    { name: 'second', id: second.id, other: first.id },
  ];
  return (
    <article className="card stack pair">
      <h2>
        {first.white} – {first.black}
      </h2>
      <p className="quiet">
        {[first.playedAt && dateInWords(first.playedAt), first.opening?.name].filter(Boolean).join(' · ')}
      </p>
      {sides
        .filter(({ id }) => all.filter((pair) => pair.games.some((game) => game.id === id)).length > 1)
        .map(({ name }) => (
          <p key={name}>The {name} may also be a copy of another game on this page.</p>
        ))}
      <table>
        <thead>
          <tr>
            <th>They differ in</th>
            {sides.map(({ name, id }) => (
              <th key={id}>
                <Link href={to(`/games/${id}`)}>The {name}</Link>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {differences.map(({ what, values: [one, other] }) => (
            <tr key={what}>
              <th>{what}</th>
              <td>{one ?? <span className="quiet">not given</span>}</td>
              <td>{other ?? <span className="quiet">not given</span>}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className="row">
        <Confirm
          isHarmless
          question="Keep them as two games?"
          detail="Both go on counting, and you are not asked about them again."
          verb="Keep both"
          onConfirm={() => keep.mutate({ json: { id: first.id, other: second.id } })}
        >
          Two games
        </Confirm>
        {sides.map(({ name, id, other }) => (
          <Confirm
            key={id}
            question="Make them one game?"
            detail={`Where they disagree, the ${name} is right, and the other's moves become a variation. Tags, clock times and comments that only the other has are added. This cannot be undone.`}
            verb="Merge"
            onConfirm={() => merge.mutate({ json: { id, other } })}
          >
            One game, as the {name}
          </Confirm>
        ))}
      </div>
      <ErrorNote error={merge.error ?? keep.error} />
    </article>
  );
}

export function PairsPage() {
  const { to } = useParams();
  const { data, error } = useRead(api.duplicates, {});
  return (
    <Page
      narrow
      title="One game or two?"
      under="/games"
      lead="These records are much alike, but not certainly the same game. Both count until you say."
    >
      <ErrorNote error={error} />
      {!data && !error && <Loading />}
      {data?.total === 0 && (
        <Empty title="No games are in question">
          <Link href={to('/games')}>Back to Games</Link>
        </Empty>
      )}
      {data?.pairs.map((pair) => (
        <PairCard key={pair.games.map(({ id }) => id).join()} pair={pair} all={data.pairs} />
      ))}
      {data && data.total > data.pairs.length && (
        <p className="quiet">{count(data.total - data.pairs.length, 'more pair')} will follow as you settle these.</p>
      )}
    </Page>
  );
}
