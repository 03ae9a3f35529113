/** For one move: its penalty by the reference, and by the recipe. */
export type PenaltyPair = [number, number];

const shareOf = <T>(items: readonly T[], test: (item: T) => boolean): number =>
  items.filter(test).length / items.length;

export const samePenalty = (pairs: readonly PenaltyPair[]): number => shareOf(pairs, ([a, b]) => a === b);

/** Cohen's kappa: agreement beyond what the two label frequencies would give by chance. */
export function kappa(pairs: readonly PenaltyPair[]): number {
  const chance = [...new Set(pairs.flat())].reduce(
    (sum, penalty) => sum + shareOf(pairs, ([a]) => a === penalty) * shareOf(pairs, ([, b]) => b === penalty),
    0,
  );
  return (samePenalty(pairs) - chance) / (1 - chance);
}

export function blunderF1(pairs: readonly PenaltyPair[]): number {
  const both = shareOf(pairs, ([a, b]) => a === 100 && b === 100);
  return (2 * both) / (shareOf(pairs, ([a]) => a === 100) + shareOf(pairs, ([, b]) => b === 100));
}
