import { COLORS } from 'chessops/types';
import { lazy, Suspense } from 'react';
import { COMMON_GAMES, shortlist, sorted } from '../../../src/patterns/grades/rows.ts';
import type { Sheet } from '../../../src/patterns/grades/sheet.ts';
import { capitalise, count, oneDecimal } from '../../../src/wording.ts';
import { Page } from '../../shared/widgets/Page.tsx';
import { Switch } from '../../shared/widgets/Switch.tsx';
import { useParams } from '../../shell/params.ts';
import { GradeTable } from './GradeTable.tsx';
import { HeatMap } from './HeatMap.tsx';
import { MarkList } from './Marks.tsx';
import { useSort } from './use-sort.ts';
import { type Graded, WithSheet } from './WithSheet.tsx';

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
              Each dot is a rate, and its line the range that luck allows. The upright line is the rate over all moves.
            </span>
          </div>
        </GradeTable>
      </section>
      {sheet.moveNumbers.length > 0 && <HeatMap sheet={sheet} rows={rows} />}
    </>
  );
}

const MoveChart = lazy(() => import('./MoveChart.tsx'));

function Tables({ sheet, report }: Graded) {
  const overall = report?.breakdown.overall;
  return (
    <>
      <p>
        {count(sheet.overall.games.count, 'game')}
        {overall && ` · accuracy ${oneDecimal(overall.accuracy)} · opponents ${oneDecimal(overall.opponentsAccuracy)}`}
      </p>
      <p className="quiet" role="status">
        {sheet.testing === null
          ? 'Testing which differences are more than luck…'
          : 'These tables only count. A difference may be luck, unless its row is marked. Rows with few moves are in grey italics.'}
      </p>
      <MarkList sheet={sheet} />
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
        <h2>By time control</h2>
        <GradeTable id="speeds" heading="Time control" rows={sheet.speeds} sheet={sheet} />
      </section>
    </>
  );
}

export const TablesPage = () => (
  <Page title="Tables" under="/insights/patterns" filters>
    <WithSheet>{(graded) => <Tables {...graded} />}</WithSheet>
  </Page>
);
