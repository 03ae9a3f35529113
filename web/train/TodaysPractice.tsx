import { Link } from 'wouter';
import { today } from '../../src/day.ts';
import { personOf } from '../../src/explain/person.ts';
import { USUAL_LENGTH } from '../../src/practice/session.ts';
import { count } from '../../src/wording.ts';
import { useIsReader } from '../shared/coaching/use-is-reader.ts';
import { Icon } from '../shared/widgets/Icon.tsx';
import { api, useRead } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { useBegin } from './use-session.ts';

/** The day's session: to begin, to go on with, or done. It is as tall in each. */
export function TodaysPractice() {
  const { whose, player, to } = useParams();
  const deck = useRead(api.practice.today, { query: { ...whose, day: today() } }).data;
  const [begin, { your, isReader }] = [useBegin(), personOf({ player: player ?? '', isReader: useIsReader() })];
  const { done = 0, length = USUAL_LENGTH, extra } = deck?.session ?? {};
  const isDone = done >= length;
  const session = to('/train/session');
  return (
    <section className="card hero stack practice" aria-label="Today's practice">
      <Icon name="games" />
      <div>
        <p className="eyebrow">Today's practice</p>
        <h2 className="headline">
          {isDone
            ? 'Done for today'
            : done > 0
              ? `${count(length - done, 'position')} to go`
              : `${count(length, 'position')} for ${isReader ? 'you' : player}`}
        </h2>
        <p className="quiet">
          {isDone
            ? 'The next session is ready tomorrow.'
            : deck?.rating
              ? `Chosen for a practice rating of ${deck.rating}`
              : `From ${your} games, and new ones`}
        </p>
      </div>
      <span className="pips" role="img" aria-label={`${done} of ${length} done`}>
        {[...Array(length).keys()].map((place) => (
          <i key={place} className={place < done ? 'done' : undefined} />
        ))}
      </span>
      <div className="row">
        {isDone ? (
          <>
            <Link className="button grow" href={extra ? to('/train/record') : session}>
              See how it went
            </Link>
            <button type="button" className="grow" onClick={() => begin(whose)}>
              Practise more
            </button>
          </>
        ) : (
          <Link className="button primary grow" href={session}>
            {done > 0 ? 'Continue' : 'Start practice'}
          </Link>
        )}
      </div>
    </section>
  );
}
