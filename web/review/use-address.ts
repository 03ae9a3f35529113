import { useEffect, useEffectEvent, useRef } from 'react';
import { type Params, searchOf, useParams } from '../shell/params.ts';

/** Browsers refuse an address that changes on every repeat of a held key. */
const LEAST_GAP_MS = 300;

/** Keeps these fields in the page's address: at once, unless it has only just changed. */
export function useAddress(fields: Params): void {
  const { change } = useParams();
  const writtenAt = useRef(Number.NEGATIVE_INFINITY);
  const write = useEffectEvent(() => {
    writtenAt.current = performance.now();
    change(fields);
  });
  const search = searchOf(fields);
  const written = useRef<string>(undefined);
  useEffect(() => {
    const isFirst = written.current === undefined;
    written.current = search;
    if (isFirst) return;
    const timer = setTimeout(() => write(), writtenAt.current + LEAST_GAP_MS - performance.now());
    return () => clearTimeout(timer);
  }, [search]);
}
