import { Fragment } from 'react';
import { Link } from 'wouter';
import { startPosition } from '../../src/chess/position.ts';
import type { Fact } from '../../src/history/lists.ts';
import type { PracticeRecord, ThemeRecord } from '../../src/practice/record.ts';
import { count, dateInWords, figure } from '../../src/wording.ts';
import { Board } from '../shared/board/Board.tsx';
import { ComputerGames, useComputerGames } from '../shared/coaching/ComputerGames.tsx';
import { ListLink, NO_FILTERS } from '../shared/coaching/ListLink.tsx';
import { Bars } from '../shared/widgets/Bars.tsx';
import { Page } from '../shared/widgets/Page.tsx';
import { shortDay } from '../shared/widgets/short-day.ts';
import { Empty, ErrorNote, Loading } from '../shared/widgets/states.tsx';
import { api, useRead } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { GOALS } from '../shell/places.ts';

const Later = ({ facts }: { facts: readonly Fact[] }) =>
  facts.map(({ text, list }) => (
    <Fragment key={text}>
      {list ? (
        <ListLink list={list} under={NO_FILTERS}>
          {text}
        </ListLink>
      ) : (
        text
      )}{' '}
    </Fragment>
  ));

function Weeks({ weeks, tallies }: { weeks: readonly string[]; tallies: ThemeRecord['weeks'] }) {
  return (
    <ol className="weeks" aria-label="Solved at the first try, week by week">
      {weeks.map((week, index) => {
        const { tried = 0, right = 0 } = tallies[index] ?? {};
        return (
          <li key={week}>
            <span className={tried > 0 ? 'column' : 'column none'}>
              <i style={{ height: `${(100 * right) / (tried || 1)}%` }} />
            </span>
            <b>{tried > 0 ? `${right}/${tried}` : '–'}</b>
            <span>{shortDay(week)}</span>
          </li>
        );
      })}
    </ol>
  );
}

function ThemeCard({
  record: { title, tried, right, weeks, later },
  all,
}: {
  record: ThemeRecord;
  all: PracticeRecord;
}) {
  return (
    <article className="stack">
      <Bars
        label={title}
        most={tried}
        rows={[{ name: title, value: right, figure: `${figure(right)} of ${figure(tried)}` }]}
      />
      {all.weeks.length > 1 && <Weeks weeks={all.weeks} tallies={weeks} />}
      {later.length > 0 && (
        <p>
          <b>In later games.</b> <Later facts={later} />
        </p>
      )}
    </article>
  );
}

function MetAgain({ positions }: { positions: PracticeRecord['metAgain'] }) {
  return (
    <section className="card stack">
      <h2>Met again in a game</h2>
      <div className="thumbnails">
        {positions.map(({ card, fen, day, later }) => (
          <div key={card} className="thumbnail">
            <Board small fen={fen} orientation={startPosition(fen).turn} />
            <span>
              <Later facts={later} />
            </span>
            <span className="quiet">First practised {dateInWords(day)}</span>
          </div>
        ))}
      </div>
    </section>
  );
}

export function RecordPage() {
  const { whose, to } = useParams();
  const { data: record, error } = useRead(api.practice.record, { query: whose });
  const computerGames = useComputerGames(whose) ?? 0;
  const { tried = 0, right = 0, days = 0, themes = [], metAgain = [] } = record ?? {};
  const hasLater = metAgain.length > 0 || themes.some(({ later }) => later.length > 0);
  return (
    <Page>
      <ErrorNote error={error} />
      {!record && !error && <Loading />}
      {record && tried === 0 && (
        <Empty
          title="Nothing practised yet"
          action={
            <Link className="button primary" href={to('/train/session')}>
              Start practice
            </Link>
          }
        >
          Each theme shows here, week by week, with how it went in later games.
        </Empty>
      )}
      {tried > 0 && (
        <h2 className="headline">
          {figure(right)} of {count(tried, 'position')} solved at the first try, on {count(days, 'day')}
        </h2>
      )}
      {record?.rating && (
        <p>
          Practice rating <b>{record.rating}</b>. <span className="quiet">New positions are chosen to suit it.</span>
        </p>
      )}
      <ComputerGames leftOut={computerGames} />
      {metAgain.length > 0 && <MetAgain positions={metAgain} />}
      <div className="card record-themes" hidden={tried === 0}>
        {record &&
          themes
            .filter((each) => each.tried > 0)
            .map((each) => <ThemeCard key={each.theme} record={each} all={record} />)}
      </div>
      {tried > 0 && (
        <p className="quiet">
          A position counts once a day.
          {(record?.weeks.length ?? 0) > 1 && ' Each column is a week, from the day under it.'}{' '}
          {hasLater ? (
            <>
              Later games are only counted here. <Link href={to(...GOALS)}>A goal</Link> says whether a change is more
              than luck.
            </>
          ) : (
            'Games played after a theme was first practised will show here whether it has helped.'
          )}
        </p>
      )}
    </Page>
  );
}
