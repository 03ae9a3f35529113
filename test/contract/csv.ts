import { addTo, type Shape } from './shape.ts';

const cellsOf = (line: string): string[] =>
  [...`${line},`.matchAll(/("(?:[^"]|"")*"|[^,]*),/g)].map(([, cell = '']) => cell);

function typeOfCell(cell: string): string {
  if (cell === '') return 'null';
  if (cell === 'true' || cell === 'false') return 'boolean';
  return /^-?\d+(?:\.\d+)?$/.test(cell) ? 'number' : 'string';
}

/** A column's path is its place and its name, so a new column can only go at the end. An empty cell is `null`. */
export function csvShapeOf(text: string): Shape {
  const [header = [], ...rows] = text.trimEnd().split('\n').map(cellsOf);
  const shape: Shape = new Map();
  for (const row of rows) {
    for (const [index, cell] of row.entries()) addTo(shape, `${index + 1}.${header[index]}`, typeOfCell(cell));
  }
  return shape;
}
