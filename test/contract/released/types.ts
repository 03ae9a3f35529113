// The package's types as released, for tsc to check. Sets of names are `string` here, so that they may grow.
import type * as Now from '../../../dist/index.js';
import { analyseGames, findPatterns, gradeGame, type Problem, parseGames, readGames } from '../../../dist/index.js';

type ByColor<T> = { white: T; black: T };
type Color = 'white' | 'black';
type Score = { cp: number } | { mate: number };
type Interval = [number, number];
type WinDrawLoss = [number, number, number];
type Opening = { eco: string; name: string; family: string };
type Skipped = { file: string; line: number; reason: string };
type Label = 'best' | 'excellent' | 'inaccuracy' | 'mistake' | 'blunder';
type ByLabel = Partial<Record<Label, number>>;

interface Game {
  fen: string | null;
  moves: string[];
  result: string;
  white: string;
  black: string;
  tags: Record<string, string>;
  opening: Opening | null;
  bookPlies: number;
  clocks: (number | null)[] | null;
  evals: (Score | null)[] | null;
  text: string;
}

interface Evaluation {
  score: Score;
  line: string[];
  depth: number;
  nodes: number;
  wdl?: WinDrawLoss;
  runnerUp?: Score;
}

type Analysis = { evaluator: string; effort: string; positions: (Evaluation | null)[] };
type AnalysedGame = { game: Game; analysis: Analysis };
type GamesRead = { games: Game[]; skipped: Skipped[]; notes: Skipped[] };
type Scored = { fen: string; eval: Score | null; depth: number | null; wdl: WinDrawLoss | null };

interface ReviewedMove extends Scored {
  number: number;
  color: Color;
  san: string;
  uci: string;
  label: string;
  loss: number;
  decided: boolean;
  best: string | null;
  bestLine: string[];
  marks: string[];
  motifs: string[];
  missedMotifs: string[];
  explanation: { text: string; arrows: { from: string; to: string }[] } | null;
  clock: number | null;
}

interface Review {
  white: string;
  black: string;
  result: string;
  opening: Opening | null;
  evaluator: string;
  effort: string;
  scale: string;
  accuracy: ByColor<number | null>;
  acpl: ByColor<number | null>;
  counts: ByColor<ByLabel>;
  start: Scored;
  moves: ReviewedMove[];
}

type MoveRef = { gameId: string; ply: number };

interface ShownMove extends MoveRef {
  fen: string;
  number: number;
  color: Color;
  san: string;
  uci: string;
  best: string | null;
  bestUci: string | null;
  opponent: string;
}

interface Finding {
  id: string;
  dimension: string;
  value: string | number;
  grade: string;
  summary: string;
  color: Color | null;
  early: boolean;
  games: number;
  moves: number;
  count: number;
  rate: number;
  interval: Interval;
  comparisonRate: number;
  ratio: number;
  opponentsRate: number;
  split: { early: number; later: number } | null;
  cost: number;
  p: number;
  recent: string;
  examples: ShownMove[];
  instances: MoveRef[];
}

interface Repeat extends ShownMove {
  times: number;
  label: string;
  loss: number;
  gambit: string | null;
  opening: string | null;
  provisional: boolean;
  instances: MoveRef[];
}

interface Row {
  name: string;
  games: number;
  moves: number;
  rates: ByLabel;
  errorRate: number;
  errorInterval: Interval;
  opponentsErrorRate: number;
  opponentsBlunderRate: number;
}

type GamesRow = Row & { accuracy: number | null; opponentsAccuracy: number | null };

interface PatternReport {
  player: string;
  games: number;
  evaluator: string | null;
  scale: string;
  status: string;
  verdict: string;
  findings: Finding[];
  strengths: Finding[];
  repeats: Repeat[];
  breakdown: {
    overall: GamesRow;
    openings: (GamesRow & { color: Color })[];
    colors: GamesRow[];
    moveNumbers: Row[];
    phases: Row[];
    timeControls: GamesRow[];
    trend: GamesRow[];
  };
  notes: string[];
}

/** Fails unless the first type can stand wherever the second did. */
type Fits<Given extends Wanted, Wanted> = [Given, Wanted];

