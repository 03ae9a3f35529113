import { count } from '../../../src/wording.ts';
import { api, useRead } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { Empty } from '../widgets/states.tsx';

/** How many games under these filters are left out unasked. Undefined until that is known. */
export function useComputerGames(filters: Record<string, string | undefined>): number | undefined {
  const { data } = useRead(api.games, { query: { ...filters, computers: 'only', limit: '1' } }, !filters.computers);
  return filters.computers ? 0 : data?.total;
}

const CHOSEN: Partial<Record<string, string>> = {
  include: 'Games against computers are counted too.',
  only: 'Only games against computers are counted.',
};

/** Says whether games against computers count, and changes that. `isAll` if there are no others. */
export function ComputerGames({ leftOut, isAll = false }: { leftOut: number; isAll?: boolean }) {
  const { params, change } = useParams();
  const chosen = CHOSEN[params.computers ?? ''];
  if (!chosen && leftOut === 0) return null;
  const button = (
    <button type="button" onClick={() => change({ computers: chosen ? undefined : 'include' })}>
      {chosen ? 'Leave them out' : 'Count them'}
    </button>
  );
  if (isAll && !chosen)
    return (
      <Empty title="These games are all against computers" action={button}>
        Computers do not go wrong as people do, so such games count only if you ask.
      </Empty>
    );
  return (
    <p className="row quiet">
      {chosen ?? `The figures here leave out ${count(leftOut, 'game')} against computers.`} {button}
    </p>
  );
}
