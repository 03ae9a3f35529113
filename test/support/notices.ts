// Every notice of the catalogue, filled in with fields that could be real.
import { WEB_NEXT_STEPS } from '../../src/api/failure.ts';
import { CLI_NEXT_STEPS } from '../../src/node/cli/next-steps.ts';
import { BACKUP_NOTICES } from '../../src/notices/backup.ts';
import { LESSON_NOTICES } from '../../src/notices/lessons.ts';
import { CATALOGUE, sayWith } from '../../src/notices/notice.ts';
import { READING_NOTICES } from '../../src/notices/reading.ts';
import { TEXT_NOTICES } from '../../src/notices/text.ts';

const GAME = { id: '65dc6ea03118fbb0', white: 'Ann', black: 'Ben' };
const READING = { encoding: 'windows-1250', text: 'Dvořák' };

const FIELDS = {
  ...GAME,
  ...READING,
  ...{ target: 1200, rating: 1350 },
  ...{
    games: 1200,
    all: 1500,
    analysed: 1100,
    failed: 2,
    waiting: 3,
    errors: 40,
    others: 2,
    engines: 2,
    months: 2,
    parts: 2,
  },
  ...{ most: 64, least: 10, limit: 4000, length: 70, chapters: 66, megabytes: 500, bytes: 2e9, ratio: 200 },
  ...{ line: 12, utf8Line: 3, number: 14, port: 7296, status: 503, seconds: 60, format: 9, newest: 8, gap: 250 },
  ...{ asked: 1500, searched: 900_000, decided: 300, moves: 4000, retryInSeconds: undefined, isOnOneScale: true },
  ...{ name: 'Ann', other: 'Ben', owner: 'Ben', whose: 'Your', user: 'ann_b', account: 'ann_b (Chess.com)' },
  ...{ path: '/home/ann/chess', pattern: '*.pgn', detail: 'DETAIL', cause: 'It failed.', field: 'question' },
  ...{ engine: 'Toga II', program: 'toga2', evaluator: 'Stockfish 19', has: 'Toga II', needs: 'Stockfish 19' },
  ...{ site: 'Lichess', url: 'https://lichess.org/abcd1234', address: 'redis://host', home: 'http://127.0.0.1:7296' },
  ...{ move: '2.Ke3', after: '1.e4 e5', fault: 'illegal', fen: '8/8/8/8/8/8/8/8 w', variant: 'Atomic' },
  ...{ result: '0-1', tagged: '0-1', written: '1-0', board: 'checkmate', color: 'black', speed: 'blitz' },
  ...{ day: '2025-03-31', month: '2025-02', date: '01/02/24', control: '10+0', doubt: 'unitUnknown' },
  language: 'German',
  bounds: 'Games before 1 March 2025 are not fetched.',
  faults: ['workers: too small'],
  filter: undefined,
  efforts: ['quick', 'deep'],
  ids: [GAME.id],
  missed: ['2025-01', '2025-02'],
  first: { code: 'gameDamaged', ...GAME },
  readings: [READING, { encoding: 'windows-1252', text: 'Dvoøák' }],
  suggestions: [
    { name: 'Anna', games: 12 },
    { name: 'Anne', games: 1 },
  ],
};

/** Each is tried on every notice, and shown where it changes the words. */
const VARIANTS = [
  {},
  { games: 1, waiting: 1, others: 1, engines: 1, months: 1, missed: ['2025-01'], parts: 1, decided: 1 },
  { games: 1200, all: 1200, others: 0, failed: 0, gap: -250, isOnOneScale: false, retryInSeconds: 20, after: '' },
  { first: { code: 'analysisUnreadable', id: GAME.id } },
  { filter: { label: 'Number of recent games', value: '0', wanted: 'Give a whole number of 1 or more' } },
  ...['malformed', 'ambiguous', 'null'].map((fault) => ({ fault })),
  ...['notUnderstood', 'takenAsMinutes', 'readingsDisagree'].map((doubt) => ({ doubt })),
];

const each = (codes, fields) => Object.fromEntries(codes.map((code) => [code, fields]));

/** Where a field means something else than it usually does. */
const OWN_FIELDS = {
  ...each(Object.keys({ ...READING_NOTICES, ...TEXT_NOTICES }), { name: 'games.pgn' }),
  ...each(Object.keys(BACKUP_NOTICES), { name: 'backup.sqlite' }),
  ...each(Object.keys(LESSON_NOTICES), { name: 'Forks' }),
  ...each(['noSuchAim', 'noSuchGoal', 'goalAlreadySet'], { id: 'hanging' }),
  ...each(['notADay', 'notAccountName', 'notGameAddress', 'malformedTag'], { text: 'TEXT' }),
  ...each(['recordNotGame', 'textOutsideGames', 'unclosedComment'], { text: 'TEXT' }),
  repertoireFileFaulty: { name: 'study.pgn' },
  ...each(['badMovesLeftOut', 'secondChoices'], { moves: ['2.Qh5', '4.Nxe5'] }),
  oneOpening: { name: 'Scotch Game' },
  oneResult: { result: 'loss' },
  unusableFenTag: { fault: 'FAULT' },
};

function noticeWith(code, variant) {
  const get = (fields, name) => {
    if (!(name in fields)) throw new Error(`Give the field "${name}" of ${code} a value in test/support/notices.ts`);
    return fields[name];
  };
  return new Proxy({ ...FIELDS, ...variant, ...OWN_FIELDS[code], code }, { get });
}

function formsOf(code) {
  const notices = VARIANTS.map((variant) => noticeWith(code, variant));
  const onFace = (face, steps) => (steps[code] ? notices.map((notice) => `${face}: ${steps[code](notice)}`) : []);
  return [
    ...notices.map(sayWith({})),
    ...onFace('In a terminal', CLI_NEXT_STEPS),
    ...onFace('On a page', WEB_NEXT_STEPS),
  ];
}

/** By code. */
export const everyNotice = () =>
  Object.keys(CATALOGUE)
    .sort()
    .map((code) => [code, formsOf(code)]);
