import { expect, test } from 'vitest';
import { seededRandom } from '../../bench/random.ts';
import { noveltyOfCut, twoSidedP } from './statistics.ts';

test('a cut beside a like one adds little, and a first one adds all', () => {
  expect([noveltyOfCut(0.5, 0.5), noveltyOfCut(0, 0.5)]).toEqual([expect.closeTo(0, 2), expect.closeTo(1, 2)]);
  expect(noveltyOfCut(Number.NaN, Number.NaN)).toBeCloseTo(1, 2);
});

test('nine cuts of pure noise raise no more alarms than their novelties count', () => {
  const [random, runs, z] = [seededRandom(1), 80_000, 3];
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const shares = Array.from({ length: 9 }, (_, cut) => (cut + 1) / 10);
  const [bars, sums] = [shares.map((share) => z * Math.sqrt(share * (1 - share))), new Float64Array(10)];
  let alarms = 0;
  for (let run = 0; run < runs; run++) {
    for (let part = 0, sum = 0; part < 10; part++) {
      sum += normal() / Math.sqrt(10);
      sums[part] = sum;
    }
    if (shares.some((share, cut) => sums[cut] - share * sums[9] > bars[cut])) alarms++;
  }
  const counted = shares.reduce((all, share, cut) => all + noveltyOfCut(shares[cut - 1] ?? 0, share), 0);
  expect(counted).toBeLessThan(8);
  expect(alarms / runs).toBeLessThan((counted * twoSidedP(z)) / 2);
});
