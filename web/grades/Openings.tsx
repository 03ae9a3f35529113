import { COLORS } from 'chessops/types';
import { COMMON_GAMES, shortlist, sorted } from '../../src/patterns/grades/order.ts';
import type { Sheet } from '../../src/patterns/grades/sheet.ts';
import { capitalise } from '../../src/wording.ts';
import { useParams } from '../shell/params.ts';
import { GradeTable } from './GradeTable.tsx';
import { HeatMap } from './HeatMap.tsx';
import { Switch } from './Switch.tsx';
import { useSort } from './use-sort.ts';

const AT_FIRST = 10;

/** The table of openings and the heat map, which show the same rows in the same order. */
export function Openings({ sheet }: { sheet: Sheet }) {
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
