import type { Command } from 'commander';
import { findPatterns, gradesFor, requireAnalysedGames } from '../../../app/coaching/patterns.ts';
import { resolvePlayer } from '../../../app/players/players.ts';
import { gradesOn, isGood, ONLY_ERRORS, type ShownGrade } from '../../../patterns/grade.ts';
import { sheetOf } from '../../../patterns/grades/sheet.ts';
import { type FilterFlags, filterOf } from '../filters.ts';
import type { GlobalFlags, ScaleFlag } from '../options.ts';
import { printResult } from '../terminal.ts';
import { gradesText } from '../views/grades.ts';
import { withSession } from '../with-session.ts';

type Flags = GlobalFlags & FilterFlags & ScaleFlag & { grade: ShownGrade; all?: boolean };

export async function run(flags: Flags, _: string[], command: Command): Promise<void> {
  const { grade, scale } = flags;
  if (!gradesOn(scale).includes(grade))
    command.error(`error: ${ONLY_ERRORS} Give --grade one of those, or --scale centipawn.`);
  await withSession(flags, async (session) => {
    const player = resolvePlayer(session, flags.player);
    requireAnalysedGames(session, player);
    const view = { player, filter: filterOf(flags), scale };
    const counted = await gradesFor(session, view);
    const tested = isGood(grade) ? undefined : await findPatterns(session, view);
    const result = { ...sheetOf(counted, grade, tested), notes: counted.notes };
    await printResult(flags.json, result, (safe) => gradesText(safe, flags.all));
  });
}
