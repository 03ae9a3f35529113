import type { Command } from 'commander';
import type { ShownAccount } from '../../../app/intake/accounts.ts';
import { joinPlayers, splitOff, tellApart } from '../../../app/players/joining.ts';
import { overviewOf, type PlayerOverview } from '../../../app/players/overview.ts';
import { addPlayer, removeName } from '../../../app/players/roster.ts';
import { SITE_NAMES } from '../../../chess/site.ts';
import { VERDICT_WORDS } from '../../../coaching/goals.ts';
import type { Scale } from '../../../grading/labels.ts';
import { count, figure, oneDecimal } from '../../../wording.ts';
import { sparkline, wrap } from '../layout.ts';
import type { GlobalFlags } from '../options.ts';
import { paint, printResult } from '../terminal.ts';
import { withSession } from '../with-session.ts';

type Flags = GlobalFlags & { scale?: Scale; lichess?: string[]; chesscom?: string[]; alias?: string[] };

const withGames = (names: PlayerOverview['mayAlsoBe']): string =>
  names.map(({ name, games }) => `${name}, ${count(games, 'game')}`).join('; ');

function accountLines({ site, user, syncedAt, failure, bounds, deleted, isStopped }: ShownAccount): string[] {
  const state = failure ?? (syncedAt ? `synced ${syncedAt.slice(0, 16).replace('T', ' ')} UTC` : 'never synced');
  return [
    `  ${SITE_NAMES[site]} ${user}: ${isStopped ? 'stopped, ' : ''}${state}`,
    ...(bounds ? [wrap(`${bounds} \`sync --all\` fetches them.`, '    ')] : []),
    ...(deleted > 0
      ? [wrap(`${count(deleted, 'deleted game')} left out; \`sync --deleted\` fetches them.`, '    ')]
      : []),
  ];
}

function playerText(player: PlayerOverview): string {
  const trend = player.trend.flatMap(({ accuracy }) => accuracy ?? []);
  const [low, high] = [Math.min(...trend), Math.max(...trend)];
  const others = player.names.filter((name) => name !== player.name);
  const shape = trend.length > 1 ? ` ${sparkline(trend.map((value) => (value - low) / (high - low || 1)))}` : '';
  return [
    `${paint.bold(player.name)}${others.length > 0 ? paint.dim(`  also ${others.join('; ')}`) : ''}`,
    `  ${count(player.games, 'game')}, ${figure(player.waiting)} waiting, accuracy ${oneDecimal(player.accuracy)}${shape}`,
    ...player.accounts.flatMap(accountLines),
    ...(player.parts.length > 1 ? [wrap(`Games as: ${withGames(player.parts)}`, '  ')] : []),
    ...(player.joined.length > 0 ? [wrap(`Joined: ${player.joined.join('; ')}`, '  ')] : []),
    ...(player.mayAlsoBe.length > 0
      ? [wrap(`May also be: ${withGames(player.mayAlsoBe)}. See \`players join\` and \`players apart\`.`, '  ')]
      : []),
    ...(player.profile.games > 0 ? [wrap(player.profile.summary, '  ')] : []),
    wrap(player.topFinding ?? player.verdict, '  '),
    ...player.goals.map(({ title, verdict }) => wrap(`Goal: ${title} (${VERDICT_WORDS[verdict].toLowerCase()})`, '  ')),
  ].join('\n');
}

export const run = (flags: Flags, [name = '', other = '']: string[], command: Command): Promise<void> =>
  withSession(flags, async (session) => {
    if (command.name() === 'add') await addPlayer(session, name, { ...flags, aliases: flags.alias });
    if (command.name() === 'remove') await removeName(session, name);
    if (command.name() === 'join') await joinPlayers(session, name, other);
    if (command.name() === 'apart') await tellApart(session, name, other);
    if (command.name() === 'split') await splitOff(session, name);
    await printResult(
      flags.json,
      { players: await overviewOf(session, flags.scale ?? 'centipawn') },
      ({ players }) => players.map(playerText).join('\n\n') || 'No players. Add one with `pawnprint players add NAME`.',
    );
  });
