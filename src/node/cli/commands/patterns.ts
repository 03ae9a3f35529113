import { adviserFor, checkExamples } from '../../../app/analysis/checking.ts';
import type { Reasons } from '../../../app/analysis/reasons.ts';
import { findPatterns } from '../../../app/coaching/patterns.ts';
import { checkedLeaks } from '../../../app/openings/leaks.ts';
import type { Session } from '../../../app/session.ts';
import { leaksToTell } from '../../../coaching/leak-words.ts';
import type { PatternReport } from '../../../coaching/pattern-report.ts';
import { gamesToTell, type TellingFlags } from '../games-to-tell.ts';
import { withChecks } from '../reasons.ts';
import { printResult } from '../terminal.ts';
import { examplesPrinted, patternsText } from '../views/patterns.ts';
import { withSession } from '../with-session.ts';

/** Brings what the text tells of up to date, where it is. */
async function checkPrinted(session: Session, reasons: Reasons | undefined, report: PatternReport, showAll = false) {
  await checkExamples(session, reasons, examplesPrinted(report));
  report.leaks = await checkedLeaks(leaksToTell(report.leaks, showAll), report.isReader, adviserFor(session, reasons));
}

export const run = (flags: TellingFlags, paths: string[]): Promise<void> =>
  withSession(flags, async (session) => {
    const { view, everybody, skipped } = await gamesToTell(session, paths, flags);
    const report = await findPatterns(session, view, everybody);
    if (!flags.json) await withChecks(session, flags, (reasons) => checkPrinted(session, reasons, report, flags.all));
    await printResult(flags.json, { ...report, skipped }, (safe) => patternsText(safe, flags.all));
  });
