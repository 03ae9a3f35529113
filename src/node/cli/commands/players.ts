import type { Command } from 'commander';
import { overviewOf, type PlayerOverview } from '../../../app/overview.ts';
import { addPlayer, removeName } from '../../../app/roster.ts';
import type { Scale } from '../../../grading/labels.ts';
import { VERDICT_WORDS } from '../../../patterns/progress/goals.ts';
import { SITE_NAMES } from '../../../sources/site.ts';
import { count, oneDecimal } from '../../../wording.ts';
import { sparkline, wrap } from '../layout.ts';
import type { GlobalFlags } from '../options.ts';
import { paint, printResult } from '../terminal.ts';
import { withSession } from '../with-session.ts';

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
    ...player.goals.map(({ title, verdict }) => wrap(`Goal: ${title} (${VERDICT_WORDS[verdict].toLowerCase()})`, '  ')),
  ].join('\n');
}

export const run = (flags: Flags, [name = '']: string[], command: Command): Promise<void> =>
  withSession(flags, async (session) => {
    if (command.name() === 'add') await addPlayer(session, name, { ...flags, aliases: flags.alias });
    if (command.name() === 'remove') await removeName(session, name);
    await printResult(
      flags.json,
      { players: await overviewOf(session, flags.scale ?? 'centipawn') },
      ({ players }) => players.map(playerText).join('\n\n') || 'No players. Add one with `pawnprint players add NAME`.',
    );
  });
