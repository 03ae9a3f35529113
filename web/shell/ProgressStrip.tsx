import type { Status } from '../../src/api/replies.ts';
import { count, duration } from '../../src/wording.ts';
import { api, useAction } from './api.ts';

export function ProgressStrip({ status: { analysis, counts } }: { status: Status }) {
  const settings = useAction(api.settings);
  const button = (name: string, paused: boolean) => (
    <button type="button" onClick={() => settings.mutate({ json: { paused } })}>
      {name}
    </button>
  );
  const { state, progress, effort, problem, failure } = analysis;
  if (problem)
    return (
      <p className="strip failed" role="alert">
        <span>Analysis stopped. {problem}</span> {button('Try again', false)}
      </p>
    );
  if (state === 'paused') {
    const waiting = counts.games - counts.analysed;
    return (
      <p className="strip">
        <span>Analysis is paused{waiting > 0 && `, with ${count(waiting, 'game')} waiting`}.</span>{' '}
        {button('Resume', false)}
      </p>
    );
  }
  if (state === 'idle' && failure)
    return (
      <p className="strip failed" role="alert">
        <span>
          {count(counts.failed, 'game')} could not be analysed. {failure}
        </span>{' '}
        {button('Try again', false)}
      </p>
    );
  if (state !== 'running' || !progress) return null;
  return (
    <p className="strip">
      <span>
        <b>{effort === 'quick' ? 'Quick pass' : `Refining at ${effort} effort`}</b> {progress.done} of{' '}
        {count(progress.total, 'game')}
        {progress.secondsLeft !== null &&
          `, ${progress.gamesPerMinute?.toFixed(0)} a minute, about ${duration(progress.secondsLeft)} left`}
      </span>
      <progress aria-label="Analysis" value={progress.done} max={progress.total} />
      {button('Pause', true)}
    </p>
  );
}
