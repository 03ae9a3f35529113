// What the routes under `/api/own` and `/api/sample` answer. The web app imports these types.
import type { Progress } from '../app/analyse.ts';
import type { ImportResult } from '../app/import.ts';
import type { LiveLine } from '../app/live-lines.ts';
import type { PlayerOverview } from '../app/overview.ts';
import type { Settings } from '../app/settings.ts';
import type { Deck } from '../app/training.ts';
import type { Effort } from '../chess/evaluation.ts';
import type { Review } from '../explain/review.ts';
import type { ShownMove } from '../patterns/positions.ts';
import type { PatternReport } from '../patterns/report.ts';
import type { Card } from '../store/cards.ts';
import type { GameCounts, GameSummary } from '../store/listing.ts';
import type { Verdict } from '../training/puzzle.ts';

export interface AnalysisStatus {
  state: 'idle' | 'running' | 'paused';
  effort: Effort | null;
  progress: Progress | null;
  problem: string | null;
}

/** One upload or sync. */
export interface Arrival {
  id: number;
  title: string;
  isRunning: boolean;
  games: number;
  /** Why it is waiting, or why it failed. */
  message: string | null;
  result: ImportResult | null;
}

export interface Status {
  revision: number;
  counts: GameCounts;
  analysis: AnalysisStatus;
  isReceiving: boolean;
  settings: Settings;
  cores: number;
}

export interface Failure {
  cause: string;
  nextStep: string;
}

/** `revision` is the library's when the answer was worked out. If it is behind, a fresher one is on its way. */
export interface Reads {
  status: Status;
  arrivals: { arrivals: Arrival[] };
  names: { revision: number; usual: string | null; players: { name: string; games: number }[] };
  players: { revision: number; players: PlayerOverview[] };
  patterns: { revision: number; report: PatternReport };
  moves: { moves: ShownMove[] };
  games: { total: number; games: GameSummary[] };
  game: { summary: GameSummary; review: Review | null };
  'train/deck': Deck;
}

export interface Actions {
  import: ImportResult;
  sync: object;
  settings: Settings;
  'game/analyse': object;
  'games/delete': { deleted: number };
  lines: { lines: LiveLine[] };
  'players/add': object;
  'players/remove': object;
  'train/next': { card: Card | null };
  'train/try': Verdict;
  'train/attempt': Deck;
}
