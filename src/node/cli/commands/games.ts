import { gamesOf, openList } from '../../../app/coaching/lists.ts';
import { gameCounts, gameList } from '../../../app/library/games.ts';
import { resolvePlayer, resolveSelection } from '../../../app/players/players.ts';
import type { Session } from '../../../app/session.ts';
import type { GameSummary } from '../../../chess/game-summary.ts';
import { NEWEST_FIRST, type View } from '../../../choices/view.ts';
import { dayOf } from '../../../day.ts';
import type { List } from '../../../history/lists.ts';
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
    dayOf(game.playedAt ?? ''),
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

type Flags = GlobalFlags & FilterFlags & ScaleFlag & { limit?: number; list?: string };

async function chosen(session: Session, flags: Flags): Promise<{ view: View; list?: List }> {
  const [filter, { scale }] = [filterOf(flags), flags];
  if (flags.list === undefined) return { view: { ...resolveSelection(session, flags.player, filter), scale } };
  const view = { player: resolvePlayer(session, flags.player), filter, scale };
  const { title, moments } = (await openList(session, view, flags.list)).value;
  // The filters are those that the count was made under, so they are not applied again.
  return { view: { ...view, filter: { ids: gamesOf({ moments }) } }, list: { title, moments } };
}

export const run = (flags: Flags): Promise<void> =>
  withSession(flags, async (session) => {
    const { view, list } = await chosen(session, flags);
    const limit = flags.limit ?? flags.last ?? (flags.json ? undefined : SHOWN_BY_DEFAULT);
    const games = gameList(session, view, { ...NEWEST_FIRST, limit });
    return printResult(flags.json, { games, ...list }, (safe) =>
      [safe.title, gamesText(safe.games, gameCounts(session, view).games)].filter(Boolean).join('\n'),
    );
  });
