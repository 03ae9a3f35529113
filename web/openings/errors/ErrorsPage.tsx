import { Link } from 'wouter';
import type { PlayerCoaching } from '../../../src/api/replies.ts';
import { personOf } from '../../../src/explain/person.ts';
import { GoalButton } from '../../shared/coaching/GoalButton.tsx';
import { WithCoaching } from '../../shared/coaching/WithCoaching.tsx';
import { Page } from '../../shared/widgets/Page.tsx';
import { Switch } from '../../shared/widgets/Switch.tsx';
import { Empty } from '../../shared/widgets/states.tsx';
import { api, useRead } from '../../shell/api.ts';
import { refsOf, useParams } from '../../shell/params.ts';
import { Costly } from './Costly.tsx';
import { HabitCard } from './HabitCard.tsx';

const AT_FIRST = 4;

function Habits({ coaching, isCurrent }: { coaching: PlayerCoaching; isCurrent: boolean }) {
  const { params, filters, whose, change, to } = useParams();
  const { habits, repeats } = coaching;
  const goals = useRead(api.goals, { query: whose }).data?.goals;
  const all = habits.filter(({ state }) => (state === 'current') === isCurrent);
  const shown = params.all ? all : all.slice(0, AT_FIRST);
  const refs = isCurrent && refsOf(repeats.filter(({ state }) => state === 'current'));
  if (all.length === 0)
    return isCurrent ? (
      <Empty title="No wrong move keeps coming back">One is listed here once it is played in several games.</Empty>
    ) : (
      <Empty title="Nothing here yet">A repeated wrong move comes here once newer games are free of it.</Empty>
    );
  return (
    <>
      <p className="quiet">Red is the move that was played, and green the better one. The costliest come first.</p>
      <div className="columns habits">
        {shown.map((habit) => (
          <HabitCard key={habit.id} habit={habit} person={personOf(coaching)} under={filters}>
            <GoalButton id={habit.id} goals={goals} under={filters} />
          </HabitCard>
        ))}
      </div>
      <div className="row">
        {shown.length < all.length && (
          <button type="button" onClick={() => change({ all: 'true' })}>
            Show {all.length - shown.length} more
          </button>
        )}
        {refs && (
          <Link className="button" href={to('/train/session', { refs })}>
            Practise them together
          </Link>
        )}
      </div>
    </>
  );
}

const VIEWS = [
  ['', 'Still played'],
  ['stopped', 'Stopped'],
  ['positions', 'By position'],
] as const;

export function ErrorsPage() {
  const { params, change } = useParams();
  const [view = ''] = VIEWS.find(([name]) => name === params.view) ?? [];
  return (
    <Page filters>
      <div className="row views">
        <Switch label="Show" options={VIEWS} value={view} onChange={(next) => change({ view: next, all: undefined })} />
      </div>
      <WithCoaching>
        {(coaching) => (view === 'positions' ? <Costly /> : <Habits coaching={coaching} isCurrent={view === ''} />)}
      </WithCoaching>
    </Page>
  );
}
