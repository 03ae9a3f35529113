import { resolve } from 'node:path';
import { type Reasons, withReasons } from '../../../app/analysis/reasons.ts';
import { requireAnalysedGames, requireCountedGames } from '../../../app/coaching/patterns.ts';
import { preparationFileName, preparationHtml, prepareFor, sidesOf } from '../../../app/coaching/prepare.ts';
import { reportFileName, reportHtml } from '../../../app/coaching/report.ts';
import { libraryPlayers, resolvePlayer } from '../../../app/players/players.ts';
import type { Session } from '../../../app/session.ts';
import { withoutControls } from '../../../wording.ts';
import { type FilterFlags, filterOf } from '../filters.ts';
import type { GlobalFlags, ReasonsFlag, ScaleFlag } from '../options.ts';
import { isFile, writeTo } from '../output.ts';
import { addNewestReasons } from '../reasons.ts';
import { printResult, warn } from '../terminal.ts';
import { withSession } from '../with-session.ts';

type Flags = GlobalFlags & FilterFlags & ReasonsFlag & ScaleFlag & { output?: string; against?: string };

const fileFor = ({ output, json }: Flags, name: string): string =>
  output ?? (process.stdout.isTTY || json ? name : '-');

const explaining = <T>(session: Session, flags: Flags, work: (reasons: Reasons | undefined) => Promise<T>) =>
  withReasons(session.host, session.tell, (reasons) => work(flags.reasons ? reasons : undefined));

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
  const page = await explaining(session, flags, (reasons) => reportHtml(session, view, reasons));
  await writePage(flags, file, page, { player: player.name });
}

async function reportAgainst(session: Session, flags: Flags, against: string): Promise<void> {
  const sides = sidesOf(libraryPlayers(session.library), { against, player: flags.player });
  const match = { ...sides, filter: filterOf(flags), scale: flags.scale };
  const preparation = await explaining(session, flags, (reasons) => prepareFor(session, match, reasons));
  for (const note of preparation.notes) warn(note);
  const file = fileFor(flags, preparationFileName(preparation.opponent));
  await writePage(flags, file, await preparationHtml(session, preparation), preparation);
}

export const run = (flags: Flags): Promise<void> =>
  withSession(flags, (session) =>
    flags.against === undefined ? reportOnPlayer(session, flags) : reportAgainst(session, flags, flags.against),
  );
