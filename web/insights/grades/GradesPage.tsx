import { COLORS } from 'chessops/types';
import { lazy, Suspense, useMemo } from 'react';
import type { PlayerGrades } from '../../../src/api/replies.ts';
import { GRADE_WORDS, ONLY_ERRORS, RATES_NOTICE, type ShownGrade } from '../../../src/patterns/grade.ts';
import { COMMON_GAMES, shortlist, sorted } from '../../../src/patterns/grades/rows.ts';
import { type Sheet, sheetOf } from '../../../src/patterns/grades/sheet.ts';
import { capitalise, count } from '../../../src/wording.ts';
import { NothingAnalysed } from '../../shared/coaching/NothingAnalysed.tsx';
import { Filters } from '../../shared/widgets/Filters.tsx';
import { LabelTag } from '../../shared/widgets/LabelTag.tsx';
import { ErrorNote, Loading, Page } from '../../shared/widgets/states.tsx';
import { api, useRead } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { GradeTable } from './GradeTable.tsx';
import { HeatMap } from './HeatMap.tsx';
import { MarkList } from './Marks.tsx';
import { Switch } from './Switch.tsx';
import { useSort } from './use-sort.ts';

const AT_FIRST = 10;

/** The table of openings and the heat map, which show the same rows in the same order. */
function Openings({ sheet }: { sheet: Sheet }) {
  const { params, change } = useParams();
  const { sort } = useSort('openings');
  const played = COLORS.filter((color) => sheet.colors.some(({ area }) => area.color === color));
  const side = played.find((color) => color === params.side);
  const every = sheet.openings.filter(({ area }) => !side || area.color === side);
  const [few, showsAll] = [shortlist(every, AT_FIRST, sort), params.all === 'true'];
  const rows = showsAll ? sorted(every, sort) : few;
  const hidesRare = every.some((row) => row.games.count < COMMON_GAMES && !rows.includes(row));
  return (
    <>
      <section className="stack">
        <div className="row spread">
          <h2>By opening</h2>
          {played.length > 1 && (
            <Switch
              label="Openings of which colour"
              options={[['', 'Both'], ...played.map((color) => [color, `As ${capitalise(color)}`] as const)]}
              value={side ?? ''}
              onChange={(chosen) => change({ side: chosen })}
            />
          )}
        </div>
        <GradeTable id="openings" heading="Opening" rows={rows} sheet={sheet}>
          <div className="row grade-more">
            {few.length < every.length && (
              <button type="button" onClick={() => change({ all: showsAll ? undefined : 'true' })}>
                {showsAll ? 'Show fewer' : `Show all ${every.length}`}
              </button>
            )}
            <span className="quiet">
              {hidesRare && `This short list passes over most openings with under ${COMMON_GAMES} games. `}
              The upright line is the rate over all moves.
            </span>
          </div>
        </GradeTable>
      </section>
      {sheet.moveNumbers.length > 0 && <HeatMap sheet={sheet} rows={rows} />}
    </>
  );
}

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
