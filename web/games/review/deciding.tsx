import type { Review } from '../../../src/explain/review.ts';

/** How many moves are played once the deciding moment has happened. */
export function decidingPly({ story }: Review): number | undefined {
  const moment = story.moments.find(({ deciding }) => deciding);
  return moment && moment.ply + 1;
}

export const DecidingMark = () => (
  <span className="deciding-mark" role="img" aria-label="Deciding moment" title="Deciding moment" />
);

export const DecidingChip = () => (
  <span className="chip deciding">
    Deciding<span className="wide-only"> moment</span>
  </span>
);
