import { useEffect, useEffectEvent, useRef } from 'react';
import { host } from '#host';
import type { Review } from '../../src/explain/review.ts';
import { searchOf, useParams } from '../shell/params.ts';
import { addressOf, type Place, placeFrom } from './place.ts';

/** Browsers refuse an address that changes on every repeat of a held key. */
const LEAST_GAP_MS = 300;

/** The browser's Back goes by key moments, and not by moves. */
const entryOf = (place: Place) => ({
  search: searchOf(addressOf(place)),
  stop: place.walk?.stage === 'finished' ? 'finish' : place.walk?.index,
});

/** Keeps the place in the page's address: at once, unless it has only just changed. */
export function useAddress(review: Review, place: Place, onReturn: (place: Place) => void): void {
  const { change } = useParams();
  const { search, stop } = entryOf(place);
  const written = useRef({ search, stop, at: Number.NEGATIVE_INFINITY });
  /** A place that is waiting its turn. Back must return to it, so it is written before the next key moment is. */
  const waiting = useRef<Place>(null);
  const hold = useEffectEvent(() => {
    waiting.current = place;
  });
  const write = useEffectEvent(() => {
    const replace = stop === written.current.stop;
    if (waiting.current && !replace) change(addressOf(waiting.current));
    waiting.current = null;
    written.current = { search, stop, at: performance.now() };
    change(addressOf(place), { replace });
  });
  useEffect(() => {
    if (search === written.current.search) {
      waiting.current = null;
      return;
    }
    const wait = written.current.at + LEAST_GAP_MS - performance.now();
    if (wait <= 0 || stop !== written.current.stop) return write();
    hold();
    const timer = setTimeout(() => write(), wait);
    return () => clearTimeout(timer);
  }, [search, stop]);

  const read = useEffectEvent(() => {
    const returned = placeFrom(Object.fromEntries(new URLSearchParams(host.here().search)), review);
    written.current = { ...written.current, ...entryOf(returned) };
    onReturn(returned);
  });
  useEffect(() => {
    const listener = () => read();
    addEventListener('popstate', listener);
    return () => removeEventListener('popstate', listener);
  }, []);
}
