import { countGames, type GameSummary, listGames } from '../../store/listing.ts';
import { count, oneDecimal } from '../../wording.ts';
import type { FilterFlags, GlobalFlags, ScaleFlag } from '../options.ts';
import { printResult, table } from '../terminal.ts';
import { selectionOf, withLibrary } from '../with-library.ts';

const SHOWN_BY_DEFAULT = 50;

const clipped = (text: string, width: number): string => (text.length > width ? `${text.slice(0, width - 1)}…` : text);

function gamesText(games: readonly GameSummary[], total: number): string {
  if (total === 0) return 'No games. Loosen the filters, or add some with `pawnprint import` or `pawnprint sync`.';
  const rows = games.map((game) => [
    game.playedAt?.slice(0, 10) ?? '',
    clipped(game.white, 22),
    clipped(game.black, 22),
    game.result,
    clipped(game.opening?.family ?? '', 24),
    Math.ceil(game.plies / 2),
    game.analysed
      ? `${oneDecimal(game.accuracy.white)} / ${oneDecimal(game.accuracy.black)}`
      : game.failure
        ? 'failed'
        : 'waiting',
  ]);
  const footer =
    total > games.length
      ? `The newest ${games.length} of ${count(total, 'game')}. --limit shows more.`
      : count(total, 'game');
  return `${table(['Date', 'White', 'Black', 'Result', 'Opening', 'Moves', 'Accuracy'], rows, 5)}\n${footer}`;
}

export const run = (flags: GlobalFlags & FilterFlags & ScaleFlag & { limit?: number }): Promise<void> =>
  withLibrary(flags, (library) => {
    const selection = selectionOf(library, flags);
    const limit = flags.limit ?? flags.last ?? (flags.json ? undefined : SHOWN_BY_DEFAULT);
    const games = listGames(library, selection, { limit, scale: flags.scale });
    return printResult(flags.json, { games }, () => gamesText(games, countGames(library, selection).games));
  });
