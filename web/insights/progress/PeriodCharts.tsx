import type { Period } from '../../../src/coaching/periods.ts';
import type { Progress } from '../../../src/coaching/progress.ts';
import { oneDecimal } from '../../../src/wording.ts';
import { AS_PERCENT, Chart, type ChartPoint } from '../../shared/widgets/Chart.tsx';
import { periodName } from './period-words.ts';

export default function PeriodCharts({ progress: { periods, ratingName }, who }: { progress: Progress; who: string }) {
  const pointsOf = (read: (period: Period) => Omit<ChartPoint, 'name'>) =>
    periods.map((period, index) => ({ name: periodName(period, index), ...read(period) }));
  return (
    <div className="charts">
      <Chart title={ratingName} who={who} format={String} points={pointsOf(({ rating }) => ({ own: rating }))} />
      <Chart
        title="Score"
        who={who}
        {...AS_PERCENT}
        points={pointsOf(({ score }) => ({ own: score === null ? null : 100 * score }))}
      />
      <Chart
        title="Accuracy"
        who={who}
        format={oneDecimal}
        points={pointsOf(({ accuracy, opponentsAccuracy }) => ({ own: accuracy, opponents: opponentsAccuracy }))}
      />
    </div>
  );
}
