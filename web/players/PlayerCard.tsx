import { Link } from 'wouter';
import type { PlayerOverview } from '../../src/api/replies.ts';
import { count, figure, oneDecimal } from '../../src/wording.ts';
import { api, isSample, useAction } from '../shell/api.ts';
import { searchOf } from '../shell/params.ts';
import { Confirm } from '../widgets/Confirm.tsx';
import { Download } from '../widgets/Download.tsx';
import { ErrorNote } from '../widgets/states.tsx';
import { AccountLine } from './AccountLine.tsx';
import { WhoIsWho } from './Joining.tsx';
import { PlayerGoals } from './PlayerGoals.tsx';
import { PlayerNames } from './PlayerNames.tsx';

/** At least this many points tall, so that noise does not look like a trend. */
const LEAST_RANGE = 8;

function Trend({ trend }: Pick<PlayerOverview, 'trend'>) {
  const values = trend.flatMap(({ accuracy }) => accuracy ?? []);
  if (values.length < 2) return null;
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const y = (value: number) => 16 - (28 * (value - (low + high) / 2)) / Math.max(LEAST_RANGE, high - low);
  const words = `Accuracy from ${oneDecimal(values[0] ?? null)} to ${oneDecimal(values.at(-1) ?? null)}`;
  return (
    <svg width="120" height="32" role="img" aria-label={words}>
      <title>{words}</title>
      <polyline
        fill="none"
        stroke="var(--accent)"
        strokeWidth="2"
        points={values.map((value, index) => `${(120 * index) / (values.length - 1)},${y(value)}`).join(' ')}
      />
    </svg>
  );
}

export function PlayerCard({ player }: { player: PlayerOverview }) {
  const { name, accounts } = player;
  const removal = useAction(api.players.remove);
  return (
    <article className="card stack">
      <div className="row spread">
        <div>
          <h2>
            <Link href={`/${searchOf({ player: name })}`}>{name}</Link>
          </h2>
          <p className="quiet">
            {count(player.games, 'game')} · {figure(player.waiting)} waiting · accuracy {oneDecimal(player.accuracy)}
          </p>
        </div>
        <Trend trend={player.trend} />
      </div>
      <PlayerGoals player={player} />
      <p>{player.topFinding ?? player.verdict}</p>
      <WhoIsWho {...player} />
      {accounts.map((account) => (
        <AccountLine key={account.site + account.user} account={account} />
      ))}
      {!isSample && <PlayerNames player={player} />}
      <div className="row">
        {player.analysed > 0 && (
          <Download file={() => api.report.$get({ query: { player: name } })}>Download report</Download>
        )}
        {player.onRoster && (
          <Confirm
            question={`Take ${name} off the roster?`}
            detail={`The games stay in the library.${accounts.length > 0 ? ' No more are fetched.' : ''}`}
            verb="Remove"
            onConfirm={() => removal.mutate({ json: { name } })}
          >
            Remove player
          </Confirm>
        )}
      </div>
      <ErrorNote error={removal.error} />
    </article>
  );
}
