// Finds damage by reading what a library holds.

import { isSound } from '../../analysis/keeping.ts';
import { EVERY_GAME } from '../../choices/view.ts';
import type { Notice } from '../../notices/notice.ts';
import { breathing } from '../../pause.ts';
import { movesAgree } from '../../pgn/agreement.ts';
import { Problem } from '../../problem.ts';
import { loadAnalyses, loadAnalysis } from '../../store/analyses.ts';
import { hasBrokenRows, idsWithoutChecksum, markDerivedStale } from '../../store/checks.ts';
import { damageOf, findGameOrDamage, loadGame } from '../../store/games.ts';
import type { Library } from '../../store/library.ts';
import { gameIds } from '../../store/listing.ts';
import { shapeOf } from '../../store/tables.ts';
import type { Voice } from '../session.ts';
import { bringUpToDate } from './open.ts';

const GAMES_A_BREATH = 100;
/** A damaged row of these is named as a game, or is as good as none and is made again. */
const MENDED_BY_ROW = ['bodies', 'answers', 'settlements'];

const damaged = ({ path }: Library): Problem => new Problem({ code: 'libraryDamaged', path });

/** Throws for damage that belongs to no one game. */
export function checkFile(library: Library): void {
  library.checkIntegrity();
  const shape = shapeOf(library.reader).filter(({ table }) => !MENDED_BY_ROW.includes(table));
  if (hasBrokenRows(library, shape)) throw damaged(library);
}

/** Each game that cannot be read, or whose analysis cannot. */
export async function damagedGames(library: Library): Promise<Notice<'gameDamaged' | 'analysisUnreadable'>[]> {
  const found: Notice<'gameDamaged' | 'analysisUnreadable'>[] = [];
  for await (const id of breathing(gameIds(library, EVERY_GAME), GAMES_A_BREATH)) {
    const game = findGameOrDamage(library, id);
    if (!game) continue;
    if ('isDamaged' in game) found.push(damageOf(game));
    else if (loadAnalyses(library, game).includes('damaged')) found.push({ code: 'analysisUnreadable', id });
  }
  return found;
}

/**
 * For a private copy of a file without a checksum: a library that was used, or a backup of an earlier format. All that
 * can be derived is made again, and all the rest must make sense.
 */
export async function checkByReading(copy: Library, tell: Voice['tell']): Promise<void> {
  if (hasBrokenRows(copy, shapeOf(copy.reader)) || (await damagedGames(copy)).length > 0) throw damaged(copy);
  for await (const id of breathing(idsWithoutChecksum(copy), GAMES_A_BREATH))
    if (!movesAgree(loadGame(copy, id))) throw damaged(copy);
  await copy.write(() => markDerivedStale(copy));
  await bringUpToDate(copy, (notice) => {
    if (notice.code === 'analysesSetAside') throw damaged(copy);
    tell(notice);
  });
  for await (const id of breathing(gameIds(copy, EVERY_GAME), GAMES_A_BREATH)) {
    const game = loadGame(copy, id);
    const analysis = loadAnalysis(copy, game);
    if (analysis && !isSound(analysis, game)) throw damaged(copy);
  }
}
