import { useEffect, useState } from 'react';
import type { Status } from '../../src/api/replies.ts';
import { count, duration, figure } from '../../src/wording.ts';
import { api, useAction } from './api.ts';

const KEY = 'pawnprint-awake';

/** The browser takes the lock back whenever the page is hidden. */
function holdScreen(until: AbortSignal, onRefused: () => void): void {
  async function ask() {
    if (document.hidden) return;
    const lock = await navigator.wakeLock.request('screen');
    if (until.aborted) await lock.release();
    else until.addEventListener('abort', () => lock.release());
  }
  const hold = () => ask().catch(onRefused);
  document.addEventListener('visibilitychange', hold, { signal: until });
  hold();
}

/** A phone stops the work when its screen goes off. This holds the screen for only as long as it is on the page. */
function KeepAwake() {
  const [isOn, setOn] = useState(() => sessionStorage.getItem(KEY) === 'true');
  const [isRefused, setRefused] = useState(false);
  useEffect(() => {
    sessionStorage.setItem(KEY, String(isOn));
    if (!isOn) return;
    const done = new AbortController();
    holdScreen(done.signal, () => {
      setRefused(true);
      setOn(false);
    });
    return () => done.abort();
  }, [isOn]);
  if (!('wakeLock' in navigator)) return null;
  return (
    <>
      <label className="awake">
        <input type="checkbox" checked={isOn} onChange={({ target }) => setOn(target.checked)} /> Keep screen on
      </label>
      {isRefused && !isOn && (
        <small className="awake-refused" role="status">
          The device refused. Battery saving may be on.
        </small>
      )}
    </>
  );
}

/** The first few games include the engines' start, and would give a wild estimate. */
const STEADY_AFTER = 8;

function passName({ effort, isSettling }: Status['analysis']): string {
  if (isSettling) return 'Checking repeated openings';
  if (effort === null) return 'Finding reasons';
  return effort === 'quick' ? 'Quick pass' : `Refining at ${effort} effort`;
}

export function ProgressStrip({ status: { analysis, counts } }: { status: Status }) {
  const settings = useAction(api.settings);
  const button = (name: string, paused: boolean) => (
    <button type="button" onClick={() => settings.mutate({ json: { paused } })}>
      {name}
    </button>
  );
  const { state, progress, isSettling, problem } = analysis;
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
  if (state !== 'running' || !progress) return null;
  // A run counts from its own start, which after a pause or a reload would look like lost work.
  const earlier = analysis.effort === 'quick' ? Math.max(0, counts.analysed - progress.done) : 0;
  const [done, total] = [earlier + progress.done, earlier + progress.total];
  return (
    <p className="strip">
      <span>
        <b>{passName(analysis)}</b> {figure(done)} of {count(total, isSettling ? 'position' : 'game')}
        {progress.secondsLeft !== null &&
          progress.done >= STEADY_AFTER &&
          `, about ${duration(progress.secondsLeft)} left`}
      </span>
      <progress aria-label="Analysis" value={done} max={total} />
      <KeepAwake />
      {button('Pause', true)}
    </p>
  );
}

/** Beside the progress too, or an engine that fails on every game would look like a fast one. */
export function FailureStrip({ status: { analysis, counts } }: { status: Status }) {
  const settings = useAction(api.settings);
  if (!analysis.failure) return null;
  return (
    <p className="strip failed" role="status">
      <span>
        {count(counts.failed, 'game')} could not be analysed. {analysis.failure}
      </span>{' '}
      {analysis.state === 'idle' && !analysis.problem && (
        <button type="button" onClick={() => settings.mutate({ json: { paused: false } })}>
          Try again
        </button>
      )}
    </p>
  );
}
