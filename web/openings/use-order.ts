import { LABELS } from '../../src/grading/labels.ts';
import type { TreeMove } from '../../src/openings/step.ts';
import { useParams } from '../shell/params.ts';

/** Null where a move has no such value. Those come last in either direction. */
const VALUES = {
  move: ({ san }) => san,
  label: ({ label }) => (label && label !== 'none' ? LABELS.indexOf(label) : null),
  games: ({ games }) => games,
  score: ({ score }) => score,
  after: ({ afterOpening }) => afterOpening,
  last: ({ lastPlayed }) => lastPlayed,
} satisfies Record<string, (move: TreeMove) => string | number | null>;

export type MoveColumn = keyof typeof VALUES;

const isColumn = (name: string): name is MoveColumn => Object.hasOwn(VALUES, name);

export type Order = ReturnType<typeof useOrder>;

/** The table's order, kept in the address. Figures start from the highest. */
export function useOrder() {
  const { params, change } = useParams();
  const column = params.sort && isColumn(params.sort) ? params.sort : 'games';
  const isAscending = params.ascending === 'true';
  const compare = (first: TreeMove, second: TreeMove): number => {
    const [a, b] = [VALUES[column](first), VALUES[column](second)];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    const rise = typeof a === 'number' && typeof b === 'number' ? a - b : String(a).localeCompare(String(b), 'en');
    return isAscending ? rise : -rise;
  };
  return {
    column,
    isAscending,
    sorted: (moves: readonly TreeMove[]) => moves.toSorted(compare),
    sortBy(next: MoveColumn) {
      const rises = next === column ? !isAscending : next === 'move';
      change({ sort: next, ascending: rises ? 'true' : undefined });
    },
  };
}
