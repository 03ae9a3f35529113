import type { Home } from '../../src/api/replies.ts';
import { count, figure } from '../../src/wording.ts';
import { useStatus } from '../shell/api.ts';

export function StillComing({ counts: { games, analysed, failed } }: Pick<Home, 'counts'>) {
  const isPaused = useStatus().data?.analysis.state === 'paused';
  const waiting = games - analysed - failed;
  if (waiting <= 0) return null;
  return (
    <p className="still-coming">
      {analysed === 0
        ? 'No game is analysed yet. The newest go first.'
        : `This page counts the ${count(analysed, 'game')} analysed so far.`}{' '}
      {analysed > 0 &&
        `${figure(waiting)} more ${waiting === 1 ? 'is' : 'are'} ${isPaused ? 'waiting.' : 'coming, and the page fills in by itself.'}`}{' '}
      {isPaused && 'Resume the analysis to go on.'}
    </p>
  );
}
