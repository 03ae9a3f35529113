import type { Person } from '../../../src/explain/person.ts';
import type { ShownMove } from '../../../src/history/moments.ts';
import { Reason, useChecking } from '../../shared/coaching/Checked.tsx';

/** A repeated move comes without its reason, so that is asked for even if the move has been checked. */
export function WhyWrong({ move, person }: { move: ShownMove; person: Person }) {
  const { ref, state, advice } = useChecking([{ ...move, isChecked: false }], person.isReader ? move.color : null);
  return (
    <p ref={ref} className="why-wrong">
      <Reason state={state}>{advice[0]?.why ?? ''}</Reason>
    </p>
  );
}
