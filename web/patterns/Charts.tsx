import { Area, CartesianGrid, ComposedChart, Legend, Line, ResponsiveContainer, Tooltip, XAxis, YAxis } from 'recharts';
import type { Breakdown, Row } from '../../src/patterns/breakdown.ts';

interface Point {
  name: string;
  own: number | null;
  opponents: number | null;
  interval?: number[];
}

const TICK = { fill: 'var(--quiet)', fontSize: 12 };
const TOOLTIP = { background: 'var(--card)', border: '1px solid var(--line)', borderRadius: 8 };

function Chart({ title, unit, points }: { title: string; unit: string; points: Point[] }) {
  if (points.length < 2) return null;
  const format = (value: unknown) =>
    `${[value]
      .flat()
      .map((each) => Number(each).toFixed(1))
      .join(' to ')}${unit}`;
  return (
    <figure className="card">
      <figcaption>
        <h3>{title}</h3>
      </figcaption>
      <ResponsiveContainer height={230} initialDimension={{ width: 300, height: 230 }}>
        <ComposedChart data={points} margin={{ top: 12, right: 12 }} aria-label={title}>
          <CartesianGrid stroke="var(--line)" vertical={false} />
          <XAxis dataKey="name" tick={TICK} stroke="var(--line)" minTickGap={12} />
          <YAxis
            tick={TICK}
            width={42}
            unit={unit}
            axisLine={false}
            tickLine={false}
            allowDecimals={false}
            domain={[unit ? 0 : 'auto', 'auto']}
          />
          <Tooltip contentStyle={TOOLTIP} formatter={format} />
          <Legend iconType="plainline" itemSorter={null} wrapperStyle={{ fontSize: 13 }} />
          {points[0]?.interval && (
            <Area
              name="95% interval"
              dataKey="interval"
              legendType="none"
              stroke="none"
              fill="var(--accent)"
              fillOpacity={0.16}
              activeDot={false}
              isAnimationActive={false}
            />
          )}
          <Line
            name="You"
            dataKey="own"
            stroke="var(--accent)"
            strokeWidth={2.2}
            dot={false}
            isAnimationActive={false}
          />
          <Line
            name="Opponents"
            dataKey="opponents"
            stroke="var(--quiet)"
            strokeWidth={1.6}
            strokeDasharray="5 4"
            dot={false}
            isAnimationActive={false}
          />
        </ComposedChart>
      </ResponsiveContainer>
    </figure>
  );
}

const errorsIn = ({ name, errorRate, opponentsErrorRate, errorInterval }: Row): Point => ({
  name,
  own: errorRate * 100,
  opponents: opponentsErrorRate * 100,
  interval: errorInterval.map((rate) => rate * 100),
});

export default function Charts({ breakdown: { moveNumbers, trend } }: { breakdown: Breakdown }) {
  return (
    <div className="charts">
      <Chart title="Errors by move number" unit="%" points={moveNumbers.map(errorsIn)} />
      <Chart
        title="Accuracy over time"
        unit=""
        points={trend.map((row) => ({ name: row.name, own: row.accuracy, opponents: row.opponentsAccuracy }))}
      />
      <Chart title="Errors over time" unit="%" points={trend.map(errorsIn)} />
    </div>
  );
}
