import { Link } from 'wouter';
import type { PlayerCoaching } from '../../../src/api/replies.ts';
import { type Person, personOf } from '../../../src/explain/person.ts';
import { type Repeat, stateInWords } from '../../../src/openings/habits/shown.ts';
import { repeatCaveat } from '../../../src/patterns/findings/words.ts';
import { Thumbnail } from '../../shared/board/Thumbnail.tsx';
import { GoalButton } from '../../shared/coaching/GoalButton.tsx';
import { listPath } from '../../shared/coaching/ListLink.tsx';
import { WithCoaching } from '../../shared/coaching/WithCoaching.tsx';
import { Fold } from '../../shared/widgets/Fold.tsx';
import { LabelTag } from '../../shared/widgets/LabelTag.tsx';
import { Page } from '../../shared/widgets/Page.tsx';
import { Switch } from '../../shared/widgets/Switch.tsx';
import { Empty } from '../../shared/widgets/states.tsx';
import { api, useRead } from '../../shell/api.ts';
import { refsOf, useParams, useShown } from '../../shell/params.ts';
import { Costly } from './Costly.tsx';
import { HabitCard } from './HabitCard.tsx';
import { WhyWrong } from './WhyWrong.tsx';

const AT_FIRST = 4;

/** The positions that the habits are made of. */
function Repeats({ repeats, person }: { repeats: readonly Repeat[]; person: Person }) {
  const { filters } = useParams();
  const [isShown] = useShown('positions');
  if (repeats.length === 0) return null;
  return (
    <Fold name="positions" className="card" summary="Their costliest positions, one by one">
      <div className="moments">
        {isShown &&
          repeats.map((repeat) => (
            <div key={repeat.fen + repeat.uci}>
              <Thumbnail move={repeat} href={listPath({ count: repeat.times, list: repeat.list }, filters)}>
                {repeat.times} times · <LabelTag label={repeat.label} />
                <br />
                {stateInWords(repeat)}
                <br />
                {repeatCaveat(repeat) || repeat.opening}
              </Thumbnail>
              <WhyWrong move={repeat} person={person} />
            </div>
          ))}
      </div>
    </Fold>
  );
}

function Habits({ coaching, isCurrent }: { coaching: PlayerCoaching; isCurrent: boolean }) {
  const { params, filters, whose, change, to } = useParams();
  const { habits, repeats, notes } = coaching;
  const goals = useRead(api.goals, { query: whose }).data?.goals;
  const all = habits.filter(({ state }) => (state === 'current') === isCurrent);
  const shown = params.all ? all : all.slice(0, AT_FIRST);
  const refs = isCurrent && refsOf(all);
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
      <Repeats
        person={personOf(coaching)}
        repeats={repeats.filter(({ state }) => (state === 'current') === isCurrent)}
      />
      <p className="quiet">{notes.join(' ')}</p>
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
