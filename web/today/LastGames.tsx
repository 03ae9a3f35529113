import { opposite } from 'chessops/util';
import { Link } from 'wouter';
import type { LastGame } from '../../src/api/replies.ts';
import { outcomeFor } from '../../src/chess/game.ts';
import { capitalise, dateInWords, oneDecimal } from '../../src/wording.ts';
import { KEY_MOMENT } from '../games/review/place.ts';
import { Board } from '../shared/board/Board.tsx';
import { Name } from '../shared/widgets/Name.tsx';
import { useParams } from '../shell/params.ts';

function Game({ game: { summary, story, moment } }: { game: LastGame }) {
  const { to } = useParams();
  const { id, result, playedAt, analysed, failure } = summary;
  const color = summary.color ?? 'white';
  const [outcome, accuracy] = [outcomeFor(color, result), summary.accuracy[color]];
  const keyMoment = to(`/games/${id}`, { moment: KEY_MOMENT });
  const details = [
    `as ${capitalise(color)}`,
    summary.hasComputer && 'against a computer',
    playedAt && dateInWords(playedAt),
    accuracy !== null && `accuracy ${oneDecimal(accuracy)}`,
  ];
  return (
    <li className="beside-board">
      {moment && (
        // The same link follows in words.
        <Link className="thumbnail" href={keyMoment} tabIndex={-1} aria-hidden="true">
          <Board small fen={moment.fen} orientation={color} />
        </Link>
      )}
      <div className="row heading">
        <h3>
          <span className={outcome ?? undefined}>{capitalise(outcome ?? 'unfinished')}</span> against{' '}
          <Name>{summary[opposite(color)]}</Name>
        </h3>
        <span className="quiet">{details.filter(Boolean).join(' · ')}</span>
      </div>
      <p className={story ? 'told' : 'told quiet'}>
        {story ?? (failure ? `It could not be analysed. ${failure}` : 'Not analysed yet. Open it, and it goes first.')}
      </p>
      <div className="row deeds">
        {(moment || !analysed) && <Link href={keyMoment}>Key moment</Link>}
        <Link href={to(`/games/${id}`)}>Whole game</Link>
      </div>
    </li>
  );
}

export function LastGames({ games }: { games: readonly LastGame[] }) {
  const { to } = useParams();
  return (
    <section className="stack last-games">
      <div className="row spread section-head">
        <h2>Last games</h2>
        <Link href={to('/games')}>All games</Link>
      </div>
      {games.length === 0 ? (
        <p className="card quiet">No games yet.</p>
      ) : (
        <ol className="card">
          {games.map((game) => (
            <Game key={game.summary.id} game={game} />
          ))}
        </ol>
      )}
    </section>
  );
}
