import { opposite } from 'chessops/util';
import { Link } from 'wouter';
import { outcomeFor } from '../../src/chess/game.ts';
import type { GameSummary } from '../../src/chess/game-summary.ts';
import type { Sort } from '../../src/choices/view.ts';
import { dayOf } from '../../src/day.ts';
import { capitalise, oneDecimal } from '../../src/wording.ts';
import { useParams } from '../shell/params.ts';

interface Props {
  games: readonly GameSummary[];
  ticked: readonly string[];
  onTick: (ids: readonly string[]) => void;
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
      <td className="text day">{dayOf(game.playedAt ?? '')}</td>
      <td className="text who">
        {color && <i className={`side ${opposite(color)}`} role="img" aria-label={`Had ${opposite(color)}`} />}
        <Link href={to(`/games/${game.id}`)}>{color ? game[opposite(color)] : `${game.white} – ${game.black}`}</Link>{' '}
        <span className="quiet">{color && game.rating[opposite(color)]}</span>{' '}
        {game.hasComputer && <span className="chip">computer</span>}
      </td>
      <td className={`text ${outcome ?? ''}`}>{outcome ? capitalise(outcome) : game.result}</td>
      <td className="text opening" title={game.opening?.name}>
        {game.opening?.family}
      </td>
      <td className="text wide-only quiet">{game.speed === 'unknown' ? '' : capitalise(game.speed)}</td>
      <td className="wide-only">{Math.ceil(game.plies / 2)}</td>
      <td>{accuracyOf(game)}</td>
    </>
  );
}

export function GamesTable({ games, ticked, onTick }: Props) {
  const here = games.map(({ id }) => id);
  const tick = (ids: readonly string[], isOn: boolean) =>
    onTick([...ticked.filter((id) => !ids.includes(id)), ...(isOn ? ids : [])]);
  return (
    <div className="card scroll games">
      <table>
        <thead>
          <tr>
            <th>
              <input
                type="checkbox"
                aria-label="Select all on this page"
                checked={here.every((id) => ticked.includes(id))}
                onChange={({ target }) => tick(here, target.checked)}
              />
            </th>
            <SortHeader by="date" name="Date" className="text day" />
            <SortHeader
              by="opponent"
              name={games.some(({ color }) => color) ? 'Opponent' : 'Players'}
              className="text who"
            />
            <th className="text outcome">Result</th>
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
                  onChange={({ target }) => tick([game.id], target.checked)}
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
