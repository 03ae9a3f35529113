import type { Path } from './path.ts';

/** Finds a position in many paths. One native search of their keys is many times as fast as reading each path. */
export class PathIndex<Item extends { path: Path }> {
  readonly #items: readonly Item[];
  /** The low 32 bits of every key, path after path. */
  readonly #keys: Uint32Array;

  constructor(items: readonly Item[]) {
    this.#items = items;
    this.#keys = new Uint32Array(items.reduce((keys, { path }) => keys + path.length + 1, 0));
    let place = 0;
    for (const { path } of items)
      for (let ply = 0; ply <= path.length; ply++) this.#keys[place++] = path.shortPosition(ply);
  }

  /** Gives each item that reaches a position, in order, and the plies after which it first does. */
  forEachReaching(key: number, found: (item: Item, ply: number) => void): void {
    const [keys, short] = [this.#keys, key >>> 0];
    let [start, place] = [0, keys.indexOf(short)];
    for (const item of this.#items) {
      const end = start + item.path.length + 1;
      while (place >= 0 && place < end) {
        const isMatch = item.path.position(place - start) === key;
        if (isMatch) found(item, place - start);
        place = keys.indexOf(short, isMatch ? end : place + 1);
      }
      start = end;
    }
  }
}
