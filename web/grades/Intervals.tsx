import { SIDES } from '../../src/patterns/grades/list-ids.ts';
import type { SheetRow } from '../../src/patterns/grades/sheet.ts';
import { percent } from '../../src/wording.ts';

export type Axis = [low: number, high: number];

const STEP = 0.05;

/** Holds the intervals of all but thin rows, which would squeeze the rest. */
export function axisFor(rows: readonly SheetRow[]): Axis {
  const solid = rows.some(({ isThin }) => !isThin) ? rows.filter(({ isThin }) => !isThin) : rows;
  const ends = solid.flatMap((row) => SIDES.flatMap((side) => (row[side].moves > 0 ? row[side].interval : [])));
  if (ends.length === 0) return [0, 1];
  return [Math.floor(Math.min(...ends) / STEP) * STEP, Math.ceil(Math.max(...ends) / STEP) * STEP];
}

/** The player's rate as a dot and the opponents' as a ring, each on its interval. The upright line is `usual`. */
export function Intervals({ row, axis: [low, high], usual }: { row: SheetRow; axis: Axis; usual: number }) {
  const x = (rate: number) => `${Math.max(0, Math.min(100, (100 * (rate - low)) / (high - low)))}%`;
  const isOnAxis = (rate: number) => rate >= low && rate <= high;
  const [own, opponents] = SIDES.map((side) => row[side].interval.map(percent).join(' to '));
  return (
    <svg className="grade-intervals" role="img">
      <title>{`95% interval ${own}; opponents ${opponents}`}</title>
      {isOnAxis(usual) && <line className="is-usual" x1={x(usual)} x2={x(usual)} y2="100%" />}
      {SIDES.map((side, index) => {
        const [{ rate, interval }, y] = [row[side], `${32 + 36 * index}%`];
        return (
          rate !== null && (
            <g key={side} className={`is-${side}`}>
              <line x1={x(interval[0])} x2={x(interval[1])} y1={y} y2={y} />
              {isOnAxis(rate) && <circle cx={x(rate)} cy={y} r="3.5" />}
            </g>
          )
        );
      })}
    </svg>
  );
}
