import type { Chess } from 'chessops/chess';
import { moveCode, uciOfCode } from '../chess/codes.ts';
import { type Color, type Outcome, outcomeFor, type Result } from '../chess/game.ts';
import { LAST_BOOK_PLY } from '../chess/opening.ts';
import { Path, positionKey, repeatedAmong } from '../chess/path.ts';
import { PathIndex } from '../chess/path-index.ts';
import { LAST_EARLY_MOVE } from '../chess/phase.ts';
import type { Scale } from '../grading/labels.ts';
import { groupedBy } from '../grouped.ts';
import { DigestMoves } from '../history/digest-moves.ts';
import { dayPlayed } from '../history/history.ts';
import { once } from '../once.ts';
import type { PlayedGames } from './habits/error-groups.ts';
import { sortErrors } from './habits/trace.ts';

/** One of the player's games, as a library holds it. */
export interface TreeRecord {
  id: string;
  color: Color;
  result: Result;
  playedAt: string | null;
  /** As `makePath` gives them. */
  steps: Uint8Array;
  /** `Digest.moves`, or null until it is analysed. */
  moves: Uint8Array | null;
}

export interface TreeGame extends Pick<TreeRecord, 'id' | 'color' | 'playedAt'> {
  /** Its place in the tree's games. */
  index: number;
  outcome: Outcome | null;
  path: Path;
  grades: DigestMoves | null;
  openingPlies: number;
  /** The player's score when the opening was over, in centipawns. */
  edge: number | null;
}

/** The first time that a game was in a position. */
export interface Visit {
  game: TreeGame;
  ply: number;
}

/** The games that went on with one move. */
export interface Branch {
  uci: string;
  visits: Visit[];
}

/** Up to the end of the opening, or of a game that was over sooner. A game that was set up may begin after it. */
export const openingPliesOf = (moves: DigestMoves): number =>
  Math.max(0, Math.min(moves.length, 2 * (LAST_EARLY_MOVE + 1 - moves.number(0)) - moves.firstPlyOf('white')));

function treeGameOf({ id, color, result, playedAt, steps, moves }: TreeRecord, index: number, scale: Scale): TreeGame {
  const [path, grades] = [new Path(steps), moves && new DigestMoves(moves, scale)];
  const openingPlies = grades ? openingPliesOf(grades) : 0;
  const edge = grades?.score(openingPlies, color) ?? null;
  return { id, color, playedAt, index, outcome: outcomeFor(color, result), path, grades, openingPlies, edge };
}

/** A player's games by the positions that they went through, in any move order and to any depth. */
export class OpeningTree {
  /** Oldest first, as all visits are. */
  readonly games: readonly TreeGame[];
  readonly scale: Scale;
  /** The openings of the analysed ones. */
  readonly analysed: PlayedGames;
  /** Of those, found when first asked for. */
  readonly habits = once(() => sortErrors(this.analysed).habits);
  readonly #index: PathIndex<TreeGame>;

  constructor(records: readonly TreeRecord[], scale: Scale) {
    this.games = records.map((record, index) => treeGameOf(record, index, scale));
    this.scale = scale;
    const games = records.filter((record): record is TreeRecord & { moves: Uint8Array } => record.moves !== null);
    this.analysed = { games, scale, plies: LAST_BOOK_PLY };
    this.#index = new PathIndex(this.games);
  }

  visitsTo(position: Chess): Visit[] {
    const visits: Visit[] = [];
    this.#index.forEachReaching(positionKey(position), (game, ply) => visits.push({ game, ply }));
    return visits;
  }

  /** Those that went on with one move. */
  playsOf(position: Chess, uci: string): Visit[] {
    const [move, visits]: [number, Visit[]] = [moveCode(uci), []];
    this.#index.forEachReaching(positionKey(position), (game, ply) => {
      if (ply < game.path.length && game.path.move(ply) === move) visits.push({ game, ply });
    });
    return visits;
  }

  /** By their keys: the early positions that several games reached. For whoever needs thousands of them. */
  crossroads(): Map<number, Visit[]> {
    const forEachVisit = (visit: (game: TreeGame, ply: number, key: number) => void) => {
      for (const game of this.games)
        for (let ply = 0; ply <= Math.min(game.path.length, LAST_BOOK_PLY); ply++)
          if (!game.path.isRevisit(ply)) visit(game, ply, game.path.position(ply));
    };
    const keys = new Float64Array(this.games.length * (LAST_BOOK_PLY + 1));
    let length = 0;
    forEachVisit((_game, _ply, key) => {
      keys[length++] = key;
    });
    const visits = new Map([...repeatedAmong(keys.subarray(0, length))].map((key) => [key, [] as Visit[]]));
    forEachVisit((game, ply, key) => visits.get(key)?.push({ game, ply }));
    return visits;
  }
}

/** The one that got there in the fewest moves, and of those the newest. */
export const shortestOf = (visits: readonly Visit[]): Visit => visits.reduce((a, b) => (b.ply <= a.ply ? b : a));

/** The most played first, and then the most recent. A game that ended in the position is in none. */
export function branchesOf(visits: readonly Visit[]): Branch[] {
  const goingOn = visits.filter(({ game, ply }) => ply < game.path.length);
  const byMove = groupedBy(goingOn, ({ game, ply }) => game.path.move(ply));
  const newest = (branch: Branch) => branch.visits.at(-1)?.game.index ?? 0;
  return [...byMove]
    .map(([move, played]) => ({ uci: uciOfCode(move), visits: played }))
    .sort((a, b) => b.visits.length - a.visits.length || newest(b) - newest(a));
}

/** Results are the player's. An unfinished game is in `games` alone. */
export interface Results {
  games: number;
  wins: number;
  draws: number;
  losses: number;
  /** The share of the points, or null without a finished game. */
  score: number | null;
  lastPlayed: string | null;
}

export function resultsOf(visits: readonly Visit[]): Results {
  let [wins, draws, losses] = [0, 0, 0];
  for (const { game } of visits) {
    if (game.outcome === 'win') wins++;
    else if (game.outcome === 'loss') losses++;
    else if (game.outcome === 'draw') draws++;
  }
  const [finished, newest] = [wins + draws + losses, visits.at(-1)];
  const score = finished > 0 ? (wins + draws / 2) / finished : null;
  return { games: visits.length, wins, draws, losses, score, lastPlayed: newest ? dayPlayed(newest.game) : null };
}
