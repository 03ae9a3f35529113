import { checkExamples } from '../../../app/analysis/checking.ts';
import { findPatterns } from '../../../app/coaching/patterns.ts';
import { gamesToTell, type TellingFlags } from '../games-to-tell.ts';
import { withChecks } from '../reasons.ts';
import { printResult } from '../terminal.ts';
import { examplesPrinted, patternsText } from '../views/patterns.ts';
import { withSession } from '../with-session.ts';

export const run = (flags: TellingFlags, paths: string[]): Promise<void> =>
  withSession(flags, async (session) => {
    const { view, everybody, skipped } = await gamesToTell(session, paths, flags);
    const report = await findPatterns(session, view, everybody);
    if (!flags.json)
      await withChecks(session, flags, (reasons) =>
        checkExamples(session, reasons, examplesPrinted(report, flags.all)),
      );
    await printResult(flags.json, { ...report, skipped }, (safe) => patternsText(safe, flags.all));
  });
