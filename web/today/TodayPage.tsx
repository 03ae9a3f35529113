import { Link } from 'wouter';
import type { RatingLine } from '../../src/coaching/outlook.ts';
import { capitalise } from '../../src/wording.ts';
import { UnfinishedGames } from '../games/play/Unfinished.tsx';
import { WhoIsWho } from '../menu/players/Joining.tsx';
import { ComputerGames } from '../shared/coaching/ComputerGames.tsx';
import { NothingAnalysed } from '../shared/coaching/NothingAnalysed.tsx';
import { RatingChange } from '../shared/coaching/RatingChange.tsx';
import { StillWaiting } from '../shared/coaching/StillWaiting.tsx';
import { Page } from '../shared/widgets/Page.tsx';
import { Sparkline } from '../shared/widgets/Sparkline.tsx';
import { ErrorNote, Loading } from '../shared/widgets/states.tsx';
import { api, isSample, useRead } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { useNames } from '../shell/use-names.ts';
import { TodaysPractice } from '../train/TodaysPractice.tsx';
import { LastGame } from './LastGame.tsx';
import { MyWeek } from './MyWeek.tsx';
import { ProfileCard } from './ProfileCard.tsx';
import { Sync } from './Sync.tsx';
import { WorkingOn } from './WorkingOn.tsx';

/** In rating points. */
const LEAST_RANGE = 80;

function Rating({ rating: { name, values, change } }: { rating: RatingLine }) {
  const { to } = useParams();
  const [first, last] = [values[0], values.at(-1)];
  return (
    <Link className="card rating" href={to('/insights/progress')}>
      <span>
        <span className="quiet">{capitalise(name)}</span>
        <b className="headline">{last}</b>
        <RatingChange change={change} games={values.length} />
      </span>
      <Sparkline values={values} leastRange={LEAST_RANGE} label={`From ${first} to ${last}`} />
    </Link>
  );
}

export function TodayPage() {
  const { whose, to } = useParams();
  const { data: home, error, isPlaceholderData } = useRead(api.home, { query: whose });
  const names = useNames().data;
  if (!home || isPlaceholderData) return <Page>{error ? <ErrorNote error={error} /> : <Loading />}</Page>;
  const { counts, accounts, lastGame, rating } = home;
  const newer =
    accounts.length > 0 ? (
      <Sync key={home.player} accounts={accounts} />
    ) : (
      <Link className="button plain" href={to('/start')}>
        Add newer games
      </Link>
    );
  return (
    <Page>
      <ErrorNote error={error} />
      {names?.chosen === home.player && <WhoIsWho name={home.player} {...names} />}
      <UnfinishedGames most={1} />
      {home.profile.games > 0 && <ProfileCard home={home} />}
      <div className="today">
        {counts.analysed > 0 ? <TodaysPractice /> : <NothingAnalysed />}
        {lastGame && <LastGame game={lastGame}>{!isSample && newer}</LastGame>}
        {counts.analysed > 0 && <MyWeek />}
        {counts.analysed > 0 && <WorkingOn home={home} />}
        {rating && <Rating rating={rating} />}
      </div>
      {counts.analysed > 0 && <StillWaiting />}
      {counts.analysed > 0 && <ComputerGames leftOut={home.computerGames} />}
    </Page>
  );
}
