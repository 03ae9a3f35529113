import type { Outcome } from '../../src/training/attempt.ts';

export const OUTCOME_WORDS: Record<Outcome, string> = {
  right: 'Solved',
  hinted: 'Solved with a hint',
  wrong: 'Missed',
  skipped: 'Skipped',
};

export function FinishLine({
  index,
  length,
  outcomes,
}: {
  index: number;
  length: number;
  outcomes: readonly (Outcome | null)[];
}) {
  const places = Array.from({ length }, (_, place) => place);
  return (
    <div className="finish-line">
      <span className="marks" aria-hidden="true">
        {places.map((place) => (
          <i key={place} className={outcomes[place] ?? (place === index ? 'current' : undefined)} />
        ))}
      </span>
      <span className="quiet">
        {index + 1} of {length}
      </span>
    </div>
  );
}
