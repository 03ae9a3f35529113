import { Icon } from './Icon.tsx';

/** How far something that can be finished has got, at the end of a row. */
export function Tally({ done, of }: { done: number; of: number }) {
  if (done >= of)
    return (
      <span className="tally done">
        <Icon name="tick" /> Done
      </span>
    );
  return (
    <span className="tally">
      {done} of {of}
      <span className="track">
        <i style={{ width: `${(100 * done) / of}%` }} />
      </span>
    </span>
  );
}
