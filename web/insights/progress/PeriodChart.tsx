import type { Period } from '../../../src/coaching/periods.ts';
import type { Progress } from '../../../src/coaching/progress.ts';
import { oneDecimal } from '../../../src/wording.ts';
import { AS_PERCENT, Chart, type ChartPoint } from '../../shared/widgets/Chart.tsx';
import { periodName } from './period-words.ts';

interface Props {
  progress: Progress;
  measure: 'rating' | 'score' | 'accuracy';
  who: string;
}

export default function PeriodChart({ progress: { periods, ratingName, firstRating }, measure, who }: Props) {
  const pointsOf = (read: (period: Period) => Omit<ChartPoint, 'name'>) =>
    periods.map((period, index) => ({ name: periodName(period, index), ...read(period) }));
  const charts = {
    rating: {
      title: ratingName,
      format: String,
      points: [{ name: 'Start', own: firstRating }, ...pointsOf(({ rating }) => ({ own: rating }))],
    },
    score: {
      title: 'Games won, with a draw as half',
      ...AS_PERCENT,
      points: pointsOf(({ score }) => ({ own: score === null ? null : 100 * score })),
    },
    accuracy: {
      title: 'Accuracy, out of 100',
      format: oneDecimal,
      points: pointsOf(({ accuracy, opponentsAccuracy }) => ({ own: accuracy, opponents: opponentsAccuracy })),
    },
  };
  return <Chart who={who} {...charts[measure]} />;
}
