import './home.css';
import { Link } from 'wouter';
import { personOf } from '../../src/patterns/person.ts';
import { count } from '../../src/wording.ts';
import { ComputerGames } from '../coaching/ComputerGames.tsx';
import { AddGoals } from '../coaching/GoalButton.tsx';
import { HabitCard } from '../coaching/HabitCard.tsx';
import { NO_FILTERS } from '../coaching/ListLink.tsx';
import { WhoIsWho } from '../players/Joining.tsx';
import { api, isSample, useRead } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { useNames } from '../shell/use-names.ts';
import { ErrorNote, Loading, Page } from '../widgets/states.tsx';
import { CostBar } from './CostBar.tsx';
import { GoodNews } from './GoodNews.tsx';
import { LastGames } from './LastGames.tsx';
import { Practice } from './Practice.tsx';
import { StillComing } from './StillComing.tsx';
import { Sync } from './Sync.tsx';
import { ToWorkOn } from './ToWorkOn.tsx';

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
