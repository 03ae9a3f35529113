import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { backupOf, type Restored, restore } from '../../../app/backup.ts';
import { gameCounts } from '../../../app/games.ts';
import { EVERY_GAME } from '../../../choices/view.ts';
import { Problem } from '../../../problem.ts';
import { count, figure } from '../../../wording.ts';
import { bytesOf } from '../../files.ts';
import { nodeHost } from '../../host.ts';
import type { GlobalFlags } from '../options.ts';
import { writeBackup } from '../output.ts';
import { printResult, say, tell } from '../terminal.ts';
import { withSession } from '../with-session.ts';

const content = ({ games, analysed }: Omit<Restored, 'setAside'>): string =>
  `${count(games, 'game')}, ${figure(analysed)} analysed`;

const backUp = (flags: GlobalFlags, path: string) =>
  withSession(flags, async (session) => {
    const { games, analysed } = gameCounts(session, EVERY_GAME);
    // Most likely the wrong folder was named.
    if (games === 0 && existsSync(path)) throw new Problem({ code: 'backupWouldBeEmpty', path });
    await writeBackup(path, backupOf(session), session.library.path);
    await printResult(
      flags.json,
      { file: resolve(path), games, analysed },
      (saved) => `Saved ${content(saved)}, in ${path}`,
    );
  });

function restoredText({ setAside, ...restored }: Restored): string {
  const done = `Restored ${content(restored)}.`;
  if (!setAside) return done;
  return setAside.reason === 'damaged'
    ? `${done}\nThe library that was here is damaged. It is kept as ${setAside.path}`
    : `${done}\nThe library that was here is kept. To go back, restore ${setAside.path}`;
}

async function restoreFrom(flags: GlobalFlags, name: string): Promise<void> {
  if (existsSync(`${name}-wal`) && statSync(`${name}-wal`).size > 0) throw new Problem({ code: 'backupInUse', name });
  const restored = await restore(nodeHost(flags), { say, tell }, { name, bytes: bytesOf(name) });
  await printResult(flags.json, restored, restoredText);
}

export async function run(flags: GlobalFlags, [file = '']: string[], command: Command): Promise<void> {
  if (file === '-' || file === '') command.error('error: give the name of a file');
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory())
    throw new Problem({ code: 'backupIsFolder', name: file });
  return command.name() === 'backup' ? backUp(flags, file) : restoreFrom(flags, file);
}
