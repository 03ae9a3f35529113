import { useEffect, useEffectEvent, useRef } from 'react';
import { type Params, searchOf, useParams } from '../shell/params.ts';

/** Browsers refuse an address that changes on every repeat of a held key. */
const LEAST_GAP_MS = 300;

/** Keeps these fields in the page's address: at once, unless it has only just changed. */
export function useAddress(fields: Params): void {
  const { change } = useParams();
  const search = searchOf(fields);
  const written = useRef({ search, at: Number.NEGATIVE_INFINITY });
  const write = useEffectEvent(() => {
    written.current = { search, at: performance.now() };
    change(fields);
  });
  useEffect(() => {
    if (search === written.current.search) return;
    const wait = written.current.at + LEAST_GAP_MS - performance.now();
    if (wait <= 0) return write();
    const timer = setTimeout(() => write(), wait);
    return () => clearTimeout(timer);
  }, [search]);
}
