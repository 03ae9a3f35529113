// The games that the model learns from, is tuned on and is judged on. No game is in two of these sets.

import { join } from 'node:path';
import type { Game } from '../src/chess/game.ts';
import { timingOf } from '../src/chess/time/timing.ts';
import { ratingIn } from '../src/human/level.ts';
import { inputsAt } from '../src/node/files.ts';
import { readInputs } from '../src/sources/read.ts';

export function populationPath(file: string): string {
  const folder = process.env.PAWNPRINT_POPULATION;
  if (!folder) throw new Error(`Set PAWNPRINT_POPULATION to the folder that holds ${file}.`);
  return join(folder, file);
}

async function ratedGamesIn(file: string): Promise<Game[]> {
  const games: Game[] = [];
  for await (const entry of readInputs(inputsAt([populationPath(file)]), {})) {
    if (entry.kind === 'fault') throw entry.problem;
    if (entry.kind === 'game' && ratingIn(entry.game, 'white') && ratingIn(entry.game, 'black')) games.push(entry.game);
  }
  return games;
}

const isForTuning = (_: Game, index: number): boolean => index % 50 === 0;

export const reportGames = (): Promise<Game[]> => ratedGamesIn('rapid-report.ndjson.gz');

export const tuningGames = async (): Promise<Game[]> =>
  (await ratedGamesIn('rapid-train.ndjson.gz')).filter(isForTuning);

/** Lichess rapid, whose ratings are the model's levels. */
export const rapidGames = async (): Promise<Game[]> =>
  (await ratedGamesIn('rapid-train.ndjson.gz')).filter((game, index) => !isForTuning(game, index));

/** Short games, unequal players and other speeds, but for bullet. */
export async function otherGames(): Promise<Game[]> {
  const heldBack = new Set([...(await reportGames()), ...(await tuningGames())].map(({ moves }) => moves.join()));
  const files = ['rapid-unfiltered.ndjson.gz', 'unscored.pgn.gz', 'with-clocks.pgn.gz'];
  return (await Promise.all(files.map(ratedGamesIn)))
    .flat()
    .filter((game) => timingOf(game).speed !== 'bullet' && !heldBack.has(game.moves.join()));
}
