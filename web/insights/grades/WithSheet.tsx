import { type ReactNode, useMemo } from 'react';
import type { PlayerGrades } from '../../../src/api/replies.ts';
import type { PatternReport } from '../../../src/coaching/pattern-report.ts';
import { LABEL_RULES } from '../../../src/grading/labels.ts';
import { GRADE_WORDS, type ShownGrade } from '../../../src/patterns/grade.ts';
import { type Sheet, sheetOf } from '../../../src/patterns/grades/sheet.ts';
import { NothingAnalysed } from '../../shared/coaching/NothingAnalysed.tsx';
import { StillWaiting } from '../../shared/coaching/StillWaiting.tsx';
import { Switch } from '../../shared/widgets/Switch.tsx';
import { ErrorNote, Loading } from '../../shared/widgets/states.tsx';
import { api, useRead } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';

export interface Graded {
  sheet: Sheet;
  notes: readonly string[];
  /** The findings take longer than the counts. */
  report: PatternReport | undefined;
}

interface Props {
  children(graded: Graded): ReactNode;
}

const gradeName = (grade: ShownGrade) =>
  grade === 'error' ? (
    <>
      <b>All</b> errors
    </>
  ) : (
    <>
      <b className={grade} aria-hidden="true">
        {LABEL_RULES[grade].symbol}
      </b>
      {GRADE_WORDS[grade].name}
    </>
  );

function ChosenGrade({ counted, children }: Props & { counted: PlayerGrades }) {
  const { params, filters, change } = useParams();
  const grade = counted.grades.find((each) => each === params.grade) ?? 'blunder';
  // Asked for only now that the counts are here, since it is slower and would hold them up.
  const patterns = useRead(api.patterns, { query: filters });
  const report = patterns.isPlaceholderData ? undefined : patterns.data?.report;
  const sheet = useMemo(() => sheetOf(counted, grade, report), [counted, grade, report]);
  return (
    <>
      <StillWaiting />
      <div className="grades">
        <Switch
          label="Grade"
          options={counted.grades.map((each) => [each, gradeName(each)])}
          value={grade}
          onChange={(chosen) => change({ grade: chosen })}
        />
      </div>
      {patterns.error ? <ErrorNote error={patterns.error} /> : children({ sheet, notes: counted.notes, report })}
    </>
  );
}

/** The choice of a grade, and under it whatever the page makes of that grade's figures. */
export function WithSheet({ children }: Props) {
  const { data, error, isPlaceholderData } = useRead(api.grades, { query: useParams().filters });
  if (error) return <ErrorNote error={error} />;
  // Counts made under other filters would not match the lists that they open.
  if (!data || isPlaceholderData) return <Loading>Counting moves…</Loading>;
  return data.overall.games > 0 ? <ChosenGrade counted={data}>{children}</ChosenGrade> : <NothingAnalysed />;
}
