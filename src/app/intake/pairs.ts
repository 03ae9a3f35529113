import { at } from '../../at.ts';
import type { Game } from '../../chess/game.ts';
import type { GameSummary } from '../../chess/game-summary.ts';
import { NEWEST_FIRST } from '../../choices/view.ts';
import { type Difference, differencesOf } from '../../pgn/differences.ts';
import { mergeInto } from '../../pgn/merge.ts';
import { Problem } from '../../problem.ts';
import { countPairs, deletePair, loadPairs } from '../../store/copies.ts';
import { findWholeGame, loadGame, type StoredGame } from '../../store/games.ts';
import type { Library } from '../../store/library.ts';
import { gameList } from '../library/games.ts';
import type { Session } from '../session.ts';
import { absorb } from './filing.ts';

/** Two games that may be one. */
export interface Pair {
  games: [GameSummary, GameSummary];
  differences: Difference[];
}

/** The newest first. */
export function pairsOf(session: Session, most: number): { total: number; pairs: Pair[] } {
  const { library } = session;
  const summaryOf = (id: string) =>
    at(gameList(session, { player: null, filter: { ids: [id] }, scale: 'centipawn' }, NEWEST_FIRST), 0);
  return library.snapshot(() => ({
    total: countPairs(library),
    pairs: loadPairs(library, most).flatMap(({ first, second }) => {
      const [a, b] = [findWholeGame(library, first), findWholeGame(library, second)];
      return a && b ? [{ games: [summaryOf(first), summaryOf(second)], differences: differencesOf(a, b) }] : [];
    }),
  }));
}

function takePair(library: Library, first: string, second: string): [StoredGame, StoredGame] {
  const [a, b] = [loadGame(library, first), loadGame(library, second)];
  if (deletePair(library, a, b)) return [a, b];
  throw new Problem({ code: 'noSuchPair' });
}

/** Where the two disagree, the game `keep` is right. */
export const mergePair = ({ library }: Session, keep: string, other: string): Promise<Game> =>
  library.write(() => {
    const [kept, copy] = takePair(library, keep, other);
    return absorb(library, kept, copy, mergeInto(kept, copy), true);
  });

export const keepBoth = ({ library }: Session, first: string, second: string): Promise<unknown> =>
  library.write(() => takePair(library, first, second));
