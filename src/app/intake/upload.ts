import { gameUrlIn, siteOf } from '../../chess/origin.ts';
import { excerpt } from '../../pgn/outline.ts';
import { Problem } from '../../problem.ts';
import { type Input, inputOf } from '../../sources/input.ts';
import { fetchLichessGame } from '../../sources/lichess.ts';
import { findWholeGame, idsAt, loadGame } from '../../store/games.ts';
import type { Workspace } from '../workspace.ts';
import { type ImportOptions, type ImportResult, importGames } from './import.ts';
import { siteOptions } from './sync-account.ts';

/** `gameId` is there if the input was one game and nothing else. */
export type Uploaded = ImportResult & { gameId: string | null };

export async function upload(workspace: Workspace, input: Input, options: ImportOptions): Promise<Uploaded> {
  workspace.requireOwn();
  const arrival = workspace.arrivals.open(input.name, false);
  if (input.answer) workspace.arrivals.forgetQuestion(input.name);
  const result = await workspace.arrivals.receive(arrival, async () => {
    let last = '';
    const onGame = (id: string) => {
      arrival.games++;
      last = id;
    };
    const read = await importGames(workspace, [input], { ...options, onGame });
    if (arrival.games === 1 && read.skipped.length === 0) {
      const { id, white, black } = loadGame(workspace.library, last);
      Object.assign(arrival, { gameId: id, gameTitle: `${white} – ${black}` });
    }
    return read;
  });
  return { ...result, gameId: arrival.gameId };
}

/** A Lichess game by its address. One that is stored and finished needs no network. */
export async function openAddress(workspace: Workspace, address: string): Promise<Uploaded> {
  workspace.requireOwn();
  const { library } = workspace;
  const url = gameUrlIn(address.trim());
  if (!url) throw new Problem({ code: 'notGameAddress', text: excerpt(address) });
  const gameId = idsAt(library, url).find((id) => (findWholeGame(library, id)?.result ?? '*') !== '*');
  if (gameId) return { imported: 0, duplicates: 1, skipped: [], notes: [], gameId };
  if (siteOf({ Site: url }) !== 'lichess') throw new Problem({ code: 'chesscomGameAddress' });
  return upload(workspace, inputOf(url, await fetchLichessGame(url, siteOptions(workspace, 'lichess'))), {});
}
