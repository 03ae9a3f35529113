import { Link } from 'wouter';
import type { Deck, Home } from '../../src/api/replies.ts';
import { LEAST_COST_GAMES } from '../../src/coaching/costs.ts';
import { today } from '../../src/day.ts';
import { type Person, personOf } from '../../src/explain/person.ts';
import { USUAL_LENGTH } from '../../src/practice/session.ts';
import { byCount, count, figure } from '../../src/wording.ts';
import { WhoIsWho } from '../menu/players/Joining.tsx';
import { ComputerGames } from '../shared/coaching/ComputerGames.tsx';
import { FactLine } from '../shared/coaching/FactLine.tsx';
import { AddGoals, KeepAll } from '../shared/coaching/GoalButton.tsx';
import { HabitCard } from '../shared/coaching/HabitCard.tsx';
import { NO_FILTERS } from '../shared/coaching/ListLink.tsx';
import { recentFilter, recentInWords } from '../shared/coaching/recent.ts';
import { ErrorNote, Loading, Page } from '../shared/widgets/states.tsx';
import { api, isSample, useRead, useStatus } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { useNames } from '../shell/use-names.ts';
import { CostBar } from './CostBar.tsx';
import { FocusCard } from './FocusCard.tsx';
import { LastGames } from './LastGames.tsx';
import { Sync } from './Sync.tsx';

function whyNothing({ counts, recent }: Home): string {
  const needed = LEAST_COST_GAMES - recent.games;
  if (needed <= 0) return 'No one cause has cost enough points to be worth a goal.';
  const toPlay = LEAST_COST_GAMES - counts.games + counts.failed;
  const next = toPlay > 0 ? `Add ${count(toPlay, 'more game')}.` : `The analysis has ${needed} to go.`;
  return `It takes ${LEAST_COST_GAMES} analysed games to say what to work on. ${next}`;
}

function ToWorkOn({ home }: { home: Home }) {
  const { to } = useParams();
  const { focus } = home;
  return (
    <section className="stack to-work-on">
      <div className="row spread section-head">
        <div>
          <h2>{focus.length === 3 ? 'Three things to work on' : 'What to work on'}</h2>
          {focus.some(({ kind }) => kind === 'cause') && (
            <p className="quiet">Causes are counted in {recentInWords(home)}</p>
          )}
        </div>
        {focus.length > 0 && (
          <div className="row">
            <KeepAll proposals={focus.filter(({ goal }) => !goal).length} />
            <Link className="button" href={to('/progress')}>
              Change
            </Link>
          </div>
        )}
      </div>
      {focus.length === 0 && <p className="card">{whyNothing(home)}</p>}
      {focus.map((each) => (
        <FocusCard key={each.id} focus={each} recent={recentFilter(home)} />
      ))}
    </section>
  );
}

function GoodNews({ home }: { home: Home }) {
  const { beaten, goingWell } = home;
  if (beaten.length === 0 && !goingWell) return null;
  return (
    <section className="stack good-news">
      <h2>Good news</h2>
      <div className="card stack">
        {beaten.map(({ id, summary, list, times }) => (
          <FactLine
            key={id}
            text={summary}
            list={list}
            under={NO_FILTERS}
            name={`See the ${count(times, 'old game')}`}
          />
        ))}
        {goingWell && (
          <div>
            <FactLine {...goingWell} under={recentFilter(home)} />
            <p className="quiet">Counted in {recentInWords(home)}</p>
          </div>
        )}
      </div>
    </section>
  );
}

function inWords({ due }: Deck, { your }: Person): string {
  const session = `Up to ${USUAL_LENGTH} positions from ${your} own games, in about ten minutes.`;
  return due > 0 ? `${session} ${count(due, 'position')} ${byCount(due, 'is', 'are')} due to be tried again.` : session;
}

function Practice({ deck, person }: { deck: Deck; person: Person }) {
  const { whose, to } = useParams();
  const session = useRead(api.practice.today, { query: { ...whose, day: today() } }).data?.session;
  const { done = 0, length = USUAL_LENGTH } = session ?? {};
  const [words, action] =
    done === 0
      ? [inWords(deck, person), 'Start practice']
      : done < length
        ? [`${done} of ${count(length, 'position')} done.`, 'Continue']
        : ['Finished for today.', 'See how it went'];
  return (
    <section className="card practice">
      <h2>Today's practice</h2>
      <p>{words}</p>
      <Link className={done < length ? 'button primary' : 'button'} href={to('/train')}>
        {action}
      </Link>
    </section>
  );
}

function StillComing({ counts: { games, analysed, failed } }: Pick<Home, 'counts'>) {
  const isPaused = useStatus().data?.analysis.state === 'paused';
  const waiting = games - analysed - failed;
  if (waiting <= 0) return null;
  return (
    <p className="still-coming">
      {analysed === 0
        ? 'No game is analysed yet. The newest go first.'
        : `This page counts the ${count(analysed, 'game')} analysed so far.`}{' '}
      {analysed > 0 &&
        `${figure(waiting)} more ${byCount(waiting, 'is', 'are')} ${isPaused ? 'waiting.' : 'coming, and the page fills in by itself.'}`}{' '}
      {isPaused && 'Resume the analysis to go on.'}
    </p>
  );
}

export function HomePage() {
  const { whose, to } = useParams();
  const { data: home, error, isPlaceholderData } = useRead(api.home, { query: whose });
  const names = useNames().data;
  if (!home || isPlaceholderData) return <Page title="Home">{error ? <ErrorNote error={error} /> : <Loading />}</Page>;
  const { counts, accounts, habit } = home;
  const addAccount = (
    <Link className="button" href={to('/start')}>
      Add an account to fetch new games
    </Link>
  );
  return (
    <div className="home">
      <Page
        title={home.player}
        lead={count(counts.games + home.computerGames, 'game')}
        actions={!isSample && (accounts.length > 0 ? <Sync key={home.player} accounts={accounts} /> : addAccount)}
      >
        <ErrorNote error={error} />
        {names?.chosen === home.player && <WhoIsWho name={home.player} {...names} />}
        <ComputerGames leftOut={home.computerGames} isAll={counts.games === 0} />
        <StillComing counts={counts} />
        {counts.analysed > 0 && <Practice deck={home.practice} person={personOf(home)} />}
        <div className="home-columns">
          <div className="home-column">
            <LastGames games={home.lastGames} />
            <GoodNews home={home} />
          </div>
          <div className="home-column">
            <ToWorkOn home={home} />
            {habit && (
              <section className="stack">
                <h2>A habit to break</h2>
                <HabitCard habit={habit} under={NO_FILTERS}>
                  <AddGoals ids={[habit.id]} under={NO_FILTERS}>
                    Make it a goal
                  </AddGoals>
                </HabitCard>
              </section>
            )}
          </div>
        </div>
        <CostBar home={home} />
      </Page>
    </div>
  );
}
