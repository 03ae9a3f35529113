import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import { blindSpots, breaches, type Shape, shapeOf } from './shape.ts';
import { makeShapes, parseShapes } from './shape-file.ts';

const IS_RECORDING = process.env.PAWNPRINT_RECORD_CONTRACT === '1';

/** Released types that the samples do not show. Without them, a new kind of finding would pass for a change. */
const ALSO_ALLOWED: [RegExp, string][] = [
  [/(?:findings|strengths)\[\]\.(?:color|split)$/, 'null'],
  [/(?:findings|strengths)\[\]\.value$/, 'number'],
  [/repeats\[\]\.(?:opening|gambit|best|bestUci)$/, 'null'],
];

function grown(promised: Shape, now: Shape): Shape {
  const shape = new Map([...now, ...promised]);
  for (const [path, types] of shape) {
    for (const [where, type] of ALSO_ALLOWED) if (where.test(path)) types.add(type);
  }
  return shape;
}

/** Checks against `released/FACE.txt`. Recording checks too, so that it can only add to the promise. */
export function released(face: string) {
  const file = new URL(`released/${face}.txt`, import.meta.url);
  const shapes = parseShapes(existsSync(file) ? readFileSync(file, 'utf8') : '');

  function expectShapeKept(name: string, now: Shape): void {
    if (!shapes.has(name) && !IS_RECORDING) throw new Error(`Record "${name}" with \`npm run contract:record\`.`);
    const promised = shapes.get(name) ?? new Map();
    expect(breaches(promised, now), name).toEqual([]);
    if (!IS_RECORDING) return;
    const unseen = blindSpots(now);
    if (unseen.length > 0) console.warn(`${name}: no sample fills ${unseen.join(', ')}, so only the name is held.`);
    writeFileSync(file, makeShapes(shapes.set(name, grown(promised, now))));
  }

  const expectKept = (name: string, ...samples: unknown[]) => expectShapeKept(name, shapeOf(samples));
  return { names: [...shapes.keys()], isRecording: IS_RECORDING, expectKept, expectShapeKept };
}
