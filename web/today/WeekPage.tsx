import { Link } from 'wouter';
import type { Recap, Week } from '../../src/api/replies.ts';
import { numbered } from '../../src/chess/notation.ts';
import { WEEK_MINUTES } from '../../src/choices/settings.ts';
import { daysAfter, today } from '../../src/day.ts';
import type { ShownMove } from '../../src/history/moments.ts';
import { TEACHINGS } from '../../src/practice/words/lessons.ts';
import { count, figure, listOf, times } from '../../src/wording.ts';
import { Board } from '../shared/board/Board.tsx';
import { arrow } from '../shared/board/shapes.ts';
import { Icon } from '../shared/widgets/Icon.tsx';
import { Page } from '../shared/widgets/Page.tsx';
import { RowLink } from '../shared/widgets/RowLink.tsx';
import { Switch } from '../shared/widgets/Switch.tsx';
import { shortDay } from '../shared/widgets/short-day.ts';
import { ErrorNote, Loading } from '../shared/widgets/states.tsx';
import { api, useAction, useRead, useStatus } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { RatingMove } from '../train/RatingMove.tsx';
import { isFinished, Tasks, useWeek } from './MyWeek.tsx';

function Plan({ week, canChange }: { week: Week; canChange: boolean }) {
  const [minutes, save] = [useStatus().data?.settings.weekMinutes, useAction(api.settings)];
  return (
    <section className="stack">
      <h2>The plan</h2>
      <div className="card rows">
        <Tasks week={week} />
      </div>
      <div className="row quiet" hidden={!canChange}>
        Time for practice in a week
        <Switch
          label="Time for practice in a week"
          options={WEEK_MINUTES.map(
            (each) => [String(each), each < 60 ? `${each} min` : count(each / 60, 'hour')] as const,
          )}
          value={String(minutes)}
          onChange={(chosen) => save.mutate({ json: { weekMinutes: Number(chosen) } })}
        />
      </div>
      <ErrorNote error={save.error} />
    </section>
  );
}

function Move({ move, isRight }: { move: ShownMove; isRight: boolean }) {
  const { to } = useParams();
  return (
    <Link className="thumbnail" href={to(`/games/${move.gameId}`, { ply: move.ply + 1 })}>
      <Board small fen={move.fen} orientation={move.color} shapes={arrow(isRight ? 'better' : 'played', move.uci)} />
      <span>
        <b className="unbroken">{numbered(move, move.san)}</b> against {move.opponent}
      </span>
    </Link>
  );
}

const RESULTS = [
  ['win', 'won'],
  ['draw', 'drawn'],
  ['loss', 'lost'],
] as const;

function Counts({ recap: { from, to: until, games, practice, lessons } }: { recap: Recap }) {
  const { to } = useParams();
  const results = RESULTS.flatMap(([outcome, word]) => (games[outcome] > 0 ? `${figure(games[outcome])} ${word}` : []));
  return (
    <div className="card rows">
      {games.all > 0 ? (
        <RowLink href={to('/games', { since: from, until })} title={count(games.all, 'game')} note={listOf(results)} />
      ) : (
        <RowLink href={to('/start')} title="No games from this week" note="Add them, and the best move is shown here" />
      )}
      <RowLink
        href={to('/train/record')}
        title={
          practice.tried > 0 ? `${count(practice.tried, 'position')} on ${count(practice.days, 'day')}` : 'No practice'
        }
        note={practice.tried > 0 && `${figure(practice.right)} solved at the first try`}
      />
      {lessons.map(({ id, right, tried }) => (
        <RowLink key={id} href={to(`/lessons/${id}`)} title={TEACHINGS[id].name} note={`${right} of ${tried} solved`} />
      ))}
    </div>
  );
}

function Moves({ recap: { bestMove, metAgain } }: { recap: Recap }) {
  const right = metAgain.filter(({ isRight }) => isRight).length;
  return (
    <>
      {bestMove && (
        <section className="stack">
          <h2>The best move of the week</h2>
          <div className="card by-board">
            <Move move={bestMove} isRight />
            <p>{bestMove.text}</p>
          </div>
        </section>
      )}
      {metAgain.length > 0 && (
        <section className="stack">
          <h2>Practised, and then met in a game</h2>
          <p>
            A practised position came up {times(metAgain.length)}.{' '}
            {right > 0 ? `It was played rightly ${times(right)}.` : 'It is worth another look.'}
          </p>
          <div className="thumbnails">
            {metAgain.map((move) => (
              <Move key={`${move.gameId} ${move.ply}`} move={move} isRight={move.isRight} />
            ))}
          </div>
        </section>
      )}
    </>
  );
}

export function WeekPage() {
  const { params, whose, to } = useParams();
  const { data: week } = useWeek(params.day);
  const { data, error, isPlaceholderData } = useRead(api.practice.recap, {
    query: { ...whose, day: params.day ?? today() },
  });
  const recap = isPlaceholderData ? undefined : data;
  const isThisWeek = params.day === undefined;
  const isDone = week && isFinished(week);
  const isOver = !isThisWeek || isDone || today() === week?.to;
  const plan = week && <Plan week={week} canChange={isThisWeek} />;
  return (
    <Page
      title={isOver ? "The week's recap" : 'My week'}
      under="/"
      narrow
      lead={recap && `${shortDay(recap.from)} to ${shortDay(recap.to)}`}
      actions={
        recap && (
          <Link className="button plain" href={to('/week', isThisWeek ? { day: daysAfter(recap.from, -1) } : {})}>
            {isThisWeek ? 'Last week' : 'This week'}
          </Link>
        )
      }
    >
      {isDone && (
        <section className="card hero stack">
          <Icon name="tick" />
          <h2 className="headline">A finished week</h2>
          <p className="quiet">Everything in the plan is done. Well played.</p>
        </section>
      )}
      {!isOver && plan}
      <ErrorNote error={error} />
      {!recap && !error && <Loading />}
      {recap && <Moves recap={recap} />}
      {recap && (
        <section className="stack">
          <h2>{isOver ? 'Games and practice' : 'So far'}</h2>
          <Counts recap={recap} />
          {recap.practice.rating && <RatingMove {...recap.practice.rating} />}
        </section>
      )}
      {isOver && (isThisWeek || recap?.practice.tried) ? plan : null}
    </Page>
  );
}
