import { FILTERS_OFF, useParams } from '../../shell/params.ts';
import { Empty } from './states.tsx';

/** `chosen` is what is on, in words. */
export function NoMatch({ chosen }: { chosen: readonly string[] }) {
  const { change } = useParams();
  return (
    <Empty
      title="No game matches"
      action={
        <button type="button" onClick={() => change({ ...FILTERS_OFF, search: undefined })}>
          Clear the filters
        </button>
      }
    >
      {chosen.join(' · ')}
    </Empty>
  );
}
