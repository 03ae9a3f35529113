import { Link } from 'wouter';
import type { PlayerOverview, ShownAccount } from '../../../src/api/replies.ts';
import { SITE_NAMES } from '../../../src/chess/site.ts';
import { VERDICT_WORDS } from '../../../src/coaching/goals.ts';
import { count, figure, momentInWords, oneDecimal } from '../../../src/wording.ts';
import { Verdict } from '../../shared/coaching/Verdict.tsx';
import { Confirm } from '../../shared/widgets/Confirm.tsx';
import { Download } from '../../shared/widgets/Download.tsx';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { api, isSample, useAction, useStatus } from '../../shell/api.ts';
import { searchOf } from '../../shell/params.ts';
import { WhoIsWho } from './Joining.tsx';
import { PlayerNames } from './PlayerNames.tsx';

function stateOf({ syncedAt, isStopped }: ShownAccount): string {
  if (isStopped) return 'stopped before the end';
  return syncedAt ? `synced ${momentInWords(syncedAt)}` : 'never synced';
}

/** An account, with all that its syncs leave out and a way to fetch that too. */
function AccountLine({ account }: { account: ShownAccount }) {
  const { site, user, failure, bounds, deleted } = account;
  const sync = useAction(api.sync);
  const isBusy = useStatus().data?.isReceiving || sync.isPending;
  const offer = (fact: string, verb: string, wish: { all?: true; deleted?: true }) => (
    <div className="row spread">
      <span className="quiet">{fact}</span>
      <button
        type="button"
        disabled={isBusy}
        onClick={() => sync.mutate({ json: { account: { site, user }, ...wish } })}
      >
        {verb}
      </button>
    </div>
  );
  return (
    <div className="stack account">
      <p className={failure ? 'blunder' : 'quiet'}>
        {SITE_NAMES[site]} {user}: {failure ?? stateOf(account)}
      </p>
      {bounds && offer(bounds, 'Fetch all games', { all: true })}
      {deleted > 0 &&
        offer(`Deleted here, and left out: ${count(deleted, 'game')}.`, 'Fetch deleted games', { deleted: true })}
      <ErrorNote error={sync.error} />
    </div>
  );
}

function PlayerGoals({ player: { name, goals, analysed } }: { player: PlayerOverview }) {
  const progress = `/progress${searchOf({ player: name })}`;
  if (goals.length === 0)
    return (
      <p>
        No goals yet.{' '}
        {analysed > 0 ? <Link href={progress}>Set goals for {name}</Link> : 'They can be set once a game is analysed.'}
      </p>
    );
  return (
    <ul className="player-goals" aria-label={`Goals of ${name}`}>
      {goals.map(({ id, title, verdict }) => (
        <li key={id} className="row spread">
          <Link href={progress}>{title}</Link>
          <Verdict of={verdict} words={VERDICT_WORDS} />
        </li>
      ))}
    </ul>
  );
}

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
