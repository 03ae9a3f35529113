// Fails if an import points the wrong way. Biome looks for circles.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { globSync } from 'tinyglobby';

const CHESS = ['src/chess', 'src/grading', 'src/human', 'src/explain'];
const FIGURES = ['src/history', 'src/openings', 'src/patterns', 'src/coaching'];
const COACHING = [...CHESS, 'src/notices', ...FIGURES];
const PURE = [...COACHING, 'src/pgn', 'src/analysis', 'src/practice', 'src/choices'];
const FACE = [...PURE, 'src/sources', 'src/export', 'src/report', 'src/app'];
const HOST = [...FACE, 'src/store', 'src/engine', 'src/api'];
const PAGE = [...PURE, 'src/api/replies.ts', 'src/sources/encodings.ts', 'src/export/file-name.ts', 'web/*'];

/**
 * What the files of each folder may import, besides each other and the files at the top of `src`. The longest name that
 * fits a file counts. After "type" come those that only types may be taken from.
 */
const MAY_IMPORT = {
  src: ['src/notices'],
  'src/notices': [],
  'src/chess': [],
  'src/pgn': ['src/chess', 'src/notices'],
  'src/grading': ['src/chess'],
  'src/human': ['src/chess', 'src/grading', 'src/pgn/tags.ts'],
  'src/explain': ['src/chess', 'src/grading', 'src/human'],
  'src/analysis': CHESS,
  'src/history': CHESS,
  'src/openings': [...CHESS, 'src/history'],
  'src/patterns': [...CHESS, 'src/history', 'src/openings'],
  'src/coaching': COACHING,
  'src/practice': [...CHESS, ...FIGURES, 'src/analysis'],
  'src/choices': ['src/chess', 'src/grading', 'src/analysis'],
  'src/engine': ['src/chess', 'src/analysis'],
  'src/sources': ['src/chess', 'src/pgn', 'src/notices'],
  'src/store': [
    'src/chess',
    'src/choices',
    'src/notices',
    'src/pgn/tags.ts',
    'src/pgn/identity.ts',
    'src/openings/repertoire/repertoire.ts',
    ...['attempt', 'lesson', 'schedule', 'session', 'stored-card'].map((name) => `type src/practice/${name}.ts`),
    'type src/coaching/aims.ts',
  ],
  'src/export': [...CHESS, ...FIGURES, 'src/pgn'],
  'src/report': ['src/chess', 'src/explain/person.ts', ...FIGURES],
  'src/app': [...FACE, 'src/store', 'src/engine'],
  'src/api': FACE,
  'src/node': HOST,
  'src/node/cli': [...FACE, 'src/node'],
  'src/node/server': [...FACE, 'src/api', 'src/node'],
  'src/node/queue': [...FACE, 'src/node'],
  'src/index.ts': [...FACE, 'src/node'],
  'src/browser': HOST,
  web: PAGE,
  'web/hosts': ['web', 'src/browser', 'src/api/replies.ts'],
  'web/site': [...PAGE, 'src/browser'],
};

const isIn = (path, place) => path === place || path.startsWith(`${place}/`);
const placeOf = (path) =>
  Object.keys(MAY_IMPORT)
    .filter((place) => isIn(path, place))
    .sort((a, b) => b.length - a.length)[0];

function isAllowed(file, target, isType) {
  const [from, to] = [placeOf(file), placeOf(target)];
  if (from === to || (to === 'src' && posix.dirname(target) === 'src')) return true;
  return MAY_IMPORT[from].some(
    (entry) => isIn(target, isType ? entry.replace('type ', '') : entry) || (entry === 'web/*' && to === 'web'),
  );
}

const IMPORT = /^(?:import|export) (type )?(?:[^;]*? from )?'(\.[^']+)'|\bimport\('(\.[^']+)'\)/gm;

for (const file of globSync(['src/**/*.ts', 'web/**/*.{ts,tsx}', '!**/*.test.ts'])) {
  if (placeOf(file) === 'src' && posix.dirname(file) !== 'src') {
    console.error(`${file} is in a new folder. Say what it may import, in scripts/check-layers.js.`);
    process.exitCode = 1;
    continue;
  }
  for (const [, isType, named, loaded] of readFileSync(file, 'utf8').matchAll(IMPORT)) {
    const target = posix.join(posix.dirname(file), named ?? loaded);
    if (isAllowed(file, target, isType)) continue;
    console.error(`${file} may not import ${target}. Imports point one way: see docs/architecture.md.`);
    process.exitCode = 1;
  }
}
