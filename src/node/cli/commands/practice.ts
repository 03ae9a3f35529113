import { resolvePlayer } from '../../../app/players.ts';
import { practiceRecord } from '../../../app/practice.ts';
import { type FilterFlags, filterOf } from '../filters.ts';
import type { GlobalFlags, ScaleFlag } from '../options.ts';
import { printResult } from '../terminal.ts';
import { practiceText } from '../views/practice.ts';
import { withSession } from '../with-session.ts';

type Flags = GlobalFlags & ScaleFlag & FilterFlags;

export const run = (flags: Flags): Promise<void> =>
  withSession(flags, async (session) => {
    const view = { player: resolvePlayer(session, flags.player), filter: filterOf(flags), scale: flags.scale };
    const record = await practiceRecord(session, view);
    await printResult(flags.json, record, (safe) => [practiceText(safe), ...safe.notes].join('\n\n'));
  });
