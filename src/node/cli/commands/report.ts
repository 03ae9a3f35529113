import { resolve } from 'node:path';
import { adviserFor } from '../../../app/analysis/checking.ts';
import { requireAnalysedGames, requireCountedGames } from '../../../app/coaching/patterns.ts';
import { reportFileName, reportHtml } from '../../../app/coaching/report.ts';
import {
  checkedPreparation,
  preparationFileName,
  preparationHtml,
  prepareFor,
  sidesOf,
} from '../../../app/openings/prepare.ts';
import { libraryPlayers, resolvePlayer } from '../../../app/players/players.ts';
import type { Session } from '../../../app/session.ts';
import { withoutControls } from '../../../wording.ts';
import { type FilterFlags, filterOf } from '../filters.ts';
import type { GlobalFlags, ReasonsFlag, ScaleFlag } from '../options.ts';
import { fileFor, isFile, writeTo } from '../output.ts';
import { addNewestReasons, withChecks } from '../reasons.ts';
import { printResult, warn } from '../terminal.ts';
import { withSession } from '../with-session.ts';

type Flags = GlobalFlags & FilterFlags & ReasonsFlag & ScaleFlag & { output?: string; against?: string };

async function writePage(flags: Flags, file: string, page: string, result: object): Promise<void> {
  await writeTo(file, [page]);
  if (isFile(file))
    await printResult(flags.json, { ...result, file: resolve(file) }, () => `Wrote ${withoutControls(file)}.`);
}

async function reportOnPlayer(session: Session, flags: Flags): Promise<void> {
  const player = resolvePlayer(session, flags.player);
  requireAnalysedGames(session, player);
  const file = fileFor(flags, reportFileName(player.name));
  const view = { player, filter: filterOf(flags), scale: flags.scale };
  if (isFile(file)) requireCountedGames(session, view);
  await addNewestReasons(session, view, flags);
  const page = await withChecks(session, flags, (reasons) => reportHtml(session, view, reasons));
  await writePage(flags, file, page, { player: player.name });
}

async function reportAgainst(session: Session, flags: Flags, against: string): Promise<void> {
  const sides = sidesOf(libraryPlayers(session.library), { against, player: flags.player });
  const match = { ...sides, filter: filterOf(flags), scale: flags.scale };
  const preparation = await withChecks(session, flags, async (reasons) =>
    checkedPreparation(await prepareFor(session, match, reasons), adviserFor(session, reasons)),
  );
  for (const note of preparation.notes) warn(note);
  const file = fileFor(flags, preparationFileName(preparation.opponent));
  await writePage(flags, file, await preparationHtml(session, preparation), preparation);
}

export const run = (flags: Flags): Promise<void> =>
  withSession(flags, (session) =>
    flags.against === undefined ? reportOnPlayer(session, flags) : reportAgainst(session, flags, flags.against),
  );
