// Advice is shown only once it has been searched deeply. This asks for that, and is the one sign of it.

import pLimit from 'p-limit';
import { type ReactNode, useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import type { Color } from '../../../src/chess/game.ts';
import type { Advice, Example } from '../../../src/history/advice.ts';
import { sleep } from '../../../src/pause.ts';
import { api, isRefusal, post, queries, Unreachable } from '../../shell/api.ts';
import { Prose } from '../widgets/Prose.tsx';

export type CheckState = 'checking' | 'checked' | 'failed';

/** Why checks fail, until one works again. It is null once the reader has put it away. */
let failure: string | null | undefined;
const listeners = new Set<() => void>();

function setFailure(next: typeof failure): void {
  failure = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A page full of examples tells of a failing engine once. */
export function CheckFailureStrip() {
  const message = useSyncExternalStore(subscribe, () => failure);
  if (!message) return null;
  return (
    <p className="strip failed" role="status">
      <span>
        <b>Errors could not be checked,</b> so less is said of them. {message}
      </span>
      <button type="button" onClick={() => setFailure(null)}>
        OK
      </button>
    </p>
  );
}

/** A browser has few connections, and what has left the screen before its turn is never asked for. */
const inTurn = pLimit(1);

const RETRY_MS = 1000;

/** Undefined if the check fails, or is no longer wanted. A server that is away is asked again. */
export const askForCheck = (json: { id: string; ply: number; reader?: Color | null }, signal: AbortSignal) =>
  inTurn(async (): Promise<Advice | undefined> => {
    while (!signal.aborted) {
      try {
        const advice = await post(api.game.check, { json }, { signal });
        setFailure(undefined);
        return advice;
      } catch (error) {
        if (signal.aborted || !(error instanceof Error) || isRefusal(error, 'noSuchGame')) break;
        if (!(error instanceof Unreachable)) {
          if (failure === undefined) setFailure(error.message);
          break;
        }
        await sleep(RETRY_MS, signal);
      }
    }
    return undefined;
  });

const SIGNS = { checking: 'Checking…', checked: '✓ Checked', failed: 'Not checked' };

/** Follows a sentence. One that was checked before it appeared needs no sign. */
export function CheckSign({ state }: { state: CheckState }) {
  const [wasAwaited, setAwaited] = useState(false);
  if (state === 'checking' && !wasAwaited) setAwaited(true);
  if (state === 'checked' && !wasAwaited) return null;
  return (
    <>
      {' '}
      <span className={`check-sign ${state}`}>{SIGNS[state]}</span>
    </>
  );
}

function useIsInView(element: Element | null): boolean {
  const [isInView, setInView] = useState(false);
  useEffect(() => {
    if (!element) return;
    const observer = new IntersectionObserver((entries) => setInView(entries.at(-1)?.isIntersecting ?? false));
    observer.observe(element);
    return () => observer.disconnect();
  }, [element]);
  return isInView;
}

interface Checking {
  /** For the element that shows the examples. They are checked while it is on the screen. */
  ref(element: Element | null): void;
  state: CheckState;
  /** For each example. It is undefined until it comes, and for one that was checked already. */
  advice: (Advice | undefined)[];
}

/** `reader` is the side that is spoken to as "you". */
export function useChecking(examples: readonly Example[], reader: Color | null = null): Checking {
  const [element, ref] = useState<Element | null>(null);
  const isInView = useIsInView(element);
  const [answers, setAnswers] = useState<Record<string, Advice | 'failed'>>({});
  // A summary is cached, and goes on calling its examples unchecked. On coming back to it they need not fill in again.
  const cacheKey = ({ gameId, ply }: Example) => ['advice', gameId, ply, reader];
  const keyOf = (example: Example) => cacheKey(example).join();
  const answerTo = (example: Example) => answers[keyOf(example)] ?? queries.getQueryData<Advice>(cacheKey(example));
  const open = examples.filter((example) => !example.isChecked && !answers[keyOf(example)]);

  const askAll = useEffectEvent((signal: AbortSignal) =>
    Promise.all(
      open.map(async (example) => {
        const { gameId: id, ply } = example;
        const answer = answerTo(example) ?? (await askForCheck({ id, ply, reader }, signal));
        if (answer) queries.setQueryData(cacheKey(example), answer);
        return [keyOf(example), answer ?? 'failed'] as const;
      }),
    ),
  );
  const wanted = isInView ? open.map(keyOf).join(' ') : '';
  useEffect(() => {
    if (wanted === '') return;
    const leaving = new AbortController();
    const { signal } = leaving;
    askAll(signal).then((found) => signal.aborted || setAnswers((old) => ({ ...old, ...Object.fromEntries(found) })));
    return () => leaving.abort();
  }, [wanted]);

  const found = examples.map(answerTo);
  const lacking = found.filter((_, index) => !examples[index]?.isChecked);
  return {
    ref,
    state: lacking.includes(undefined) ? 'checking' : lacking.includes('failed') ? 'failed' : 'checked',
    advice: found.map((answer) => (answer === 'failed' ? undefined : answer)),
  };
}

/** An example's explanation, with its sign. One that has to be waited for is given its room beforehand. */
export function Reason({ state, lead, children }: { state: CheckState; lead?: ReactNode; children: string }) {
  const [isAwaited] = useState(state === 'checking');
  return (
    <span className={isAwaited ? 'reason awaited' : 'reason'}>
      {lead}
      <Prose>{children}</Prose>
      <CheckSign state={state} />
    </span>
  );
}
