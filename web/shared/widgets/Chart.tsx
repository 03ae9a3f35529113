// Recharts is large, so only modules that are loaded lazily may import this one.
import { Area, CartesianGrid, ComposedChart, Legend, Line, ResponsiveContainer, Tooltip, XAxis, YAxis } from 'recharts';

export interface ChartPoint {
  name: string;
  own: number | null;
  opponents?: number | null;
  interval?: number[];
  opponentsInterval?: number[];
}

interface Props {
  title: string;
  points: ChartPoint[];
  /** "You", or the player's name. */
  who: string;
  format: (value: number) => string;
  /** For the axis, where that is shorter. */
  tick?: (value: number) => string;
  isFromZero?: boolean;
  /** What a point's name is of, such as "Move". */
  namePrefix?: string;
}

const TICK = { fill: 'var(--quiet)', fontSize: 12 };
const TOOLTIP = { background: 'var(--card)', border: '1px solid var(--line)', borderRadius: 8 };
const STILL = { dot: false, isAnimationActive: false };
const BAND = { legendType: 'none', stroke: 'none', fillOpacity: 0.16, activeDot: false, ...STILL } as const;

export function Chart({ title, points, who, format, tick = String, isFromZero = false, namePrefix = '' }: Props) {
  if (points.filter(({ own }) => own !== null).length < 2) return null;
  const hasOpponents = points.some(({ opponents }) => opponents !== undefined);
  const inWords = (value: unknown) => [value].flat().map(Number).map(format).join(' to ');
  return (
    <figure className="chart">
      <figcaption>
        <b>{title}</b>
      </figcaption>
      <ResponsiveContainer height={230} initialDimension={{ width: 300, height: 230 }}>
        <ComposedChart data={points} margin={{ top: 12, right: 12 }} aria-label={title}>
          <CartesianGrid stroke="var(--line)" vertical={false} />
          <XAxis dataKey="name" tick={TICK} stroke="var(--line)" minTickGap={12} />
          <YAxis
            tick={TICK}
            width={46}
            tickFormatter={tick}
            axisLine={false}
            tickLine={false}
            allowDecimals={false}
            domain={[isFromZero ? 0 : 'auto', 'auto']}
          />
          <Tooltip contentStyle={TOOLTIP} formatter={inWords} labelFormatter={(name) => `${namePrefix} ${name}`} />
          {hasOpponents && <Legend iconType="plainline" itemSorter={null} wrapperStyle={{ fontSize: 13 }} />}
          {points[0]?.interval && <Area name="95% interval" dataKey="interval" fill="var(--accent)" {...BAND} />}
          {points[0]?.opponentsInterval && (
            <Area name="Opponents' interval" dataKey="opponentsInterval" fill="var(--quiet)" {...BAND} />
          )}
          <Line name={who} dataKey="own" stroke="var(--accent)" strokeWidth={2.5} connectNulls {...STILL} />
          {hasOpponents && (
            <Line
              name="Opponents"
              dataKey="opponents"
              stroke="var(--quiet)"
              strokeWidth={1.6}
              strokeDasharray="5 4"
              {...STILL}
            />
          )}
        </ComposedChart>
      </ResponsiveContainer>
    </figure>
  );
}

/** For values from 0 to 100. */
export const AS_PERCENT = {
  format: (value: number) => `${value.toFixed(1)}%`,
  tick: (value: number) => `${value}%`,
};
