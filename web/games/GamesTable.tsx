import { opposite } from 'chessops/util';
import { Link } from 'wouter';
import { outcomeFor } from '../../src/chess/game.ts';
import type { GameSummary } from '../../src/chess/game-summary.ts';
import type { Sort } from '../../src/choices/view.ts';
import { capitalise, oneDecimal } from '../../src/wording.ts';
import { useParams } from '../shell/params.ts';

interface Props {
  games: readonly GameSummary[];
  ticked: readonly string[];
  onTick: (ids: string[]) => void;
}

function SortHeader({ by, name, className }: { by: Sort; name: string; className?: string }) {
  const { params, change } = useParams();
  const isActive = (params.sort ?? 'date') === by;
  const isAscending = params.ascending === 'true';
  const next = isActive ? !isAscending : by === 'opponent' || by === 'opening';
  return (
    <th className={className} aria-sort={isActive ? (isAscending ? 'ascending' : 'descending') : undefined}>
      <button type="button" onClick={() => change({ sort: by, ascending: String(next) })}>
        {name}
        {isActive && <span aria-hidden="true">{isAscending ? ' ↑' : ' ↓'}</span>}
      </button>
    </th>
  );
}

function accuracyOf({ analysed, failure, color, accuracy }: GameSummary) {
  if (!analysed)
    return (
      <span className="quiet" title={failure ?? undefined}>
        {failure ? 'failed' : 'waiting'}
      </span>
    );
  return color ? oneDecimal(accuracy[color]) : `${oneDecimal(accuracy.white)} / ${oneDecimal(accuracy.black)}`;
}

function Cells({ game }: { game: GameSummary }) {
  const { to } = useParams();
  const { color } = game;
  const outcome = color && outcomeFor(color, game.result);
  return (
    <>
      <td className="text wide-only">{game.playedAt?.slice(0, 10)}</td>
      <td className="text who">
        {color && <i className={`side ${opposite(color)}`} role="img" aria-label={`Had ${opposite(color)}`} />}
        <Link href={to(`/games/${game.id}`)}>{color ? game[opposite(color)] : `${game.white} – ${game.black}`}</Link>{' '}
        <span className="quiet">{color && game.rating[opposite(color)]}</span>
      </td>
      <td className={`text ${outcome ?? ''}`}>{outcome ? capitalise(outcome) : game.result}</td>
      <td className="text wide-only" title={game.opening?.name}>
        {game.opening?.family}
      </td>
      <td className="text wide-only quiet">{game.speed === 'unknown' ? '' : capitalise(game.speed)}</td>
      <td className="wide-only">{Math.ceil(game.plies / 2)}</td>
      <td>{accuracyOf(game)}</td>
    </>
  );
}

export function GamesTable({ games, ticked, onTick }: Props) {
  const toggle = (id: string) => onTick(ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id]);
  return (
    <div className="card scroll games">
      <table>
        <thead>
          <tr>
            <th>
              <input
                type="checkbox"
                aria-label="Select all on this page"
                checked={ticked.length === games.length}
                onChange={({ target }) => onTick(target.checked ? games.map(({ id }) => id) : [])}
              />
            </th>
            <SortHeader by="date" name="Date" className="text wide-only" />
            <SortHeader by="opponent" name="Opponent" className="text" />
            <th className="text">Result</th>
            <SortHeader by="opening" name="Opening" className="text wide-only" />
            <th className="text wide-only">Speed</th>
            <SortHeader by="length" name="Moves" className="wide-only" />
            <SortHeader by="accuracy" name="Accuracy" />
          </tr>
        </thead>
        <tbody>
          {games.map((game) => (
            <tr key={game.id}>
              <td className="text">
                <input
                  type="checkbox"
                  aria-label={`Select ${game.white} – ${game.black}`}
                  checked={ticked.includes(game.id)}
                  onChange={() => toggle(game.id)}
                />
              </td>
              <Cells game={game} />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
