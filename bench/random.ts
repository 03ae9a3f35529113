import { createHash } from 'node:crypto';

/** Uniform numbers from 0 up to 1, the same for the same seed: SHA-512 in counter mode. */
export function seededRandom(seed: number): () => number {
  let [block, offset, counter] = [Buffer.alloc(0), 0, 0];
  return () => {
    if (offset === block.length) [block, offset] = [createHash('sha512').update(`${seed}/${counter++}`).digest(), 0];
    offset += 4;
    return block.readUInt32LE(offset - 4) / 2 ** 32;
  };
}

export const shuffled = <Item>(items: readonly Item[], random: () => number): Item[] =>
  items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
