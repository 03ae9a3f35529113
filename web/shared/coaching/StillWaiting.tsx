import { count, figure } from '../../../src/wording.ts';
import { PauseButton } from '../../shell/Activity.tsx';
import { useStatus } from '../../shell/api.ts';

/** For a page whose figures do not have all the games yet. */
export function StillWaiting() {
  const status = useStatus().data;
  const { games = 0, analysed = 0, failed = 0 } = status?.counts ?? {};
  if (games - analysed - failed <= 0) return null;
  return (
    <p className="row quiet still-waiting">
      <span className="grow">
        The analysis has done {figure(analysed)} of {count(games, 'game')}, so this may change.
      </span>
      {status?.analysis.state === 'paused' && <PauseButton pauses={false}>Resume analysis</PauseButton>}
    </p>
  );
}
