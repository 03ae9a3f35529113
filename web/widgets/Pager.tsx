import { figure } from '../../src/wording.ts';
import { useParams } from '../shell/params.ts';

export const offsetIn = ({ offset }: Record<string, string | undefined>): number =>
  Math.max(0, Math.floor(Number(offset)) || 0);

export function Pager({ label, size, total }: { label: string; size: number; total: number }) {
  const { params, change } = useParams();
  const offset = offsetIn(params);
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
