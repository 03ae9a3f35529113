import { createReadStream, existsSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
import { backupOf, objectionTo, type Restored, restore, SQLITE_HEADER_BYTES } from '../../../app/library/backup.ts';
import { gameCounts } from '../../../app/library/games.ts';
import { EVERY_GAME } from '../../../choices/view.ts';
import { Problem } from '../../../problem.ts';
import { count, figure } from '../../../wording.ts';
import { bytesOf } from '../../files.ts';
import { nodeHost } from '../../host.ts';
import { PRIVATE_FILE } from '../../privacy.ts';
import type { GlobalFlags } from '../options.ts';
import { replaceFile } from '../replace-file.ts';
import { printResult, say, tell } from '../terminal.ts';
import { withSession } from '../with-session.ts';

const content = ({ games, analysed }: Omit<Restored, 'setAside'>): string =>
  `${count(games, 'game')}, ${figure(analysed)} analysed`;

const SET_ASIDE_NAME = /^library\.(?:replaced|damaged|format)-.*\.sqlite$/;

/** It is open, or was not closed, and its newest changes are in that other file. */
const hasLog = (path: string): boolean => Boolean(statSync(`${path}-wal`, { throwIfNoEntry: false })?.size);

/** A backup may take the place of an older one, and of no other file. */
async function checkReplaceable(path: string, realPath: string): Promise<void> {
  const head = await buffer(createReadStream(realPath, { end: SQLITE_HEADER_BYTES - 1 }));
  const isLibrary = SET_ASIDE_NAME.test(basename(realPath)) || hasLog(realPath);
  const code = objectionTo(head) ?? (isLibrary && 'outputIsLibrary');
  if (code) throw new Problem({ code, path });
}

const backUp = (flags: GlobalFlags, path: string) =>
  withSession(flags, async (session) => {
    const { games, analysed } = gameCounts(session, EVERY_GAME);
    // Most likely the wrong folder was named.
    if (games === 0 && existsSync(path)) throw new Problem({ code: 'backupWouldBeEmpty', path });
    await replaceFile(path, backupOf(session), { checkOld: (old) => checkReplaceable(path, old), mode: PRIVATE_FILE });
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
  if (hasLog(name)) throw new Problem({ code: 'backupInUse', name });
  const restored = await restore(nodeHost(flags), { say, tell }, { name, bytes: bytesOf(name) });
  await printResult(flags.json, restored, restoredText);
}

export async function run(flags: GlobalFlags, [file = '']: string[], command: Command): Promise<void> {
  if (file === '-' || file === '') command.error('error: give the name of a file');
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory())
    throw new Problem({ code: 'backupIsFolder', name: file });
  return command.name() === 'backup' ? backUp(flags, file) : restoreFrom(flags, file);
}
