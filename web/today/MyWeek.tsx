import { Link } from 'wouter';
import type { Week } from '../../src/api/replies.ts';
import { daysAfter, today } from '../../src/day.ts';
import type { Task } from '../../src/practice/week.ts';
import { taskInWords } from '../../src/practice/words/week.ts';
import { RowLink } from '../shared/widgets/RowLink.tsx';
import { ErrorNote, Loading } from '../shared/widgets/states.tsx';
import { Tally } from '../shared/widgets/Tally.tsx';
import { api, useRead } from '../shell/api.ts';
import { type Params, useParams } from '../shell/params.ts';
import { renewSession } from '../train/use-session.ts';

export const useWeek = (day = today()) => useRead(api.practice.week, { query: { ...useParams().whose, day } });

export const isFinished = ({ tasks }: Week): boolean => tasks.every(({ done, of }) => done >= of);

/** Where the task is done. */
function pageOf(task: Task, { from, to }: Week): [path: string, params?: Params] {
  switch (task.code) {
    case 'positions':
      return ['/train/session'];
    case 'games':
      return task.done > 0 ? ['/games', { since: from, until: to }] : ['/start'];
    case 'repertoire':
      return ['/openings/repertoire'];
    case 'idea':
    case 'endgame':
      return [`/lessons/${task.lesson}`];
    case 'clock':
      return ['/train/session', { drill: task.drill }];
    case 'theme':
      return ['/train/session', { theme: task.theme }];
  }
}

export function Tasks({ week }: { week: Week }) {
  const { to } = useParams();
  return week.tasks.map((task) => {
    const [words, [path, params]] = [taskInWords(task), pageOf(task, week)];
    const href = to(path, params);
    return (
      <RowLink key={words.title} href={href} {...words} onClick={() => path === '/train/session' && renewSession(href)}>
        <Tally {...task} />
      </RowLink>
    );
  });
}

/** Monday and Tuesday. */
const RECAP_DAYS = 2;

export function MyWeek() {
  const [{ to }, { data: week, error }] = [useParams(), useWeek()];
  const isDone = week && isFinished(week);
  const isNew = week?.hasLastWeek && today() < daysAfter(week.from, RECAP_DAYS);
  const isOver = isDone || today() === week?.to;
  return (
    <section className="stack my-week">
      <div className="row spread section-head">
        <h2>{isDone ? 'My week: all done' : 'My week'}</h2>
        {isNew ? (
          <Link className="button plain" href={to('/week', { day: daysAfter(week.from, -1) })}>
            Last week's recap
          </Link>
        ) : (
          <Link className="button plain" href={to('/week')}>
            {isOver ? 'See the recap' : 'Details'}
          </Link>
        )}
      </div>
      <div className="card rows tasks">{week ? <Tasks week={week} /> : !error && <Loading />}</div>
      <ErrorNote error={error} />
    </section>
  );
}
