import { at } from '../at.ts';
import type { AnalysedGame } from '../chess/evaluation.ts';
import { openingAt } from '../chess/opening.ts';
import { afterMove, moveOf, startPosition } from '../chess/position.ts';
import { LABELS, type Label } from '../grading/labels.ts';
import { DigestMoves, FIRST_ERROR } from './digest.ts';
import type { History, HistoryGame } from './history.ts';
import { type MoveRef, refOf, type ShownMove, showMove } from './positions.ts';

/** The same wrong move in the same position, in several games. */
export interface Repeat extends ShownMove {
  times: number;
  /** The middle one of its labels and losses, which vary a little from game to game. */
  label: Label;
  loss: number;
  /** The name of the book gambit that the move offers, if it does. */
  gambit: string | null;
  /** The opening family of the game shown. */
  opening: string | null;
  /** An inaccuracy by a quick search, which misjudges some sound opening moves the same way in every game. */
  provisional: boolean;
  instances: MoveRef[];
}

/** A repeat before its game is opened. */
export type SurveyedRepeat = MoveRef & Omit<Repeat, keyof ShownMove | 'gambit'>;

export interface OwnError extends MoveRef {
  key: number;
  label: number;
  loss: number;
  penalty: number;
}

const MOST_REPEATS = 30;
const MOST_INSTANCES = 20;

type Games = Pick<History, 'games' | 'scale'>;

function forEachOwnMove(
  { games, scale }: Games,
  visit: (moves: DigestMoves, ply: number, game: HistoryGame) => void,
): void {
  for (const game of games.toReversed()) {
    const moves = new DigestMoves(game.moves, scale);
    for (let ply = moves.color(0) === game.color ? 0 : 1; ply < moves.length; ply += 2) {
      if (!moves.isDecided(ply)) visit(moves, ply, game);
    }
  }
}

/** The player's undecided errors, those of one position and move together, newest first. */
export function errorGroups(history: Games): OwnError[][] {
  const groups = new Map<number, OwnError[]>();
  forEachOwnMove(history, (moves, ply, game) => {
    if (moves.label(ply) < FIRST_ERROR) return;
    const key = moves.key(ply);
    const group = groups.get(key) ?? [];
    if (group.at(-1)?.gameId === game.id) return;
    group.push({
      gameId: game.id,
      ply,
      key,
      label: moves.label(ply),
      loss: moves.loss(ply),
      penalty: moves.penalty(ply),
    });
    groups.set(key, group);
  });
  // A move that passes more often than not sits on the line between two labels, and is no habit to break.
  const passes = new Map([...groups].flatMap(([key, group]) => (group.length > 1 ? [[key, 0]] : [])));
  forEachOwnMove(history, (moves, ply) => {
    const passed = moves.label(ply) < FIRST_ERROR ? passes.get(moves.key(ply)) : undefined;
    if (passed !== undefined) passes.set(moves.key(ply), passed + 1);
  });
  return [...groups].flatMap(([key, group]) => (group.length > (passes.get(key) ?? 0) ? [group] : []));
}

export const costOf = (group: readonly OwnError[]): number => group.reduce((total, error) => total + error.penalty, 0);

function gambitOffered({ fen, uci }: ShownMove): string | null {
  const before = startPosition(fen);
  const name = openingAt(afterMove(before, moveOf(uci)))?.name;
  const line = name?.split(/[:,] /).at(-1) ?? '';
  return name && /gambit$/i.test(line) ? name : null;
}

export function repeatsOf(history: History): SurveyedRepeat[] {
  const games = new Map(history.games.map((game) => [game.id, game]));
  return errorGroups(history)
    .filter((group) => group.length > 1)
    .map((group) => {
      const typical = at(
        group.toSorted((a, b) => a.loss - b.loss),
        (group.length - 1) >> 1,
      );
      const game = games.get(typical.gameId);
      return { group, typical, game, provisional: typical.label === FIRST_ERROR && game?.effort === 'quick' };
    })
    .sort((a, b) => Number(a.provisional) - Number(b.provisional) || costOf(b.group) - costOf(a.group))
    .slice(0, MOST_REPEATS)
    .map(({ group, typical, game, provisional }) => ({
      ...refOf(typical),
      times: group.length,
      label: at(LABELS, typical.label),
      loss: typical.loss,
      opening: game?.opening?.family ?? null,
      provisional,
      instances: group.slice(0, MOST_INSTANCES).map(refOf),
    }));
}

export function showRepeat(analysed: AnalysedGame, repeat: SurveyedRepeat): Repeat {
  const { times, label, loss, opening, provisional, instances } = repeat;
  const shown = showMove(analysed, repeat);
  return { ...shown, times, label, loss, gambit: gambitOffered(shown), opening, provisional, instances };
}
