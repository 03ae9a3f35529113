import { useState } from 'react';
import { Link } from 'wouter';
import type { Course } from '../../src/api/replies.ts';
import { CLOCK_DRILLS, type ClockDrill } from '../../src/practice/clock-drills.ts';
import { LENGTHS, USUAL_LENGTH } from '../../src/practice/session.ts';
import { isTheme } from '../../src/practice/themes.ts';
import { DRILL_WORDS } from '../../src/practice/words/week.ts';
import { capitalise, count } from '../../src/wording.ts';
import { ComputerGames, useComputerGames } from '../shared/coaching/ComputerGames.tsx';
import { NothingAnalysed } from '../shared/coaching/NothingAnalysed.tsx';
import { Page } from '../shared/widgets/Page.tsx';
import { RowButton } from '../shared/widgets/RowLink.tsx';
import { Switch } from '../shared/widgets/Switch.tsx';
import { ErrorNote, Loading } from '../shared/widgets/states.tsx';
import { api, useRead, useStatus } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { LessonRows, useCourse } from './lessons/LessonRows.tsx';
import { TodaysPractice } from './TodaysPractice.tsx';
import { type SessionQuery, useBegin } from './use-session.ts';

const DrillRow = ({ drill, start }: { drill: ClockDrill; start(scope: SessionQuery): void }) => (
  <RowButton {...DRILL_WORDS[drill]} onClick={() => start({ drill })} />
);

function Offered({ course: { lessons, offered, clock } }: { course: Course }) {
  const [{ whose, to }, begin] = [useParams(), useBegin()];
  return (
    <section className="stack themes">
      <div className="row spread section-head">
        <h2>Learn next</h2>
        <Link className="button plain" href={to('/lessons')}>
          All lessons
        </Link>
      </div>
      <div className="card rows">
        {clock && <DrillRow drill={clock} start={(scope) => begin({ ...whose, ...scope })} />}
        <LessonRows lessons={lessons.filter(({ id }) => offered.some((each) => each === id))} />
      </div>
    </section>
  );
}

function Themes({ course }: { course: Course }) {
  const { whose } = useParams();
  const [length, setLength] = useState(String(USUAL_LENGTH));
  const { data: record, error } = useRead(api.practice.record, { query: whose });
  const [begin, computerGames] = [useBegin(), useComputerGames(whose)];
  const start = (scope: SessionQuery = {}) =>
    begin({ ...whose, ...scope, length: +length === USUAL_LENGTH ? undefined : length });
  if (!record) return error ? <ErrorNote error={error} /> : <Loading />;
  return (
    <section className="stack themes">
      <div className="row spread">
        <h2>Or choose a theme</h2>
        <div className="row quiet">
          Positions
          <Switch
            label="Positions in a session"
            options={LENGTHS.map((each) => [String(each), each] as const)}
            value={length}
            onChange={setLength}
          />
        </div>
      </div>
      <div className="card rows">
        <RowButton title="A mix" note="What matters most" onClick={() => start()} />
        {record.repertoires.map(({ color, positions }) => (
          <RowButton
            key={color}
            title={`Repertoire as ${capitalise(color)}`}
            note={count(positions, 'position')}
            onClick={() => start({ repertoire: color })}
          />
        ))}
        {record.themes.map(
          ({ theme, title, positions }) =>
            isTheme(theme) &&
            theme !== 'clock' &&
            positions > 0 && (
              <RowButton
                key={theme}
                title={title}
                note={count(positions, 'position')}
                onClick={() => start({ theme })}
              />
            ),
        )}
        {CLOCK_DRILLS.map((drill) => drill !== course.clock && <DrillRow key={drill} drill={drill} start={start} />)}
      </div>
      <ComputerGames leftOut={computerGames ?? 0} />
    </section>
  );
}

function Choices() {
  const { data: course, error } = useCourse();
  if (!course) return error ? <ErrorNote error={error} /> : <Loading />;
  return (
    <>
      <Offered course={course} />
      <Themes course={course} />
    </>
  );
}

export function TrainPage() {
  return (
    <Page>
      {useStatus().data?.counts.analysed ? (
        <>
          <TodaysPractice />
          <Choices />
        </>
      ) : (
        <NothingAnalysed />
      )}
    </Page>
  );
}
