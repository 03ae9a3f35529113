import { html } from 'hono/html';

export interface Point {
  name: string;
  own: number;
  opponents?: number;
  interval?: number[];
  opponentsInterval?: number[];
}

const PLOT = { left: 40, right: 325, top: 10, bottom: 150 };
const MOST_LABELS = 5;
const STEP = 5;

/** The player, against their opponents where the points have both. `reader` is "you", or a name. */
export function lineChart(title: string, points: readonly Point[], unit: string, reader: string) {
  if (points.length < 2) return '';
  const values = points.flatMap(({ own, opponents, interval = [], opponentsInterval = [] }) => [
    own,
    opponents ?? own,
    ...interval,
    ...opponentsInterval,
  ]);
  const low = Math.floor(Math.min(...values) / STEP) * STEP;
  const high = low + Math.max(1, Math.ceil((Math.max(...values) - low) / (2 * STEP))) * 2 * STEP;
  const hasOpponents = points.every(({ opponents }) => opponents !== undefined);
  const x = (index: number) => (PLOT.left + (index * (PLOT.right - PLOT.left)) / (points.length - 1)).toFixed(1);
  const y = (value: number) => (PLOT.bottom - ((value - low) * (PLOT.bottom - PLOT.top)) / (high - low)).toFixed(1);
  const path = (of: (point: Point) => number) => points.map((point, index) => `${x(index)},${y(of(point))}`);
  const band = (of: 'interval' | 'opponentsInterval') =>
    [0, 1].flatMap((end) => {
      const edge = path((point) => point[of]?.[end] ?? point.own);
      return end === 0 ? edge : edge.reverse();
    });
  const grid = [low, (low + high) / 2, high].map(
    (value) => html`<line class="grid" x1="${PLOT.left}" x2="${PLOT.right}" y1="${y(value)}" y2="${y(value)}"/>
      <text x="18" y="${y(value)}" dy="3">${value}${unit}</text>`,
  );
  const labels = points.map(({ name }, index) =>
    index % Math.ceil(points.length / MOST_LABELS) === 0 ? html`<text x="${x(index)}" y="166">${name}</text>` : '',
  );
  return html`<figure><figcaption><b>${title}</b>${hasOpponents && html`<br>Solid: ${reader}. Dashed: the opponents.`}</figcaption>
    <svg class="chart" viewBox="0 0 350 172" role="img" aria-label="${title}">${grid}${labels}
      ${points[0]?.opponentsInterval && html`<polygon class="band theirs" points="${band('opponentsInterval').join(' ')}"/>`}
      <polygon class="band" points="${band('interval').join(' ')}"/>
      ${hasOpponents && html`<polyline class="opponents" points="${path((point) => point.opponents ?? 0).join(' ')}"/>`}
      <polyline class="own" points="${path((point) => point.own).join(' ')}"/>
    </svg></figure>`;
}
