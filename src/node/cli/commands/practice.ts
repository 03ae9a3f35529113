import { resolvePlayer } from '../../../app/players.ts';
import { practiceRecord } from '../../../app/practice.ts';
import type { GlobalFlags, ScaleFlag } from '../options.ts';
import { printResult } from '../terminal.ts';
import { practiceText } from '../views/practice.ts';
import { withSession } from '../with-session.ts';

type Flags = GlobalFlags & ScaleFlag & { player?: string };

export const run = (flags: Flags): Promise<void> =>
  withSession(flags, async (session) => {
    const view = { player: resolvePlayer(session, flags.player), filter: {}, scale: flags.scale };
    await printResult(flags.json, await practiceRecord(session, view), practiceText);
  });
