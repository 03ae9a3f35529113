import { useEffect, useEffectEvent } from 'react';
import { figure } from '../../../src/wording.ts';
import { useParams } from '../../shell/params.ts';

export const offsetIn = ({ offset }: Record<string, string | undefined>): number =>
  Math.max(0, Math.floor(Number(offset)) || 0);

interface Props {
  label: string;
  size: number;
  total: number;
  /** The total is that of the last request, and not yet of this one. */
  isStale: boolean;
}

export function Pager({ label, size, total, isStale }: Props) {
  const { params, change } = useParams();
  const offset = offsetIn(params);
  const isPastEnd = !isStale && offset > 0 && offset >= total;
  const turnToLast = useEffectEvent(() =>
    change({ offset: Math.max(0, Math.ceil(total / size) - 1) * size || undefined }),
  );
  useEffect(() => {
    if (isPastEnd) turnToLast();
  }, [isPastEnd]);
  if (total <= size && offset === 0) return null;
  const turnTo = (start: number) => {
    change({ offset: start > 0 ? start : undefined });
    scrollTo(0, 0);
  };
  return (
    <nav className="row spread" aria-label={label}>
      <button type="button" disabled={offset === 0} onClick={() => turnTo(Math.min(offset, total) - size)}>
        Previous
      </button>
      <span className="quiet">
        {offset < total && `${figure(offset + 1)} to ${figure(Math.min(total, offset + size))} of ${figure(total)}`}
      </span>
      <button type="button" disabled={offset + size >= total} onClick={() => turnTo(offset + size)}>
        Next
      </button>
    </nav>
  );
}
