// Whether later games differ from earlier ones, like with like.

export interface Observation {
  /** Only games with the same kind are compared. */
  kind: string;
  count: number;
  /** The moves, or the one game, that it is counted in. */
  exposure: number;
}

export interface Change {
  /** Standard errors by which the later games have more. */
  z: number;
  /** The later rate over the earlier one. */
  ratio: number;
  /** Games that have some of their own kind on the other side. */
  comparable: { before: number; after: number };
  /** In those earlier games: the mean count, and how many times that its variance is. */
  perGame: number;
  dispersion: number;
}

const total = (games: readonly Observation[], field: 'count' | 'exposure'): number =>
  games.reduce((sum, game) => sum + game[field], 0);

/** By the likelihood ratio, which unlike a plain difference is as fair to a fall as to a rise when cases are few. */
function standardErrors({
  all,
  observed,
  expected,
  variance,
}: Record<'all' | 'observed' | 'expected' | 'variance', number>): number {
  if (variance === 0) return 0;
  const term = (seen: number, due: number) => (seen === 0 ? 0 : 2 * seen * Math.log(seen / due));
  const deviance = Math.max(0, term(observed, expected) + term(all - observed, all - expected));
  const dispersion = variance / (expected * (1 - expected / all));
  return Math.sign(observed - expected) * Math.sqrt(deviance / dispersion);
}

/** The variance is that of dealing each kind's games to the two sides at random, so errors may cluster as they like. */
export function changeBetween(before: readonly Observation[], after: readonly Observation[]): Change {
  const comparable = { before: 0, after: 0 };
  const sums = { all: 0, observed: 0, expected: 0, variance: 0, later: 0, earlier: 0 };
  for (const kind of new Set(after.map((game) => game.kind))) {
    const ofKind = (games: readonly Observation[]) => games.filter((game) => game.kind === kind && game.exposure > 0);
    const [old, fresh] = [ofKind(before), ofKind(after)];
    if (old.length === 0 || fresh.length === 0) continue;
    const both = [...old, ...fresh];
    const exposure = total(both, 'exposure');
    const rate = total(both, 'count') / exposure;
    const squares = both.reduce((sum, game) => sum + (game.count - rate * game.exposure) ** 2, 0);
    sums.all += total(both, 'count');
    sums.observed += total(fresh, 'count');
    sums.expected += rate * total(fresh, 'exposure');
    sums.variance += (squares * old.length * fresh.length) / (both.length * (both.length - 1));
    // Mantel and Haenszel's ratio of rates.
    sums.later += (total(fresh, 'count') * total(old, 'exposure')) / exposure;
    sums.earlier += (total(old, 'count') * total(fresh, 'exposure')) / exposure;
    comparable.before += old.length;
    comparable.after += fresh.length;
  }
  const perGame = total(before, 'count') / (before.length || 1);
  const rate = total(before, 'count') / (total(before, 'exposure') || 1);
  const squares = before.reduce((sum, game) => sum + (game.count - rate * game.exposure) ** 2, 0);
  return {
    z: standardErrors(sums),
    ratio: sums.later === sums.earlier ? 1 : sums.later / sums.earlier,
    comparable,
    perGame,
    dispersion: squares / total(before, 'count') || 1,
  };
}
