import { useIsMutating } from '@tanstack/react-query';
import { useReducer } from 'react';
import { Link } from 'wouter';
import type { Status } from '../../../src/api/replies.ts';
import { count, figure, listOf } from '../../../src/wording.ts';
import { api, useRead } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { forgetUnfinished, SENDING_FILES, unfinishedFiles } from './unfinished.ts';

export function UnfinishedStrip({ status: { isReceiving, syncs } }: { status: Status }) {
  const [, redraw] = useReducer((times: number) => times + 1, 0);
  const isSending = useIsMutating({ mutationKey: SENDING_FILES }) > 0;
  const names = unfinishedFiles();
  // Another tab may be sending them.
  if (names.length === 0 || isSending || (isReceiving && syncs.length === 0)) return null;
  const dismiss = () => {
    forgetUnfinished(names);
    redraw();
  };
  return (
    <p className="strip failed" role="status">
      <span>
        Pawnprint was closed before it had read all of {listOf(names)}. Add {names.length > 1 ? 'them' : 'it'} again: no
        game is stored twice.
      </span>
      <button type="button" onClick={dismiss}>
        OK
      </button>
    </p>
  );
}

/** Over a newcomer's first review, since the page that tells how their games came in has been left. */
export function FirstReviewStrip({ status: { counts, isReceiving } }: { status: Status }) {
  const isFirst = useParams().params.first === 'true';
  const arrivals = useRead(api.arrivals, {}, isFirst).data?.arrivals ?? [];
  if (!isFirst) return null;
  const total = (kind: 'skipped' | 'notes') =>
    arrivals.reduce((sum, { result }) => sum + (result?.totals[kind] ?? 0), 0);
  const failed = arrivals.filter(({ result, isRunning }) => !result && !isRunning).length;
  const remarks = [
    total('skipped') > 0 && `${figure(total('skipped'))} skipped`,
    total('notes') > 0 && count(total('notes'), 'note'),
    failed > 0 && `${count(failed, 'source')} not read`,
  ].filter(Boolean);
  return (
    <p className="strip">
      <span>
        {counts.games > 1 && !isReceiving
          ? `This is the newest of your ${count(counts.games, 'game')}`
          : 'This is your newest game'}
        {remarks.length > 0 && (
          <>
            {' ('}
            <Link href="/start">{remarks.join(', ')}</Link>)
          </>
        )}
        .
      </span>
      <Link className="button plain" href="/">
        Go to Today
      </Link>
    </p>
  );
}
