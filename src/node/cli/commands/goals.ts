import type { Command } from 'commander';
import { addGoals, checkedDay, goalsOf, removeGoals } from '../../../app/coaching/goals.ts';
import { resolvePlayer } from '../../../app/players/players.ts';
import { today } from '../../../day.ts';
import { type FilterFlags, filterOf } from '../filters.ts';
import type { GlobalFlags, ReasonsFlag, ScaleFlag } from '../options.ts';
import { addNewestReasons } from '../reasons.ts';
import { printResult } from '../terminal.ts';
import { goalsText } from '../views/goals.ts';
import { withSession } from '../with-session.ts';

type Flags = GlobalFlags & ReasonsFlag & ScaleFlag & FilterFlags & { on?: string; all?: boolean };

export const run = (flags: Flags, ids: string[], command: Command): Promise<void> =>
  withSession(flags, async (session) => {
    const setOn = flags.on === undefined ? today() : checkedDay(flags.on);
    const view = { player: resolvePlayer(session, flags.player), filter: filterOf(flags), scale: flags.scale };
    await addNewestReasons(session, view, flags);
    if (command.name() === 'add') await addGoals(session, view, ids, setOn, flags.player);
    if (command.name() === 'remove') await removeGoals(session, view, ids, flags.player);
    await printResult(flags.json, await goalsOf(session, view), (safe) => goalsText(safe, flags.all));
  });
