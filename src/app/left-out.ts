import type { GameFormat } from '../choices/formats.ts';
import type { View } from '../choices/view.ts';
import type { Notice } from '../notices/notice.ts';
import { breathing } from '../pause.ts';
import { excerpt } from '../pgn/outline.ts';
import { Problem } from '../problem.ts';
import { findGameOrDamage } from '../store/games.ts';
import { countGames, gameIds } from '../store/listing.ts';
import type { Session } from './session.ts';

const GAMES_A_BREATH = 500;
/** The notes have to fit a header. `doctor` names every one. */
const DAMAGED_NAMED = 5;

/** Throws if none of the games can be read. */
async function unreadable({ library }: Session, ids: readonly string[]): Promise<Notice[]> {
  const damaged: Notice<'damagedGameLeftOut'>[] = [];
  let gone = 0;
  for await (const id of breathing(ids, GAMES_A_BREATH)) {
    const game = findGameOrDamage(library, id);
    if (!game) gone++;
    else if ('isDamaged' in game)
      damaged.push({ code: 'damagedGameLeftOut', id: game.id, white: excerpt(game.white), black: excerpt(game.black) });
  }
  if (gone + damaged.length === ids.length)
    throw new Problem(damaged[0] ? { ...damaged[0], code: 'gameDamaged' } : { code: 'everyGameGone' });
  const notices: Notice[] = damaged.slice(0, DAMAGED_NAMED);
  if (damaged.length > DAMAGED_NAMED) notices.push({ code: 'moreLeftOut', games: damaged.length - DAMAGED_NAMED });
  return gone > 0 ? [...notices, { code: 'gamesGone', games: gone }] : notices;
}

/** What an export will lack, known before its first byte is sent. If it `isEmpty`, the one note says why. */
export async function leftOutOfExport(
  session: Session,
  view: View,
  format: GameFormat | 'study',
): Promise<{ notes: Notice[]; isEmpty: boolean }> {
  const ids = [...new Set(view.filter.ids ?? gameIds(session.library, view))];
  if (ids.length === 0) return { notes: [{ code: 'noGamesToExport' }], isEmpty: true };
  const notes = await unreadable(session, ids);
  const { games, analysed } = countGames(session.library, view);
  const isOfMoves = format === 'moves-csv';
  if (isOfMoves && analysed === 0) return { notes: [{ code: 'noAnalysedGames' }], isEmpty: true };
  if (analysed < games)
    notes.push({ code: isOfMoves ? 'exportLacksMoves' : 'exportLacksLabels', waiting: games - analysed, games });
  return { notes, isEmpty: false };
}
