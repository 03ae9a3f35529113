import { afterAll, expect, test } from 'vitest';
import { dataPath } from '../../bench/data.ts';
import { seededRandom } from '../../bench/random.ts';
import { randomPosition, syzygyResult } from '../../bench/syzygy.ts';
import { afterMove, fenOf, moveOf } from '../../src/chess/position.ts';
import { rankOf, seenBy } from '../../src/chess/score.ts';
import { Engine } from '../../src/engine/engine.ts';
import { sharedEngine } from '../support/engine.ts';

const engine = await Engine.start(sharedEngine);
afterAll(() => engine.stop());

test.each(['KPk', 'Kkp', 'KRk', 'Kkq'])('%s has the results of Syzygy, late in the fifty moves too', async (men) => {
  const [random, folder, seen] = [seededRandom(1), dataPath('syzygy'), new Set()];
  for (let index = 0; index < 100; index++) {
    const position = randomPosition(men, random, index % 2 === 0 ? 0 : 75 + Math.floor(random() * 24));
    const fen = fenOf(position);
    const [{ score, line }] = await engine.search({ fen, moves: [], position, limit: { nodes: 1 } });
    const result = Math.sign(rankOf(seenBy(position.turn, score)));
    const after = 0 - syzygyResult(folder, afterMove(position, moveOf(line[0])));
    expect([result, result], fen).toEqual([syzygyResult(folder, position), after]);
    seen.add(result);
  }
  expect(seen.size).toBe(3);
});
