import { Link } from 'wouter';
import type { Recap, Week } from '../../src/api/replies.ts';
import { numbered } from '../../src/chess/notation.ts';
import { WEEK_MINUTES } from '../../src/choices/settings.ts';
import { today } from '../../src/day.ts';
import type { ShownMove } from '../../src/history/moments.ts';
import { daysAfter } from '../../src/practice/week.ts';
import { count, figure, listOf, times } from '../../src/wording.ts';
import { Board } from '../shared/board/Board.tsx';
import { arrow } from '../shared/board/shapes.ts';
import { Page } from '../shared/widgets/Page.tsx';
import { RowLink } from '../shared/widgets/RowLink.tsx';
import { Switch } from '../shared/widgets/Switch.tsx';
import { shortDay } from '../shared/widgets/short-day.ts';
import { ErrorNote, Loading } from '../shared/widgets/states.tsx';
import { api, useAction, useRead, useStatus } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { RatingMove } from '../train/RatingMove.tsx';
import { Tasks, useWeek } from './MyWeek.tsx';

function ThisWeek({ week }: { week: Week }) {
  const [minutes, save] = [useStatus().data?.settings.weekMinutes, useAction(api.settings)];
  return (
    <section className="stack">
      <div className="card rows">
        <Tasks week={week} />
      </div>
      <div className="row quiet">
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

function GoodMove({ move }: { move: ShownMove }) {
  const { to } = useParams();
  return (
    <Link className="thumbnail" href={to(`/games/${move.gameId}`, { ply: move.ply + 1 })}>
      <Board small fen={move.fen} orientation={move.color} shapes={arrow('better', move.uci)} />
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

function Counts({ recap: { from, to: until, games, practice } }: { recap: Recap }) {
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
      >
        {practice.rating && <RatingMove {...practice.rating} />}
      </RowLink>
    </div>
  );
}

function Moves({ recap: { bestMove, metAgain } }: { recap: Recap }) {
  return (
    <>
      {bestMove && (
        <section className="stack">
          <h2>The best move of the week</h2>
          <div className="card by-board">
            <GoodMove move={bestMove} />
            <p>{bestMove.text}</p>
          </div>
        </section>
      )}
      {metAgain.times > 0 && (
        <section className="stack">
          <h2>Practised, and then met in a game</h2>
          <p>
            A practised position came up {times(metAgain.times)}, and was{' '}
            {metAgain.right.length > 0 ? `played rightly ${times(metAgain.right.length)}` : 'not yet played rightly'}.
          </p>
          <div className="thumbnails">
            {metAgain.right.map((move) => (
              <GoodMove key={`${move.gameId} ${move.ply}`} move={move} />
            ))}
          </div>
        </section>
      )}
    </>
  );
}

export function WeekPage() {
  const { params, whose, to } = useParams();
  const { data: week } = useWeek();
  const { data, error, isPlaceholderData } = useRead(api.practice.recap, {
    query: { ...whose, day: params.day ?? today() },
  });
  const recap = isPlaceholderData ? undefined : data;
  const isThisWeek = params.day === undefined;
  return (
    <Page
      title={isThisWeek ? 'My week' : "The week's recap"}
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
      {isThisWeek && week && <ThisWeek week={week} />}
      {isThisWeek && <h2>So far</h2>}
      <ErrorNote error={error} />
      {!recap && !error && <Loading />}
      {recap && <Counts recap={recap} />}
      {recap && <Moves recap={recap} />}
    </Page>
  );
}
