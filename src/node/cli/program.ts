import { COLORS } from 'chessops/types';
import { Argument, Command, Option } from 'commander';
import { SITES } from '../../chess/site.ts';
import { DATE } from '../../choices/filters.ts';
import { GAME_FORMATS } from '../../choices/formats.ts';
import { LABELS } from '../../grading/labels.ts';
import { VERSION } from '../version.ts';
import { COMPUTERS_OPTIONS, FILTER_OPTIONS } from './filters.ts';
import {
  ANALYSIS_OPTIONS,
  checkOption,
  define,
  ENGINE_OPTIONS,
  OUTPUT_OPTION,
  parserFor,
  READING_OPTIONS,
  REASONS_OPTION,
  SCALE_OPTION,
  SETTLE_OPTION,
  whole,
} from './options.ts';
import { warn } from './terminal.ts';
import { addDuplicates, addPlayers } from './tidying.ts';

const EXAMPLES = `
Examples:
  pawnprint                                      open the web app
  pawnprint profile games.pgn --effort quick     import, analyse and show what sets you apart
  pawnprint patterns                             what loses you games, and where your errors gather
  pawnprint goals                                what to work on, and how it is going
  pawnprint review game.pgn                      grade and explain one game
  pawnprint sync lichess NAME                    fetch a player's games`;

/** For a command that may first import and analyse the games that it tells of. */
const TELLING_OPTIONS = [
  ...ANALYSIS_OPTIONS,
  ...READING_OPTIONS,
  REASONS_OPTION,
  SETTLE_OPTION,
  SCALE_OPTION,
  ...FILTER_OPTIONS,
];

function addMainJob(program: Command): void {
  define(program.command('serve', { isDefault: true }).allowExcessArguments(), {
    summary: 'open the web app, on 127.0.0.1 (the default)',
    options: [
      new Option('--port <n>', 'the port (default: 7296, or the next free one)').argParser(whole(0, 65_535)),
      new Option('--no-open', 'do not open the browser'),
      new Option('--sample', 'if the library is empty, analyse the generated sample and print what it shows'),
      ...ENGINE_OPTIONS.slice(1),
    ],
    examples: ['serve --port 8080 --no-open'],
    load: () => import('./commands/serve.ts'),
  });
  define(program.command('review').argument('<file...>', 'PGN files, or - for standard input'), {
    summary: 'grade and explain games, and print them; nothing is stored',
    options: [
      new Option('--format <format>', 'pgn annotates the games').choices(['text', 'pgn', 'json']).default('text'),
      new Option('--player <name>', "tell the games from this player's side"),
      ...ANALYSIS_OPTIONS,
      ...READING_OPTIONS,
      checkOption('all'),
      REASONS_OPTION,
      SCALE_OPTION,
    ],
    examples: ['review game.pgn --effort quick', 'review game.pgn --format pgn > annotated.pgn'],
    load: () => import('./commands/review.ts'),
  });
  define(
    program.command('import').argument('<path...>', 'files or folders: PGN, NDJSON or JSON, also in .gz, .zip or .zst'),
    {
      summary: 'add games to the library',
      options: READING_OPTIONS,
      examples: ['import games.pgn downloads/', 'import analysed.pgn --use-evals'],
      load: () => import('./commands/import.ts'),
    },
  );
  define(program.command('sync').addArgument(new Argument('[site]').choices(SITES)).argument('[user]'), {
    summary: 'fetch new games from Lichess or Chess.com; alone, for every known account',
    options: [
      new Option('--since <date>', 'nothing older than this; remembered for the account').argParser(parserFor(DATE)),
      new Option('--max <n>', 'stop after this many new games').argParser(whole(1)),
      new Option('--all', 'forget a remembered --since, and a limit set in the app'),
      new Option('--deleted', 'fetch the games that were deleted here too'),
      new Option('--player <name>', 'the player that the account belongs to'),
    ],
    examples: ['sync lichess NAME --since 2025', 'sync chesscom NAME --max 500', 'sync'],
    load: () => import('./commands/sync.ts'),
  });
  define(program.command('analyse').alias('analyze'), {
    summary: 'analyse the games that are waiting, newest first',
    options: [
      ...ANALYSIS_OPTIONS,
      new Option('--limit <n>', 'at most this many games').argParser(whole(1)),
      new Option('--redo', 'also games that only another engine, or a file, has scored'),
      new Option('--queue <url>', 'hand the games to workers through this Redis'),
      new Option('--wait <seconds>', 'with --queue: how long to go without a worker').argParser(whole(1)).default(60),
      REASONS_OPTION,
      SETTLE_OPTION,
      ...FILTER_OPTIONS,
    ],
    examples: ['analyse --effort quick', 'analyse --effort deep --last 50', 'analyse --queue redis://host:6379'],
    load: () => import('./commands/analyse.ts'),
  });
  define(program.command('games'), {
    summary: 'list the games in the library, newest first',
    options: [
      new Option('--limit <n>', 'at most this many').argParser(whole(1)),
      new Option('--list <id>', 'the games behind a count, by its `list` in JSON; give the same filters'),
      SCALE_OPTION,
      ...FILTER_OPTIONS,
    ],
    examples: ['games --last 20', 'games --opening sicilian --color black --json'],
    load: () => import('./commands/games.ts'),
  });
  define(program.command('patterns').argument('[path...]', 'games to import and analyse first'), {
    summary: 'show what costs a player games, what keeps coming back, and how that is changing',
    options: [new Option('--all', 'every cause, leak, opening and table'), ...TELLING_OPTIONS],
    examples: ['patterns games.pgn --effort quick', 'patterns --speed blitz --since 2025'],
    load: () => import('./commands/patterns.ts'),
  });
}

