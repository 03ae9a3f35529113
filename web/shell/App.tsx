import { type ReactNode, useState } from 'react';
import { Link, Redirect, Route, Switch } from 'wouter';
import { useGamesHandedToAnyPage } from '../games/add/handed.ts';
import { StartPage } from '../games/add/StartPage.tsx';
import { useIsRestoring } from '../games/add/unfinished.ts';
import { GamesPage } from '../games/GamesPage.tsx';
import { PairsPage } from '../games/PairsPage.tsx';
import { PlayPage } from '../games/play/PlayPage.tsx';
import { ReviewPage } from '../games/review/ReviewPage.tsx';
import { GradesPage } from '../insights/grades/GradesPage.tsx';
import { TablesPage } from '../insights/grades/TablesPage.tsx';
import { ListPage } from '../insights/ListPage.tsx';
import { CausePage } from '../insights/losses/CausePage.tsx';
import { LossesPage } from '../insights/losses/LossesPage.tsx';
import { ProfilePage } from '../insights/profile/ProfilePage.tsx';
import { SkillPage } from '../insights/profile/SkillPage.tsx';
import { ProgressPage } from '../insights/progress/ProgressPage.tsx';
import { LabelsPage } from '../menu/labels/LabelsPage.tsx';
import { PlayersPage } from '../menu/players/PlayersPage.tsx';
import { OnceChosen } from '../menu/players/WhichOne.tsx';
import { Backup } from '../menu/settings/Backup.tsx';
import { SettingsPage } from '../menu/settings/SettingsPage.tsx';
import { LeaksPage } from '../openings/LeaksPage.tsx';
import { OpeningsPage } from '../openings/OpeningsPage.tsx';
import { PreparePage } from '../openings/prepare/PreparePage.tsx';
import { RepertoirePage } from '../openings/repertoire/RepertoirePage.tsx';
import { ForPlayer } from '../shared/coaching/ForPlayer.tsx';
import { Page } from '../shared/widgets/Page.tsx';
import { Empty, Loading } from '../shared/widgets/states.tsx';
import { TodayPage } from '../today/TodayPage.tsx';
import { WeekPage } from '../today/WeekPage.tsx';
import { LessonPage } from '../train/lessons/LessonPage.tsx';
import { LessonsPage } from '../train/lessons/LessonsPage.tsx';
import { useOutbox } from '../train/outbox.ts';
import { RecordPage } from '../train/RecordPage.tsx';
import { SessionPage } from '../train/SessionPage.tsx';
import { TrainPage } from '../train/TrainPage.tsx';
import { isRefusal, isSample, useStatus } from './api.ts';
import { answerOncePerDoubleClick } from './double-click.ts';
import { Header } from './Header.tsx';
import { followHistory } from './history.ts';
import { Locked } from './Locked.tsx';
import { Notices } from './Notices.tsx';
import { useParams } from './params.ts';

/** The pages about one player, by their addresses. */
const PLAYER_PAGES = {
  '/': TodayPage,
  '/week': WeekPage,
  '/train': TrainPage,
  '/train/record': RecordPage,
  '/openings': OpeningsPage,
  '/openings/repertoire': RepertoirePage,
  '/openings/leaks': LeaksPage,
  '/prepare': PreparePage,
  '/insights': ProfilePage,
  '/insights/skills/:id': SkillPage,
  '/insights/patterns': GradesPage,
  '/insights/tables': TablesPage,
  '/insights/losses': LossesPage,
  '/insights/losses/:cause': CausePage,
  '/insights/progress': ProgressPage,
  '/list': ListPage,
};

followHistory();
answerOncePerDoubleClick();

/** What only one host has to show. */
export interface HostParts {
  strips?: ReactNode;
  settings?: ReactNode;
}

/** A link to `#main` would take the place of an address that is kept after the `#`. */
const skipToPage = () => document.getElementById('main')?.focus();

function Pages({ isEmpty, settings }: Pick<HostParts, 'settings'> & { isEmpty: boolean }) {
  const [{ lesson }, isRestoring] = [useParams().params, useIsRestoring()];
  return (
    <Switch>
      {isEmpty && <Route path="/">{isRestoring ? <Loading /> : <Redirect to="/start" replace />}</Route>}
      {Object.entries(PLAYER_PAGES).map(([path, Content]) => (
        <Route key={path} path={path}>
          <ForPlayer>
            <Content />
          </ForPlayer>
        </Route>
      ))}
      <Route path="/start" component={StartPage} />
      <Route path="/games" component={GamesPage} />
      <Route path="/games/:id">{({ id }) => <ReviewPage key={id} id={id} />}</Route>
      <Route path="/play" component={PlayPage} />
      <Route path="/duplicates" component={PairsPage} />
      <Route path="/train/session">
        {lesson ? (
          <SessionPage />
        ) : (
          <OnceChosen>
            <SessionPage />
          </OnceChosen>
        )}
      </Route>
      <Route path="/lessons" component={LessonsPage} />
      <Route path="/lessons/:id">{({ id }) => <LessonPage key={id} id={id} />}</Route>
      <Route path="/players" component={PlayersPage} />
      <Route path="/labels" component={LabelsPage} />
      <Route path="/settings">
        <SettingsPage>{settings}</SettingsPage>
      </Route>
      <Route>
        <Page title="No such page">
          <Empty
            title="Nothing lives at this address"
            action={
              <Link className="button primary" href="/">
                Go to Today
              </Link>
            }
          />
        </Page>
      </Route>
    </Switch>
  );
}

export function App({ strips, settings }: HostParts) {
  const { data: status, error: latest, isPending } = useStatus();
  // Each new try clears the error, and the page that tells it would blink.
  const [error, setError] = useState(latest);
  if (!isPending && error !== latest) setError(latest);
  const isShut = !isSample && isRefusal(error, 'libraryDamaged', 'libraryTooNew', 'storageFull');
  useOutbox();
  useGamesHandedToAnyPage();
  if (isRefusal(error, 'secretNeeded')) return <Locked />;
  return (
    <>
      <button type="button" className="skip" onClick={skipToPage}>
        Skip to the page
      </button>
      <Notices>
        {error && (
          <p className="strip failed" role="alert">
            {error.message}
          </p>
        )}
        {strips}
      </Notices>
      <div className="frame">
        <Header />
        <main id="main" tabIndex={-1}>
          {isShut && (
            <Page narrow title="Your library">
              <Backup />
            </Page>
          )}
          {!status && !error && <Loading>{isSample ? 'Opening the sample…' : undefined}</Loading>}
          {status && !isShut && <Pages isEmpty={status.counts.games === 0} settings={settings} />}
        </main>
      </div>
    </>
  );
}
