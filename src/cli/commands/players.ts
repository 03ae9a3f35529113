import type { Command } from 'commander';
import { overviewOf, type PlayerOverview } from '../../app/overview.ts';
import { addPlayer, removeName } from '../../app/roster.ts';
import type { Scale } from '../../grading/labels.ts';
import { SITE_NAMES } from '../../sources/site.ts';
import { count, oneDecimal } from '../../wording.ts';
import type { GlobalFlags } from '../options.ts';
import { paint, printResult, sparkline, wrap } from '../terminal.ts';
import { withLibrary } from '../with-library.ts';

type Flags = GlobalFlags & { scale?: Scale; lichess?: string[]; chesscom?: string[]; alias?: string[] };

function playerText(player: PlayerOverview): string {
  const trend = player.trend.flatMap(({ accuracy }) => accuracy ?? []);
  const [low, high] = [Math.min(...trend), Math.max(...trend)];
  const others = player.names.filter((name) => name !== player.name);
  const shape = trend.length > 1 ? ` ${sparkline(trend.map((value) => (value - low) / (high - low || 1)))}` : '';
  return [
    `${paint.bold(player.name)}${others.length > 0 ? paint.dim(`  also ${others.join('; ')}`) : ''}`,
    `  ${count(player.games, 'game')}, ${player.waiting} waiting, accuracy ${oneDecimal(player.accuracy)}${shape}`,
    ...player.accounts.map(({ site, user, syncedAt, failure }) => {
      const state = failure ?? (syncedAt ? `synced ${syncedAt.slice(0, 16).replace('T', ' ')} UTC` : 'never synced');
      return `  ${SITE_NAMES[site]} ${user}: ${state}`;
    }),
    wrap(player.topFinding ?? player.verdict, '  '),
  ].join('\n');
}

export const run = (flags: Flags, [name = '']: string[], command: Command): Promise<void> =>
  withLibrary(flags, (library) => {
    if (command.name() === 'add') addPlayer(library, name, { ...flags, aliases: flags.alias });
    if (command.name() === 'remove') removeName(library, name);
    const players = overviewOf(library, flags.scale ?? 'centipawn');
    const text = () => players.map(playerText).join('\n\n') || 'No players. Add one with `pawnprint players add NAME`.';
    return printResult(flags.json, { players }, text);
  });