function addPlaces(program: Command): void {
  define(program.command('profile').argument('[path...]', 'games to import and analyse first'), {
    summary: "show a player's skills against their peers, in rating points, and what the next level does better",
    options: [
      new Option('--target <rating>', 'the next level (default: 200 higher)').argParser(whole(1)),
      new Option('--all', 'every part of each skill'),
      ...TELLING_OPTIONS,
    ],
    examples: ['profile games.pgn --effort quick', 'profile --speed blitz --target 1600'],
    load: () => import('./commands/profile.ts'),
  });
  define(program.command('grades'), {
    summary: 'show one grade by opening, colour and move number, beside the opponents',
    options: [
      new Option('--grade <grade>', 'which; error is the last three together')
        .choices([...LABELS, 'error'])
        .default('blunder'),
      new Option('--all', 'every opening, and phases and speeds'),
      SCALE_OPTION,
      ...FILTER_OPTIONS,
    ],
    examples: ['grades', 'grades --grade best --speed blitz --all'],
    load: () => import('./commands/grades.ts'),
  });
  define(program.command('openings').argument('[move...]', 'the same as --moves'), {
    summary: "show one position of a player's opening tree, and their opening leaks; it needs no analysis",
    options: [
      new Option('--moves <moves>', 'the way to it, as in "e4 e5 Nf3"').default('', 'the start'),
      new Option('--format <format>', 'pgn writes the tree from there').choices(['text', 'pgn']).default('text'),
      OUTPUT_OPTION,
      REASONS_OPTION,
      SCALE_OPTION,
      ...FILTER_OPTIONS,
    ],
    examples: ['openings --color white --moves "e4 e5 Nf3"', 'openings --color black --format pgn -o black.pgn'],
    load: () => import('./commands/openings.ts'),
  });
}

function addRepertoire(program: Command): void {
  const repertoire = program.command('repertoire').description('show, make, import and export opening repertoires');
  const load = () => import('./commands/repertoire.ts');
  const options = [
    new Option('--no-reasons', 'do not ask the engine for answers to the gaps'),
    SCALE_OPTION,
    ...FILTER_OPTIONS,
  ];
  const whose = new Option('--player <name>', 'whose repertoire');
  const color = () => new Option('--color <color>', 'the side that it is for').choices(COLORS);
  define(repertoire.command('show', { isDefault: true }), {
    summary: 'show the repertoire, its gaps, and where games left it (the default)',
    options,
    examples: ['repertoire', 'repertoire --color black --last 50 --json'],
    load,
  });
  define(repertoire.command('propose'), {
    summary: "add the player's usual moves from their newest games; no move that is there is replaced",
    options,
    examples: ['repertoire propose', 'repertoire propose --color white --speed rapid'],
    load,
  });
  define(repertoire.command('import').argument('<file...>', 'PGN with variations, or - for standard input'), {
    summary: 'add the lines and comments of PGN files, such as a Lichess study; a faulty file changes nothing',
    options: [
      color().makeOptionMandatory(),
      whose,
      new Option('--replace', 'empty the repertoire first'),
      ...READING_OPTIONS.slice(1),
    ],
    examples: ['repertoire import study.pgn --color white'],
    load,
  });
  define(repertoire.command('export'), {
    summary: 'write it as PGN with variations, one game for each colour',
    options: [color(), whose, OUTPUT_OPTION],
    examples: ['repertoire export --color white -o white.pgn'],
    load,
  });
}

function addGoals(program: Command): void {
  const goals = program.command('goals').description('list goals and how each is going, and edit them');
  const load = () => import('./commands/goals.ts');
  const options = [new Option('--player <name>', 'whose goals'), ...COMPUTERS_OPTIONS, REASONS_OPTION, SCALE_OPTION];
  define(goals.command('list', { isDefault: true }), {
    summary: 'show the goals, and those proposed (the default)',
    options: [new Option('--all', 'also every skill, cause and habit that could be a goal'), ...options],
    examples: ['goals', 'goals --all --player NAME'],
    load,
  });
  define(goals.command('add').argument('[id...]', 'as `goals --all` and `patterns` show them'), {
    summary: 'take on goals; without an id, those proposed',
    options: [new Option('--on <day>', 'the day it was taken on (default: today)'), ...options],
    examples: ['goals add', 'goals add chances hanging', 'goals add kingSafety --on 2025-03-31'],
    load,
  });
  define(goals.command('remove').argument('<id...>'), {
    summary: 'give goals up, or close them',
    options,
    examples: ['goals remove hanging'],
    load,
  });
}

