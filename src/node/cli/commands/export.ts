import type { Command } from 'commander';
import { withReasons } from '../../../app/analysis/reasons.ts';
import { computerGamesLeftOut, noteOnComputers } from '../../../app/coaching/history.ts';
import { type ExportProgress, exportGames, leftOutOfExport, noteOnUnchecked } from '../../../app/library/export.ts';
import { resolvePlayer, resolveSelection, subjectIn } from '../../../app/players/players.ts';
import { errorsToPractise } from '../../../app/practice/errors.ts';
import { studyPgn } from '../../../app/practice/files.ts';
import type { Session } from '../../../app/session.ts';
import type { GameFormat } from '../../../choices/formats.ts';
import type { Notice } from '../../../notices/notice.ts';
import { Problem } from '../../../problem.ts';
import { type FilterFlags, filterOf } from '../filters.ts';
import type { CheckFlag, EngineFlags, GlobalFlags, ReasonsFlag, ScaleFlag } from '../options.ts';
import { isFile, writeTo } from '../output.ts';
import { addReasonsWithProgress, withChecks } from '../reasons.ts';
import { showStatus, tell } from '../terminal.ts';
import { checkingLine } from '../views/progress.ts';
import { withSession } from '../with-session.ts';

type Flags = GlobalFlags &
  FilterFlags &
  ScaleFlag & { format: GameFormat | 'study'; output?: string } & EngineFlags &
  CheckFlag &
  ReasonsFlag;

/** A script may read an empty export from standard output, but no file is replaced by one. */
function nothingToExport({ output }: Flags, notice: Notice): void {
  if (isFile(output)) throw new Problem(notice);
  tell(notice);
}

async function studyOf(session: Session, flags: Flags): Promise<string[]> {
  const view = { player: resolvePlayer(session, flags.player), filter: filterOf(flags), scale: flags.scale };
  for (const notice of noteOnComputers(computerGamesLeftOut(session.library, view))) tell(notice);
  const practice = await errorsToPractise(session, view);
  const study = await withChecks(session, flags, (reasons) => studyPgn(session, view, practice, reasons));
  if (study === '') nothingToExport(flags, { code: 'noPositionsToExport' });
  return [study];
}

export const run = (flags: Flags, _: string[], command: Command): Promise<void> =>
  withSession(flags, async (session) => {
    if (flags.json && command.getOptionValueSource('format') === 'cli' && flags.format !== 'json') {
      command.error(`error: --json cannot be used with --format ${flags.format}`);
    }
    const format = flags.json ? 'json' : flags.format;
    const view = { ...resolveSelection(session, flags.player, filterOf(flags)), scale: flags.scale };
    const { notes, isEmpty } = await leftOutOfExport(session, view, format);
    for (const note of notes)
      if (isEmpty) nothingToExport(flags, note);
      else tell(note);
    if (format === 'study') return writeTo(flags.output, await studyOf(session, flags));
    if (format !== 'csv') await addReasonsWithProgress(session, view, flags);
    const check = format === 'csv' || !flags.reasons ? 'none' : flags.check;
    const onProgress = (progress: ExportProgress) => check !== 'none' && showStatus(checkingLine(progress, 'games'));
    await withReasons({ ...session, workers: flags.workers }, (reasons) => {
      const options = { subject: subjectIn(session, view), check, onProgress };
      return writeTo(
        flags.output,
        exportGames(session, view, format, { ...options, ...(check !== 'none' && { reasons }) }),
      );
    });
    if (format !== 'csv' && check !== 'all') for (const note of await noteOnUnchecked(session, view)) tell(note);
  });
