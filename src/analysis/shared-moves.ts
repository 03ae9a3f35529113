import { at } from '../at.ts';
import { uciOfCode } from '../chess/codes.ts';
import { Path, repeatedAmong } from '../chess/path.ts';
import { SETTLING } from './recipes.ts';

/** The same move in the same position, in several games. */
export interface SharedMove {
  /** As `Path.step` gives it. */
  step: number;
  /** The keys of the positions before and after it. */
  from: number;
  to: number;
  uci: string;
  games: number;
  /** Whether the games came to its position by different last moves. */
  transposes: boolean;
  /** One of those games, by its index, and where it has the move. */
  game: number;
  ply: number;
}

/** A position that a game returns to is searched with that game, since the repetition is part of it. */
export function earlyPlies(path: Path): number[] {
  const plies = Array.from({ length: Math.min(path.length, SETTLING.plies) }, (_, ply) => ply);
  return plies.filter((ply) => !path.isRevisit(ply) && !path.isRevisit(ply + 1));
}

const stepBefore = (path: Path, ply: number): number | null => (ply > 0 ? path.step(ply - 1) : null);

/** By either side, so that a player and their opponents are judged alike. */
export function sharedMovesIn(games: readonly Uint8Array[]): SharedMove[] {
  const paths = games.map((bytes) => new Path(bytes));
  const steps = new Float64Array(paths.length * SETTLING.plies);
  let length = 0;
  for (const path of paths) for (const ply of earlyPlies(path)) steps[length++] = path.step(ply);
  const repeated = repeatedAmong(steps.subarray(0, length));
  const moves = new Map<number, SharedMove>();
  for (const [game, path] of paths.entries()) {
    for (const ply of earlyPlies(path).filter((each) => repeated.has(path.step(each)))) {
      const [step, from, to] = [path.step(ply), path.position(ply), path.position(ply + 1)];
      const move = moves.get(step) ?? {
        step,
        from,
        to,
        uci: uciOfCode(path.move(ply)),
        games: 0,
        transposes: false,
        game,
        ply,
      };
      move.games++;
      move.transposes ||= stepBefore(path, ply) !== stepBefore(at(paths, move.game), move.ply);
      moves.set(step, move);
    }
  }
  return [...moves.values()].sort((a, b) => b.games - a.games);
}