function addTraining(program: Command): void {
  define(program.command('practice'), {
    summary: 'show how practice has gone, by theme and in later games',
    options: [new Option('--player <name>', 'whose practice'), ...COMPUTERS_OPTIONS, SCALE_OPTION],
    examples: ['practice', 'practice --player NAME --json'],
    load: () => import('./commands/practice.ts'),
  });
  define(program.command('lessons').argument('[lesson]', "a lesson's number or name"), {
    summary: 'list lessons and starred positions, or write one lesson as homework or a Lichess study',
    options: [
      new Option('--format <format>', 'homework is HTML to print; study is PGN')
        .choices(['text', 'homework', 'study'])
        .default('text'),
      new Option('--part <n>', 'of a study: which 64 positions').argParser(whole(1)),
      OUTPUT_OPTION,
      ...ENGINE_OPTIONS.slice(1),
      SCALE_OPTION,
    ],
    examples: ['lessons', 'lessons Forks --format homework -o forks.html', 'lessons 2 --format study -o forks.pgn'],
    load: () => import('./commands/lessons.ts'),
  });
}

function addSharing(program: Command): void {
  define(program.command('export'), {
    summary: 'write games with their analysis as PGN, CSV or JSON',
    options: [
      new Option(
        '--format <format>',
        'csv has a row for each game, moves-csv for each move; study has positions to practise',
      )
        .choices([...GAME_FORMATS, 'study'])
        .default('pgn'),
      OUTPUT_OPTION,
      checkOption('none'),
      REASONS_OPTION,
      ...ENGINE_OPTIONS,
      SCALE_OPTION,
      ...FILTER_OPTIONS,
    ],
    examples: ['export > annotated.pgn', 'export --format moves-csv --last 100 -o moves.csv'],
    load: () => import('./commands/export.ts'),
  });
  define(program.command('report'), {
    summary: "write one player's causes, goals and findings as one HTML file",
    options: [
      new Option(
        '-o, --output <file>',
        'where to (default: a file named after the player, or standard output if redirected)',
      ),
      new Option('--against <name>', 'a page for preparing against that player; the filters choose among their games'),
      REASONS_OPTION,
      SCALE_OPTION,
      ...FILTER_OPTIONS,
    ],
    examples: ['report --player NAME -o report.html', 'report --against NAME'],
    load: () => import('./commands/report.ts'),
  });
}

function addBackup(program: Command): void {
  const load = () => import('./commands/backup.ts');
  define(program.command('backup').argument('<file>'), {
    summary: 'write the whole library as one file, which the app in a browser takes too',
    examples: ['backup pawnprint.sqlite'],
    load,
  });
  define(program.command('restore').argument('<file>'), {
    summary: "put a backup in the library's place; what was there is kept beside it",
    examples: ['restore pawnprint.sqlite'],
    load,
  });
}

function addMachines(program: Command): void {
  define(program.command('worker'), {
    summary: "analyse games for another machine's `analyse --queue`",
    options: [new Option('--queue <url>', 'the Redis to take games from').makeOptionMandatory(), ...ENGINE_OPTIONS],
    examples: ['worker --queue redis://host:6379'],
    load: () => import('./commands/worker.ts'),
  });
  define(program.command('doctor'), {
    summary: 'check the engine and the library',
    options: ENGINE_OPTIONS.slice(1),
    examples: ['doctor', 'doctor --engine stockfish'],
    load: () => import('./commands/doctor.ts'),
  });
}

export function makeProgram(): Command {
  const program = new Command('pawnprint')
    .description('Tells you what sets your chess apart, what to work on, and whether it is getting better.')
    .version(VERSION)
    .option('--data <dir>', "the library's folder (default: PAWNPRINT_DATA, or the system's data folder)")
    .option('--json', 'print one JSON document and nothing else')
    .helpCommand(true)
    .configureHelp({ showGlobalOptions: true })
    // A mistyped flag is echoed, and may hold a Redis password.
    .configureOutput({ outputError: (text) => warn(text.replace(/\/\/\S*@/g, '//').trimEnd()) })
    .showHelpAfterError('Add --help to see what the command takes.')
    .addHelpText('after', EXAMPLES)
    .exitOverride();
  addMainJob(program);
  addPlaces(program);
  addRepertoire(program);
  addGoals(program);
  addTraining(program);
  addSharing(program);
  addPlayers(program);
  addDuplicates(program);
  addBackup(program);
  addMachines(program);
  return program;
}
