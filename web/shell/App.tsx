import type { ReactNode } from 'react';
import { Link, Redirect, Route, Switch } from 'wouter';
import { SAMPLE_NOTICE } from '../../src/patterns/findings/words.ts';
import { FirstReviewStrip, UnfinishedStrip } from '../games/add/ArrivalStrips.tsx';
import { useGamesHandedToAnyPage } from '../games/add/handed.ts';
import { StartPage } from '../games/add/StartPage.tsx';
import { GamesPage } from '../games/GamesPage.tsx';
import { PairsPage } from '../games/PairsPage.tsx';
import { ReviewPage } from '../games/review/ReviewPage.tsx';
import { CostsPage } from '../insights/costs/CostsPage.tsx';
import { GradesPage } from '../insights/grades/GradesPage.tsx';
import { ListPage } from '../insights/ListPage.tsx';
import { PatternsPage } from '../insights/patterns/PatternsPage.tsx';
import { ProgressPage } from '../insights/progress/ProgressPage.tsx';
import { LabelsPage } from '../menu/labels/LabelsPage.tsx';
import { PlayersPage } from '../menu/players/PlayersPage.tsx';
import { OnceChosen } from '../menu/players/WhichOne.tsx';
import { Backup } from '../menu/settings/Backup.tsx';
import { SettingsPage } from '../menu/settings/SettingsPage.tsx';
import { OpeningsPage } from '../openings/OpeningsPage.tsx';
import { PreparePage } from '../openings/prepare/PreparePage.tsx';
import { ForPlayer } from '../shared/coaching/ForPlayer.tsx';
import { StartLink } from '../shared/widgets/StartLink.tsx';
import { Empty, ErrorNote, Loading, Page } from '../shared/widgets/states.tsx';
import { HomePage } from '../today/HomePage.tsx';
import { LessonPage } from '../train/lessons/LessonPage.tsx';
import { LessonsPage } from '../train/lessons/LessonsPage.tsx';
import { useOutbox } from '../train/outbox.ts';
import { RecordPage } from '../train/RecordPage.tsx';
import { TrainPage } from '../train/TrainPage.tsx';
import { isRefusal, isSample, useStatus } from './api.ts';
import { answerOncePerDoubleClick } from './double-click.ts';
import { GonePlayerStrip } from './GonePlayerStrip.tsx';
import { Header } from './Header.tsx';
import { Locked } from './Locked.tsx';
import { FailureStrip, ProgressStrip } from './ProgressStrip.tsx';
import { useParams } from './params.ts';
import { SyncStrips } from './SyncStrips.tsx';
import { keepScrollPlaces } from './scroll.ts';

const PLAYER_PAGES = [
  ['/costs', 'Costs', CostsPage],
  ['/list', 'Games behind a count', ListPage],
  ['/progress', 'Progress', ProgressPage],
  ['/patterns', 'Patterns', PatternsPage],
  ['/grades', 'Grades', GradesPage],
  ['/openings', 'Openings', OpeningsPage],
  ['/train/record', 'Practice record', RecordPage],
  ['/prepare', 'Prepare', PreparePage],
] as const;

keepScrollPlaces();
answerOncePerDoubleClick();

/** What only one host has to show. */
export interface HostParts {
  strips?: ReactNode;
  settings?: ReactNode;
}

/** A link to `#main` would take the place of an address that is kept after the `#`. */
const skipToPage = () => document.getElementById('main')?.focus();

export function App({ strips, settings }: HostParts) {
  const { data: status, error } = useStatus();
  const { params } = useParams();
  const isShut = !isSample && isRefusal(error, 'libraryDamaged', 'libraryTooNew', 'storageFull');
  useOutbox();
  useGamesHandedToAnyPage();
  if (isRefusal(error, 'secretNeeded')) return <Locked />;
  return (
    <>
      <button type="button" className="skip" onClick={skipToPage}>
        Skip to the page
      </button>
      <Header />
      <aside aria-label="Status">
        {isSample && (
          <p className="strip sample">
            <span>{SAMPLE_NOTICE}</span> <StartLink>Use your own games</StartLink>
          </p>
        )}
        {strips}
        <GonePlayerStrip />
        {status && !isSample && <UnfinishedStrip status={status} />}
        {status && <FirstReviewStrip status={status} />}
        {status && <SyncStrips syncs={status.syncs} />}
        {status && <ProgressStrip status={status} />}
        {status && <FailureStrip status={status} />}
      </aside>
      <main id="main" tabIndex={-1}>
        <ErrorNote error={error} />
        {isShut && <Backup />}
        {!status && !error && <Loading>{isSample ? 'Opening the sample…' : undefined}</Loading>}
        {status && !isShut && (
          <Switch>
            <Route path="/">
              {status.counts.games === 0 ? (
                <Redirect to="/start" replace />
              ) : (
                <ForPlayer title="Home">
                  <HomePage />
                </ForPlayer>
              )}
            </Route>
            {PLAYER_PAGES.map(([path, title, Content]) => (
              <Route key={path} path={path}>
                <ForPlayer title={title}>
                  <Content />
                </ForPlayer>
              </Route>
            ))}
            <Route path="/start" component={StartPage} />
            <Route path="/games" component={GamesPage} />
            <Route path="/games/:id">{({ id }) => <ReviewPage key={id} id={id} />}</Route>
            <Route path="/duplicates" component={PairsPage} />
            <Route path="/train">
              {params.lesson ? (
                <TrainPage />
              ) : (
                <OnceChosen title="Train">
                  <TrainPage />
                </OnceChosen>
              )}
            </Route>
            <Route path="/lessons" component={LessonsPage} />
            <Route path="/lessons/:id">{({ id }) => <LessonPage key={id} id={Number(id)} />}</Route>
            <Route path="/players" component={PlayersPage} />
            <Route path="/labels" component={LabelsPage} />
            <Route path="/settings">
              <SettingsPage>{settings}</SettingsPage>
            </Route>
            <Route>
              <Page title="No such page">
                <Empty title="Nothing lives at this address">
                  <Link href="/">Go to the home page</Link>
                </Empty>
              </Page>
            </Route>
          </Switch>
        )}
      </main>
    </>
  );
}
