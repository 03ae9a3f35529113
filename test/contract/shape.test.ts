import { expect, test } from 'vitest';
import { csvShapeOf } from './csv.ts';
import { blindSpots, breaches, shapeOf } from './shape.ts';
import { makeShapes, parseShapes } from './shape-file.ts';

const FIRST = { san: 'f3', loss: 60, best: 'e4' };
const LAST = { san: 'g4', loss: 900, best: null };
const reviewWith = (...moves) => shapeOf([{ games: [{ moves }] }]);
const RELEASED = reviewWith(FIRST, LAST);
const MOVE = 'games[].moves[]';

test.each([
  ['a removed field', [{ san: 'f3', best: 'e4' }], `${MOVE}.loss is gone`],
  ['a field removed from some', [FIRST, { san: 'g4', best: null }], `${MOVE}.loss was number, and is absent | number`],
  ['a changed type', [{ ...FIRST, loss: '60' }], `${MOVE}.loss was number, and is string`],
  ['a new null', [FIRST, { ...LAST, san: null }], `${MOVE}.san was string, and is null | string`],
  ['a field that is only ever null', [LAST], `${MOVE}.best was null | string, and is null`],
])('%s is a breach', (_, moves, breach) => {
  expect(breaches(RELEASED, reviewWith(...moves))).toEqual([breach]);
});

test('an emptied list is a breach', () => {
  expect(breaches(RELEASED, reviewWith())).toContain(`${MOVE} is gone`);
});

test('an added field is no breach, nor is a null that no longer comes', () => {
  expect(breaches(RELEASED, reviewWith({ ...FIRST, cause: { code: 1 } }, LAST))).toEqual([]);
  expect(breaches(RELEASED, reviewWith(FIRST))).toEqual([]);
});

test('a CSV column may be added at the end, and nowhere else', () => {
  const breachesOf = (text) => breaches(csvShapeOf('name,loss\n"Tal, M",60\n'), csvShapeOf(text));
  expect(breachesOf('name,loss,cause\nTal,60,pin\n')).toEqual([]);
  expect(breachesOf('name,cause,loss\nTal,pin,60\n')).toEqual(['2.loss is gone']);
  expect(breachesOf('name,loss\nTal,60cp\n')).toEqual(['2.loss was number, and is string']);
});

test('samples that show nothing of a field are noticed', () => {
  expect(blindSpots(shapeOf([{ marks: [], best: null, line: ['e4'] }]))).toEqual(['marks', 'best']);
});

test('shapes are read as they were written', () => {
  const shapes = new Map([
    ['review', RELEASED],
    ['counts', shapeOf([{ white: 1, black: 2, both: { white: 1, black: 2 } }])],
  ]);
  expect(parseShapes(makeShapes(shapes))).toEqual(shapes);
});
