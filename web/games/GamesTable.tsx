import { opposite } from 'chessops/util';
import { Link } from 'wouter';
import { outcomeFor } from '../../src/chess/game.ts';
import type { GameSummary } from '../../src/chess/game-summary.ts';
import type { Sort } from '../../src/choices/view.ts';
import { capitalise, oneDecimal } from '../../src/wording.ts';
import { Choice } from '../shared/widgets/Field.tsx';
import { Name } from '../shared/widgets/Name.tsx';
import { shortDay } from '../shared/widgets/short-day.ts';
import { useParams } from '../shell/params.ts';
import type { Ticks } from './Ticked.tsx';

/** Each order's name when it falls, and when it rises. */
const ORDERS: Record<Sort, [string, string]> = {
  date: ['Newest first', 'Oldest first'],
  accuracy: ['Most accurate', 'Least accurate'],
  length: ['Longest', 'Shortest'],
  opponent: ['Opponent, Z to A', 'Opponent, A to Z'],
  opening: ['Opening, Z to A', 'Opening, A to Z'],
  added: ['Added last', 'Added first'],
};

/** For a phone, which has no room for the table's head. */
export function Order() {
  const { params, change } = useParams();
  const options = Object.entries(ORDERS).flatMap(([sort, names]) =>
    names.map((name, rises) => [`${sort} ${rises === 1}`, name] as const),
  );
  const choose = (chosen: string) => {
    const [sort, ascending] = chosen.split(' ');
    change({ sort, ascending });
  };
  const value = `${params.sort ?? 'date'} ${params.ascending === 'true'}`;
  return <Choice label="Order" options={options} value={value} onChange={choose} />;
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
  return (
    <>
      <b>{color ? oneDecimal(accuracy[color]) : `${oneDecimal(accuracy.white)} / ${oneDecimal(accuracy.black)}`}</b>
      <small className="narrow-only"> accuracy</small>
    </>
  );
}

const OUTCOME_NAMES = { win: 'Won', loss: 'Lost', draw: 'Draw' };

function Cells({ game }: { game: GameSummary }) {
  const { to } = useParams();
  const { color, speed, clockText, playedAt } = game;
  const outcome = color && outcomeFor(color, game.result);
  return (
    <>
      <td className="text result">
        <span className={outcome ?? undefined}>
          {outcome ? OUTCOME_NAMES[outcome] : game.result.replaceAll('1/2', '½').replace('*', '–')}
        </span>
      </td>
      <td className="text opponent">
        <div>
          <Link href={to(`/games/${game.id}`)}>
            <Name>{color ? game[opposite(color)] : `${game.white} – ${game.black}`}</Name>
          </Link>
          <span className="quiet">{color && game.rating[opposite(color)]}</span>
          {game.hasComputer && <span className="chip">computer</span>}
        </div>
      </td>
      <td className="text opening" title={game.opening?.name}>
        {color && <i className={`side ${color}`} role="img" aria-label={`As ${capitalise(color)}`} />}
        {game.opening?.family}
      </td>
      <td className="text pace">{clockText ?? (speed === 'unknown' ? '' : capitalise(speed))}</td>
      <td className="wide-only">{Math.ceil(game.plies / 2)}</td>
      <td className="accuracy">{accuracyOf(game)}</td>
      <td className="day">{playedAt && shortDay(playedAt)}</td>
    </>
  );
}

function Tick({ label, ids, ticks }: { label: string; ids: readonly string[]; ticks: Ticks }) {
  const others = ticks.ids.filter((id) => !ids.includes(id));
  return (
    <label className="tick">
      <input
        type="checkbox"
        checked={ids.every((id) => ticks.ids.includes(id))}
        onChange={({ target }) => ticks.set(target.checked ? [...others, ...ids] : others)}
      />
      <span className="unseen">{label}</span>
    </label>
  );
}

/** With `ticks`, each game can be ticked. */
export const GamesTable = ({ games, ticks }: { games: readonly GameSummary[]; ticks: Ticks | undefined }) => (
  <div className={ticks ? 'card games ticking' : 'card games'}>
    <table>
      <thead>
        <tr>
          {ticks && (
            <th>
              <Tick label="Select all on this page" ids={games.map(({ id }) => id)} ticks={ticks} />
            </th>
          )}
          <th className="text">Result</th>
          <SortHeader by="opponent" name={games.some(({ color }) => color) ? 'Opponent' : 'Players'} className="text" />
          <SortHeader by="opening" name="Opening" className="text" />
          <th className="text">Time control</th>
          <SortHeader by="length" name="Moves" />
          <SortHeader by="accuracy" name="Accuracy" />
          <SortHeader by="date" name="Date" />
        </tr>
      </thead>
      <tbody>
        {games.map((game) => (
          <tr key={game.id}>
            {ticks && (
              <td className="text">
                <Tick label={`Select ${game.white} – ${game.black}`} ids={[game.id]} ticks={ticks} />
              </td>
            )}
            <Cells game={game} />
          </tr>
        ))}
      </tbody>
    </table>
  </div>
);
