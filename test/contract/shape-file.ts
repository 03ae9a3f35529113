// The text form of shapes: a heading for each output, then `path: type`, with siblings of one type in braces.
import { listTypes, type Shape } from './shape.ts';

const HEADER = '# Released, and so kept. `npm run contract:record` adds to this file; nothing is ever taken out.\n';
const NAMES_A_LINE = 7;

function linesOf(shape: Shape): string[] {
  const groups: { parent: string; types: string; names: string[] }[] = [];
  for (const [path, seen] of shape) {
    const parent = path.slice(0, path.lastIndexOf('.') + 1);
    const [name, types] = [path.slice(parent.length), listTypes(seen)];
    const group = groups.find(
      (each) => each.parent === parent && each.types === types && each.names.length < NAMES_A_LINE,
    );
    if (group) group.names.push(name);
    else groups.push({ parent, types, names: [name] });
  }
  return groups.map(
    ({ parent, types, names }) => `  ${parent}${names.length > 1 ? `{${names.join(', ')}}` : names[0]}: ${types}\n`,
  );
}

export const makeShapes = (shapes: Map<string, Shape>): string =>
  [
    HEADER,
    ...[...shapes].sort(([a], [b]) => (a < b ? -1 : 1)).map(([name, shape]) => `${name}\n${linesOf(shape).join('')}`),
  ].join('\n');

function parseLine(line: string): [string, Set<string>][] {
  const [, parent, names, types] = /^ {2}([^{]*?)(?:\{(.+)\})?: (.+)$/.exec(line) ?? [];
  if (!types) throw new Error(`Not a line of a shape: ${line}`);
  return (names ?? '').split(', ').map((name) => [parent + name, new Set(types.split(' | '))]);
}

export function parseShapes(text: string): Map<string, Shape> {
  const [_header, ...sections] = text.trimEnd().split(/\r?\n\r?\n/);
  return new Map(
    sections.map((section) => {
      const [name = '', ...lines] = section.split(/\r?\n/);
      return [name, new Map(lines.flatMap(parseLine))];
    }),
  );
}