export type FieldsAreKept = [
  Fits<Now.Score, Score>,
  Fits<Now.Skipped, Skipped>,
  Fits<Now.Game, Game>,
  Fits<Now.GamesRead, GamesRead>,
  Fits<Now.Analysis, Analysis>,
  Fits<Now.AnalysedGame, AnalysedGame>,
  Fits<Now.ReviewedMove, ReviewedMove>,
  Fits<Now.Review, Review>,
  Fits<Now.Finding, Finding>,
  Fits<Now.Repeat, Repeat>,
  Fits<Now.PatternReport, PatternReport>,
  Fits<Problem, Error & { kind: string; nextStep: string }>,
];

// A type that has lost an optional field still fits, so those are named.
export type OptionalFieldsAreKept = [
  Fits<keyof Evaluation, keyof NonNullable<Now.Analysis['positions'][number]>>,
  Fits<Label, keyof Now.Review['counts']['white']>,
  Fits<Label, keyof Now.PatternReport['breakdown']['overall']['rates']>,
];

type Dimension =
  | ('opening' | 'color' | 'moveNumber' | 'earlyMoves' | 'phase' | 'timeControl')
  | ('clock' | 'fastMoves' | 'standing' | 'afterError' | 'afterLoss' | 'motif');
type Motif =
  | ('backRankMate' | 'mate' | 'hangingPiece' | 'fork' | 'skewer')
  | ('discoveredAttack' | 'pin' | 'trappedPiece' | 'promotion');
type Mark =
  'book' | 'forced' | 'only move' | 'sacrifice' | 'missed win' | 'missed mate' | 'allowed mate' | 'close call';

export type NamesAreKept = [
  Fits<Score, Now.Score>,
  Fits<Label, Now.Label>,
  Fits<'quick' | 'standard' | 'deep', Now.Effort>,
  Fits<'centipawn' | 'lichess', Now.Scale>,
  Fits<Now.Effort | 'file', Now.Analysis['effort']>,
  Fits<'1-0' | '0-1' | '1/2-1/2' | '*', Now.Game['result']>,
  Fits<Label | 'none', Now.ReviewedMove['label']>,
  Fits<Mark, Now.ReviewedMove['marks'][number]>,
  Fits<Motif, Now.ReviewedMove['motifs' | 'missedMotifs'][number]>,
  Fits<Dimension, Now.Finding['dimension']>,
  Fits<'inaccuracy' | 'mistake' | 'blunder' | 'error', Now.Finding['grade']>,
  Fits<'holds' | 'faded' | 'unknown', Now.Finding['recent']>,
  Fits<'found' | 'nothingStandsOut' | 'tooFewGames', Now.PatternReport['status']>,
  Fits<'input' | 'notFound' | 'engine' | 'library' | 'offline' | 'refused' | 'queue', Problem['kind']>,
];

// An import that cannot be resolved becomes `any`, which would fit everything above.
export type NothingIsAny = [
  // @ts-expect-error
  Fits<Now.Game, number>,
  // @ts-expect-error
  Fits<Now.Analysis, number>,
  // @ts-expect-error
  Fits<Now.Review, number>,
  // @ts-expect-error
  Fits<Now.PatternReport, number>,
];

export function callsAreKept(games: readonly Now.Game[], analysed: readonly Now.AnalysedGame[], one: Now.AnalysedGame) {
  const options: Now.AnalyseOptions = {
    effort: 'quick',
    workers: 1,
    engine: 'stockfish',
    syzygy: 'tables',
    useEvals: true,
    onProgress: (done: number, total: number) => done / total,
  };
  type Analysed = Promise<{ analysed: Now.AnalysedGame[]; failed: { game: Now.Game; reason: string }[] }>;
  return [
    [readGames('a.pgn', 'b.pgn'), parseGames('1. e4'), parseGames(new Uint8Array())] satisfies Promise<Now.GamesRead>[],
    [analyseGames(games), analyseGames(games, {}), analyseGames(games, options)] satisfies Analysed[],
    [gradeGame(one.game, one.analysis), gradeGame(one.game, one.analysis, 'lichess')] satisfies Now.Review[],
    [findPatterns(analysed), findPatterns(analysed, { player: 'Me', scale: 'lichess' })] satisfies Now.PatternReport[],
  ];
}
