import './grades.css';
import { lazy, Suspense, useMemo } from 'react';
import type { PlayerGrades } from '../../src/api/replies.ts';
import { GRADE_WORDS, ONLY_ERRORS, RATES_NOTICE, type ShownGrade } from '../../src/patterns/grades/grade.ts';
import { sheetOf } from '../../src/patterns/grades/sheet.ts';
import { count } from '../../src/wording.ts';
import { NothingAnalysed } from '../coaching/NothingAnalysed.tsx';
import { api, useRead } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { Filters } from '../widgets/Filters.tsx';
import { LabelTag } from '../widgets/LabelTag.tsx';
import { ErrorNote, Loading, Page } from '../widgets/states.tsx';
import { GradeTable } from './GradeTable.tsx';
import { MarkList } from './Marks.tsx';
import { Openings } from './Openings.tsx';
import { Switch } from './Switch.tsx';

const MoveChart = lazy(() => import('./MoveChart.tsx'));

const gradeTag = (grade: ShownGrade) => (grade === 'error' ? GRADE_WORDS.error.name : <LabelTag label={grade} />);

function Figures({ counted }: { counted: PlayerGrades }) {
  const { params, filters, change } = useParams();
  const grade = counted.grades.find((each) => each === params.grade) ?? 'blunder';
  // Asked for only now that the counts are here, since it is slower and would hold them up.
  const patterns = useRead(api.patterns, { query: filters });
  const tested = patterns.isPlaceholderData ? undefined : patterns.data?.report;
  const sheet = useMemo(() => sheetOf(counted, grade, tested), [counted, grade, tested]);
  return (
    <>
      <div className="stack">
        <Switch
          label="Grade"
          options={counted.grades.map((each) => [each, gradeTag(each)])}
          value={grade}
          onChange={(chosen) => change({ grade: chosen })}
        />
        {counted.scale === 'lichess' && <p className="quiet">{ONLY_ERRORS}</p>}
      </div>
      <section className="card stack" aria-label="In short">
        <p className="grade-answer">{sheet.answer.join(' ')}</p>
        <p className="quiet" role="status">
          {sheet.testing ?? patterns.error?.message ?? 'Testing which differences are more than chance…'}
        </p>
        <MarkList sheet={sheet} />
        {tested?.cautions.map((caution) => (
          <p key={caution} className="quiet" role="note">
            {caution}
          </p>
        ))}
      </section>
      <p className="quiet">
        {RATES_NOTICE} Every count opens its moves or games. Rows with few of them are in grey italics.
      </p>
      <Openings sheet={sheet} />
      <section className="stack">
        <h2>By move number</h2>
        <Suspense>
          <MoveChart sheet={sheet} />
        </Suspense>
        <GradeTable id="moves" heading="Moves" rows={sheet.moveNumbers} sheet={sheet} />
        <p className="quiet">A game counts in each band, and each phase, where the player had an undecided move.</p>
      </section>
      <section className="stack">
        <h2>By colour</h2>
        <GradeTable id="colours" heading="Colour" rows={sheet.colors} total={sheet.overall} sheet={sheet} />
      </section>
      <section className="stack">
        <h2>By phase</h2>
        <GradeTable id="phases" heading="Phase" rows={sheet.phases} sheet={sheet} />
      </section>
      <section className="stack">
        <h2>By speed</h2>
        <GradeTable id="speeds" heading="Speed" rows={sheet.speeds} sheet={sheet} />
      </section>
      <p className="quiet">
        Scored by {counted.evaluator}, on the {counted.scale} scale. {counted.notes.join(' ')}
      </p>
    </>
  );
}

export function GradesPage() {
  const { filters } = useParams();
  const { data, error, isPlaceholderData } = useRead(api.grades, { query: filters });
  // Counts made under other filters would not match the lists that they open.
  const counted = isPlaceholderData ? undefined : data;
  return (
    <Page title="Grades" lead={data && `${data.player} · ${count(data.overall.games, 'analysed game')}`}>
      <Filters />
      <ErrorNote error={error} />
      {!counted && !error && <Loading>Counting moves…</Loading>}
      {counted && (counted.overall.games > 0 ? <Figures counted={counted} /> : <NothingAnalysed />)}
    </Page>
  );
}
