import type { CardOutcome } from '../../src/practice/card.ts';

export const OUTCOME_WORDS: Record<CardOutcome, string> = {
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
  outcomes: readonly (CardOutcome | null)[];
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
