import type { Scale } from '../grading/labels.ts';
import type { Library } from '../store/library.ts';
import { type Account, loadRoster } from '../store/roster.ts';
import { waitingGames } from '../store/waiting.ts';
import { findPatterns } from './patterns.ts';
import { likelyPlayer, playersIn } from './players.ts';

export interface PlayerOverview {
  name: string;
  names: string[];
  accounts: Account[];
  onRoster: boolean;
  games: number;
  analysed: number;
  /** Not analysed at any effort. */
  waiting: number;
  accuracy: number | null;
  trend: { period: string; accuracy: number | null }[];
  topFinding: string | null;
  verdict: string;
}

/** The roster, with whoever the library is mostly about even if nobody has listed them. */
export function overviewOf(library: Library, scale: Scale): PlayerOverview[] {
  const players = playersIn(library);
  const [roster, likely] = [loadRoster(library), likelyPlayer(players)];
  return players
    .filter((player) => player.onRoster || player === likely)
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((player) => {
      const entry = roster.find(({ name }) => name === player.name);
      const { games, breakdown, findings, verdict } = findPatterns(library, player, { scale }).report;
      return {
        name: player.name,
        names: entry?.names ?? [player.name],
        accounts: entry?.accounts ?? [],
        onRoster: player.onRoster,
        games: player.games,
        analysed: games,
        waiting: waitingGames(library, { effort: 'quick' }, { keys: player.keys }).length,
        accuracy: breakdown.overall.accuracy,
        trend: breakdown.trend.map(({ name, accuracy }) => ({ period: name, accuracy })),
        topFinding: findings[0]?.summary ?? null,
        verdict,
      };
    });
}
