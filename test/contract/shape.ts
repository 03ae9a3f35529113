/** What was seen at each path, such as `games[].accuracy.white` → `null`, `number`. */
export type Shape = Map<string, Set<string>>;

const WHOLE = '$';
/** These say that a value may be missing. A release may stop doing so, and they prove nothing about the value. */
const GAPS = ['null', 'absent'];

export function addTo(shape: Shape, path: string, type: string): void {
  shape.set(path, (shape.get(path) ?? new Set()).add(type));
}

function typeOf(value: unknown): string {
  if (value === undefined) return 'absent';
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

/** The shape of several samples of one output together. A field that only some objects have is also `absent`. */
export function shapeOf(samples: readonly unknown[], path = WHOLE, shape: Shape = new Map()): Shape {
  for (const sample of samples) addTo(shape, path, typeOf(sample));
  const items = samples.filter(Array.isArray).flat();
  if (items.length > 0) shapeOf(items, `${path}[]`, shape);
  const objects = samples.filter((sample) => typeOf(sample) === 'object') as Record<string, unknown>[];
  for (const key of new Set(objects.flatMap(Object.keys))) {
    const fields = objects.map((object) => object[key]);
    shapeOf(fields, path === WHOLE ? key : `${path}.${key}`, shape);
  }
  return shape;
}

export const listTypes = (types: Iterable<string>): string => [...types].sort().join(' | ');

const hasValue = (types: Set<string>): boolean => [...types].some((type) => !GAPS.includes(type));

/** Every way in which `now` would break a program written for `released`. An addition is none. */
export function breaches(released: Shape, now: Shape): string[] {
  return [...released].flatMap(([path, promised]) => {
    const seen = now.get(path);
    if (!seen) return [`${path} is gone`];
    if (!hasValue(promised)) return [];
    const isKept = hasValue(seen) && [...seen].every((type) => promised.has(type));
    return isKept ? [] : [`${path} was ${listTypes(promised)}, and is ${listTypes(seen)}`];
  });
}

/** Where the samples show too little to pin: lists that are always empty, and fields that never have a value. */
export function blindSpots(shape: Shape): string[] {
  return [...shape]
    .filter(([path, types]) => !hasValue(types) || (types.has('array') && !shape.has(`${path}[]`)))
    .map(([path]) => path);
}
