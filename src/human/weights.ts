// The file that `trainer/network.py` writes: its matrices in order, and then their SHA-256.

import { sha256 } from '@noble/hashes/sha2.js';
import { Problem } from '../problem.ts';
import { ROW_COUNTS } from './features.ts';

/** A row for each input. A layer that has a bias keeps it as its last row. */
export interface Matrix {
  rows: number;
  width: number;
  values: Float32Array;
}

const CHECKSUM_BYTES = 32;

/** A matrix is its two sizes, a scale for each row, and a signed byte for each weight. */
function* matricesIn(bytes: Uint8Array): Generator<Matrix, undefined> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let start = 0; start < bytes.length; ) {
    const [rows, width] = [view.getUint16(start, true), view.getUint16(start + 2, true)];
    const [values, steps] = [new Float32Array(rows * width), start + 4 + 4 * rows];
    for (let row = 0; row < rows; row++) {
      const scale = view.getFloat32(start + 4 + 4 * row, true);
      for (let index = row * width; index < (row + 1) * width; index++)
        values[index] = scale * view.getInt8(steps + index);
    }
    yield { rows, width, values };
    start = steps + values.length;
  }
}

const unusable = (detail: string) => new Problem({ code: 'modelUnusable', detail });

export function parseWeights(bytes: Uint8Array) {
  const body = bytes.subarray(0, -CHECKSUM_BYTES);
  if (sha256(body).join() !== bytes.subarray(-CHECKSUM_BYTES).join()) throw unusable('its file is damaged');
  const matrices = matricesIn(body);
  const next = (rows?: number): Matrix => {
    const { value } = matrices.next();
    if (!value || value.rows !== (rows ?? value.rows)) throw unusable('its file belongs to another version');
    return value;
  };
  return {
    board: next(ROW_COUNTS.board),
    context: next(),
    move: next(ROW_COUNTS.move),
    squares: next(),
    narrow: next(),
    firstLook: next(),
    rivals: next(),
    secondLook: next(),
    appeal: next(),
    score: next(ROW_COUNTS.score),
    judge: next(),
    verdict: next(),
  };
}

export type Weights = ReturnType<typeof parseWeights>;
