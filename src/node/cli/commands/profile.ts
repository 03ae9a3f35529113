import { checkExamples } from '../../../app/analysis/checking.ts';
import { sourcesIn, wholeProfileOf } from '../../../app/coaching/profile.ts';
import { gamesToTell, type TellingFlags } from '../games-to-tell.ts';
import { withChecks } from '../reasons.ts';
import { printResult } from '../terminal.ts';
import { errorsPrinted, profileText } from '../views/profile.ts';
import { withSession } from '../with-session.ts';

export const run = (flags: TellingFlags & { target?: number }, paths: string[]): Promise<void> =>
  withSession(flags, async (session) => {
    const { view, skipped } = await gamesToTell(session, paths, flags);
    const profile = await wholeProfileOf(await sourcesIn(session, view), flags.target);
    if (!flags.json)
      await withChecks(session, flags, (reasons) =>
        checkExamples(session, reasons, errorsPrinted(profile.nextLevel, flags.all)),
      );
    await printResult(flags.json, { ...profile, skipped }, (safe) => profileText(safe, flags.all));
  });
