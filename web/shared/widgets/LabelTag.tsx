import { LABEL_RULES, type MoveLabel } from '../../../src/grading/labels.ts';
import { capitalise } from '../../../src/wording.ts';

/** Symbol and colour together, so that neither has to do the job alone. */
export function LabelTag({ label, short }: { label: MoveLabel; short?: boolean }) {
  if (label === 'none') return null;
  return (
    <span className={`label ${label}`} title={capitalise(label)}>
      <b aria-hidden="true">{LABEL_RULES[label].symbol}</b>{' '}
      <span className={short ? 'unseen' : undefined}>{capitalise(label)}</span>
    </span>
  );
}
