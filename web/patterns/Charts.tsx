import type { Breakdown, Row } from '../../src/patterns/breakdown.ts';
import { oneDecimal } from '../../src/wording.ts';
import { AS_PERCENT, Chart, type Point } from '../charts/Chart.tsx';

const errorsIn = ({ name, errorRate, opponentsErrorRate, errorInterval }: Row): Point => ({
  name,
  own: errorRate * 100,
  opponents: opponentsErrorRate * 100,
  interval: errorInterval.map((rate) => rate * 100),
});

export default function Charts({ breakdown: { moveNumbers, trend }, who }: { breakdown: Breakdown; who: string }) {
  return (
    <div className="charts">
      <Chart title="Errors by move number" who={who} isFromZero {...AS_PERCENT} points={moveNumbers.map(errorsIn)} />
      <Chart
        title="Accuracy over time"
        who={who}
        format={oneDecimal}
        points={trend.map((row) => ({ name: row.name, own: row.accuracy, opponents: row.opponentsAccuracy }))}
      />
      <Chart title="Errors over time" who={who} isFromZero {...AS_PERCENT} points={trend.map(errorsIn)} />
    </div>
  );
}
