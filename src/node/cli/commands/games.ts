import { gameCounts, gameList } from '../../../app/games.ts';
import { resolveSelection } from '../../../app/players.ts';
import type { GameSummary } from '../../../chess/game-summary.ts';
import { NEWEST_FIRST } from '../../../choices/view.ts';
import { clipped, count, oneDecimal } from '../../../wording.ts';
import { type FilterFlags, filterOf } from '../filters.ts';
import { table } from '../layout.ts';
import type { GlobalFlags, ScaleFlag } from '../options.ts';
import { printResult } from '../terminal.ts';
import { withSession } from '../with-session.ts';

const SHOWN_BY_DEFAULT = 50;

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
  withSession(flags, (session) => {
    const view = { ...resolveSelection(session, flags.player, filterOf(flags)), scale: flags.scale };
    const limit = flags.limit ?? flags.last ?? (flags.json ? undefined : SHOWN_BY_DEFAULT);
    const games = gameList(session, view, { ...NEWEST_FIRST, limit });
    return printResult(flags.json, { games }, (safe) => gamesText(safe.games, gameCounts(session, view).games));
  });
