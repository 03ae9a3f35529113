import type { Command } from 'commander';
import { loadRepertoire, loadTree, openingsAt, openingsPgn } from '../../../app/openings.ts';
import { resolvePlayer } from '../../../app/players.ts';
import { type FilterFlags, filterOf } from '../filters.ts';
import type { GlobalFlags, ScaleFlag } from '../options.ts';
import { writeTo } from '../output.ts';
import { printResult } from '../terminal.ts';
import { openingsText } from '../views/openings.ts';
import { withSession } from '../with-session.ts';

type Flags = GlobalFlags & FilterFlags & ScaleFlag & { moves: string; format: 'text' | 'pgn'; output?: string };

export function run(flags: Flags, words: string[], command: Command): Promise<void> {
  const [isPgn, moves] = [flags.format === 'pgn', [flags.moves, ...words].join(' ')];
  if (isPgn && flags.json) command.error('error: --json cannot be used with --format pgn');
  if (!isPgn && flags.output !== undefined) command.error('error: --output needs --format pgn');
  return withSession(flags, async (session) => {
    const view = { player: resolvePlayer(session, flags.player), filter: filterOf(flags), scale: flags.scale };
    if (isPgn) return writeTo(flags.output, [openingsPgn(view, await loadTree(session, view), moves)]);
    const openings = openingsAt(session, view, await loadRepertoire(session, view), moves);
    await printResult(flags.json, openings, (safe) => openingsText(safe, flags.color));
  });
}
