import { Link } from 'wouter';
import type { PlayerOverview, ShownAccount } from '../../../src/api/replies.ts';
import { SITE_NAMES } from '../../../src/chess/site.ts';
import { VERDICT_WORDS } from '../../../src/coaching/goals.ts';
import { weakAndStrong } from '../../../src/coaching/profile/estimate.ts';
import { toWorkOn } from '../../../src/coaching/profile/next-level.ts';
import { SKILLS } from '../../../src/coaching/profile/skills.ts';
import { signed } from '../../../src/coaching/profile/words.ts';
import { count, figure, momentInWords, oneDecimal } from '../../../src/wording.ts';
import { RatingChange } from '../../shared/coaching/RatingChange.tsx';
import { Verdict } from '../../shared/coaching/Verdict.tsx';
import { Avatar } from '../../shared/widgets/Avatar.tsx';
import { Confirm } from '../../shared/widgets/Confirm.tsx';
import { Download } from '../../shared/widgets/Download.tsx';
import { Sparkline } from '../../shared/widgets/Sparkline.tsx';
import { shortDay } from '../../shared/widgets/short-day.ts';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { api, isSample, useAction, useStatus } from '../../shell/api.ts';
import { searchOf, useParams } from '../../shell/params.ts';
import { GOALS } from '../../shell/places.ts';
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

/** What sets them apart, and their goals. */
function WorkingOn({ player: { name, goals, games, analysed, waiting, profile } }: { player: PlayerOverview }) {
  const { to } = useParams();
  const toGoals = to(GOALS[0], { player: name, ...GOALS[1] });
  const [{ weak, strong }, [widest]] = [weakAndStrong(profile.skills), toWorkOn(profile)];
  if (analysed === 0)
    return (
      <p className="quiet">
        {games === 0
          ? 'No games yet. Fetch or add some.'
          : waiting > 0
            ? 'No game is analysed yet.'
            : 'No game counts yet. Open the player to see why.'}
      </p>
    );
  return (
    <div className="student-needs">
      <p>
        <Link href={to('/insights', { player: name })}>{profile.headline}</Link>
      </p>
      <p className="row skill-chips">
        {[...weak, ...strong].map(({ id, title, rating }) => (
          <span key={id} className={rating < 0 ? 'chip bad' : 'chip good'}>
            {title} {signed(rating)}
          </span>
        ))}
        {weak.length === 0 && widest && <span className="chip">Most to gain: {SKILLS[widest.id].name}</span>}
      </p>
      {goals.length > 0 ? (
        <ul className="player-goals" aria-label={`Goals of ${name}`}>
          {goals.map(({ id, title, verdict }) => (
            <li key={id}>
              <span className="quiet">Goal:</span> <Link href={toGoals}>{title}</Link>{' '}
              <Verdict of={verdict} words={VERDICT_WORDS} />
            </li>
          ))}
        </ul>
      ) : (
        <p className="quiet">
          <Link href={toGoals} aria-label={`Set goals for ${name}`}>
            Set goals
          </Link>
        </p>
      )}
    </div>
  );
}

/** In accuracy points. */
const LEAST_RANGE = 8;

export function PlayerCard({ player }: { player: PlayerOverview }) {
  const { name, accounts, games, waiting, rating, lastPlayed } = player;
  const removal = useAction(api.players.remove);
  const trend = player.trend.flatMap(({ accuracy }) => accuracy ?? []);
  const today = `/${searchOf({ player: name })}`;
  const needsCare = accounts.some(({ failure, isStopped }) => failure || isStopped);
  return (
    <article className="student">
      <div className="student-name">
        <Avatar name={name} />
        <div>
          <h2>
            <Link href={today}>{name}</Link>
          </h2>
          <p className="quiet">
            {[
              count(games, 'game'),
              waiting > 0 && `${figure(waiting)} waiting`,
              lastPlayed && `last ${shortDay(lastPlayed)}`,
            ]
              .filter(Boolean)
              .join(' · ')}
          </p>
        </div>
      </div>
      <div className="student-figure">
        <b>{rating?.value ?? '–'}</b> {rating && <RatingChange {...rating} />}
        <p className="quiet">{rating?.name ?? 'No rating'}</p>
      </div>
      <div className="student-figure">
        <b>{oneDecimal(player.accuracy)}</b>
        <Sparkline
          values={trend}
          leastRange={LEAST_RANGE}
          label={`From ${oneDecimal(trend[0] ?? null)} to ${oneDecimal(trend.at(-1) ?? null)}`}
        />
        <p className="quiet">Average accuracy</p>
      </div>
      <WorkingOn player={player} />
      <div className="row student-actions">
        {player.analysed > 0 && (
          <Download file={() => api.report.$get({ query: { player: name } })} aria-label={`Report on ${name}`}>
            Report
          </Download>
        )}
        <Link className="button" href={today} aria-label={`Open ${name}`}>
          Open
        </Link>
      </div>
      <div className="stack">
        <WhoIsWho {...player} />
      </div>
      {!isSample && (
        <details open={needsCare || undefined}>
          <summary>Names and accounts</summary>
          <div className="stack">
            {accounts.map((account) => (
              <AccountLine key={account.site + account.user} account={account} />
            ))}
            <PlayerNames player={player} />
            {player.onRoster && (
              <div className="row">
                <Confirm
                  question={`Take ${name} off the roster?`}
                  detail={`The games stay in the library.${accounts.length > 0 ? ' No more are fetched.' : ''}`}
                  verb="Remove"
                  onConfirm={() => removal.mutate({ json: { name } })}
                >
                  Remove player
                </Confirm>
              </div>
            )}
            <ErrorNote error={removal.error} />
          </div>
        </details>
      )}
    </article>
  );
}
