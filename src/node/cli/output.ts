import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import type { Game } from '../../chess/game.ts';
import { parseResult } from '../../pgn/tokens.ts';
import { ANALYSIS_TAG, treeOf } from '../../pgn/tree.ts';
import { makePgn } from '../../pgn/writer.ts';
import { Problem } from '../../problem.ts';
import { isGameFile } from '../../sources/input.ts';
import { readInputs, SQLITE_HEADER } from '../../sources/read.ts';
import { inputsAt } from '../files.ts';
import { replaceFile } from './replace-file.ts';
import { write } from './terminal.ts';

/** It has our analysis, or is written to the letter as we would write it. */
function isOurWriting(game: Game): boolean {
  const result = parseResult(game.tags.Result ?? '') ?? game.result;
  return ANALYSIS_TAG in game.tags || makePgn({ ...game, result }, treeOf(game, 'keep')).trim() === game.text;
}

/** Such as the file that the library's games came from, which may hold more than the library took. Its first game tells. */
async function holdsOthersGames(path: string): Promise<boolean> {
  if (!isGameFile(path)) return false;
  for await (const entry of readInputs(inputsAt([path]), {})) {
    if (entry.kind === 'game') return !isOurWriting(entry.game);
    // We write only UTF-8.
    if (entry.kind === 'fault') return ['encodingUnsure', 'encodingsJoined'].includes(entry.problem.notice.code);
  }
  return false;
}

type Pieces = Iterable<string> | AsyncIterable<string>;

export const isFile = (path: string | undefined): path is string => path !== undefined && path !== '-';

/** For a page or a study. Unless it is redirected, it goes to a file of its own name. */
export const fileFor = ({ output, json }: { output?: string; json?: boolean }, name: string): string =>
  output ?? (process.stdout.isTTY || json ? name : '-');

/** By its first bytes, which catches backups and links under other names. */
const isLibrary = async (path: string): Promise<boolean> =>
  (await text(createReadStream(path, { end: SQLITE_HEADER.length - 1 }))) === SQLITE_HEADER;

const CHARACTERS_A_WRITE = 32_768;

/** A write for each game would cost as much as explaining it. What came before a failure is still written. */
async function* gathered(pieces: Pieces): AsyncGenerator<string> {
  let waiting = '';
  try {
    for await (const piece of pieces) {
      waiting += piece;
      if (waiting.length < CHARACTERS_A_WRITE) continue;
      yield waiting;
      waiting = '';
    }
  } catch (error) {
    yield waiting;
    throw error;
  }
  yield waiting;
}

async function checkReplaceable(path: string): Promise<void> {
  if (await isLibrary(path)) throw new Problem({ code: 'outputIsLibrary', path });
  if (await holdsOthersGames(path)) throw new Problem({ code: 'outputHoldsGames', path });
}

/** To standard output without a path, or with `-`. */
export async function writeTo(path: string | undefined, pieces: Pieces): Promise<void> {
  if (isFile(path)) await replaceFile(path, gathered(pieces), { checkOld: () => checkReplaceable(path) });
  else for await (const piece of gathered(pieces)) await write(piece);
}
