import type { ClockUse } from '../../../src/coaching/clock.ts';
import { count, minutesAndSeconds, oneDecimal } from '../../../src/wording.ts';
import { Chart } from '../../shared/widgets/Chart.tsx';

export default function ClockCharts({ clock: { byMove, timeControl, games }, who }: { clock: ClockUse; who: string }) {
  const pointsOf = (kind: 'left' | 'spent') => byMove.map((move) => ({ name: String(move.number), ...move[kind] }));
  const both = { who, isFromZero: true, namePrefix: 'Move' };
  return (
    <>
      <div className="charts">
        <Chart
          title="Time left after each move"
          points={pointsOf('left')}
          format={minutesAndSeconds}
          tick={minutesAndSeconds}
          {...both}
        />
        <Chart
          title="Time spent on each move"
          points={pointsOf('spent')}
          format={(seconds) => `${oneDecimal(seconds)} s`}
          tick={(seconds) => `${seconds} s`}
          {...both}
        />
      </div>
      <p className="quiet">
        Averages of {count(games, 'game')} at {timeControl}. Later moves come only from the games that lasted that long.
      </p>
    </>
  );
}
