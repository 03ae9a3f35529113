import type { Game } from '../../chess/game.ts';
import { parseResult } from '../../pgn/tokens.ts';
import { ANALYSIS_TAG, treeOf } from '../../pgn/tree.ts';
import { makePgn } from '../../pgn/writer.ts';
import { isGameFile } from '../../sources/file-names.ts';
import { readInputs } from '../../sources/read.ts';
import { inputsAt } from '../files.ts';

/** It has our analysis, or is written to the letter as we would write it. */
function isOurWriting(game: Game): boolean {
  const result = parseResult(game.tags.Result ?? '') ?? game.result;
  return ANALYSIS_TAG in game.tags || makePgn({ ...game, result }, treeOf(game, 'keep')).trim() === game.text;
}

/** Such as the file that the library's games came from, which may hold more than the library took. Its first game tells. */
export async function holdsOthersGames(path: string): Promise<boolean> {
  if (!isGameFile(path)) return false;
  for await (const entry of readInputs(inputsAt([path]), {})) {
    if (entry.kind === 'game') return !isOurWriting(entry.game);
    // We write only UTF-8.
    if (entry.kind === 'fault') return ['encodingUnsure', 'encodingsJoined'].includes(entry.problem.notice.code);
  }
  return false;
}
