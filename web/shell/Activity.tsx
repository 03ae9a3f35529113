// Analysis and syncs, as one small sign that opens on the whole of it.

import { Popover } from '@base-ui/react/popover';
import type { CSSProperties } from 'react';
import type { Status } from '../../src/api/replies.ts';
import { count, duration, figure } from '../../src/wording.ts';
import { Icon, type IconName } from '../shared/widgets/Icon.tsx';
import { api, useAction } from './api.ts';
import { type Awake, useAwake } from './use-awake.ts';

/** The first few games include the engines' start, and would give a wild estimate. */
const STEADY_AFTER = 8;

function passName({ effort, isSettling }: Status['analysis']): string {
  if (isSettling) return 'Checking repeated openings';
  if (effort === null) return 'Finding reasons';
  return effort === 'quick' ? 'Analysing' : 'Looking deeper';
}

function progressOf({ analysis, counts }: Status) {
  const { state, progress, isSettling, effort } = analysis;
  if (state !== 'running' || !progress) return undefined;
  // A run counts from its own start, which after a pause or a reload would look like lost work.
  const earlier = effort === 'quick' ? Math.max(0, counts.analysed - progress.done) : 0;
  const [done, total] = [earlier + progress.done, earlier + progress.total];
  const left = progress.secondsLeft !== null && progress.done >= STEADY_AFTER && duration(progress.secondsLeft);
  const words = `${figure(done)} of ${count(total, isSettling ? 'position' : 'game')}${left ? `, about ${left} left` : ''}`;
  return { name: passName(analysis), done, total, words };
}

export function PauseButton({ pauses, children }: { pauses: boolean; children: string }) {
  const settings = useAction(api.settings);
  return (
    <button type="button" onClick={() => settings.mutate({ json: { paused: pauses } })}>
      {children}
    </button>
  );
}

const KeepAwake = ({ isOn, setOn, isRefused }: Awake) =>
  'wakeLock' in navigator && (
    <>
      <label>
        <input type="checkbox" checked={isOn} onChange={({ target }) => setOn(target.checked)} /> Keep screen on
      </label>
      {isRefused && <small role="status">The device refused. Battery saving may be on.</small>}
    </>
  );

/** What the analysis is doing, or why it is not, with the way on. A page that waits for it shows this too. */
export function AnalysisState({ status, awake }: { status: Status; awake?: Awake }) {
  const { analysis, counts } = status;
  const [progress, waiting] = [progressOf(status), counts.games - counts.analysed];
  const words =
    (analysis.problem && `Analysis stopped. ${analysis.problem}`) ||
    (analysis.state === 'paused' &&
      `Analysis is paused${waiting > 0 ? `, with ${count(waiting, 'game')} waiting` : ''}.`);
  if (!words && !progress && !analysis.failure) return null;
  const canRetry = analysis.problem || (analysis.state === 'idle' && analysis.failure);
  return (
    <div className="stack">
      {words ? (
        <p>{words}</p>
      ) : (
        progress && (
          <div>
            <p>
              <b>{progress.name}:</b> {progress.words}
            </p>
            <progress aria-label="Analysis" value={progress.done} max={progress.total} />
          </div>
        )
      )}
      {analysis.failure && (
        <p className="blunder">
          {count(counts.failed, 'game')} could not be analysed. {analysis.failure}
        </p>
      )}
      <div className="row spread">
        <PauseButton pauses={!words && !canRetry}>{canRetry ? 'Try again' : words ? 'Resume' : 'Pause'}</PauseButton>
        {awake && !words && <KeepAwake {...awake} />}
      </div>
    </div>
  );
}

export function RunningSync({ sync: { id, title, games, message, isResumed } }: { sync: Status['syncs'][number] }) {
  const stop = useAction(api.sync.stop);
  return (
    <div className="row spread">
      <p className="grow">
        <b>
          {isResumed ? 'Still fetching' : 'Fetching'} {title}.
        </b>{' '}
        {games > 0 && `${count(games, isResumed ? 'more game' : 'new game')} so far. `}
        {message}
      </p>
      <button
        type="button"
        aria-label={`Stop fetching ${title}`}
        disabled={stop.isPending}
        onClick={() => stop.mutate({ json: { id } })}
      >
        Stop
      </button>
    </div>
  );
}

/** A failure comes first, or an engine that fails on every game would look like a fast one. */
function signOf(status: Status): { icon: IconName; words: string } | undefined {
  const { analysis, syncs, counts } = status;
  if (analysis.problem) return { icon: 'alert', words: 'Analysis stopped' };
  if (analysis.failure) return { icon: 'alert', words: `${count(counts.failed, 'game')} not analysed` };
  if (syncs.length > 0) return { icon: 'sync', words: 'Fetching games' };
  if (analysis.state === 'paused') return { icon: 'pause', words: 'Analysis paused' };
  return analysis.state === 'running' ? { icon: 'engine', words: passName(analysis) } : undefined;
}

export function Activity({ status }: { status: Status }) {
  const [sign, progress] = [signOf(status), progressOf(status)];
  const awake = useAwake(status.analysis.state === 'running');
  if (!sign) return null;
  const done = `${progress ? Math.round((100 * progress.done) / progress.total) : 0}%`;
  const hasFailed = sign.icon === 'alert';
  return (
    <Popover.Root>
      <Popover.Trigger className={hasFailed ? 'activity failed' : 'activity'} aria-label={sign.words}>
        <span className="activity-words">{sign.words}</span>
        <span className="ring" style={{ '--done': done } as CSSProperties}>
          <Icon name={sign.icon} />
        </span>
      </Popover.Trigger>
      <span className="unseen" role="status">
        {hasFailed && sign.words}
      </span>
      <Popover.Portal>
        <Popover.Positioner className="floating" align="end" sideOffset={6}>
          <Popover.Popup className="popup stack activity-details" aria-label="Work in progress">
            {status.syncs.map((sync) => (
              <RunningSync key={sync.id} sync={sync} />
            ))}
            <AnalysisState status={status} awake={awake} />
          </Popover.Popup>
        </Popover.Positioner>
      </Popover.Portal>
    </Popover.Root>
  );
}
