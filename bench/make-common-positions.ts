// Scores the opening positions that players reach most often, for `src/analysis/common-positions.json`.
// It takes about ten minutes of CPU.

import { writeFileSync } from 'node:fs';
import { COMMON_NODES } from '../src/analysis/common-positions.ts';
import { searchAlone } from '../src/analysis/searcher.ts';
import { at } from '../src/at.ts';
import type { Game } from '../src/chess/game.ts';
import { epdOf, positionsOf, startPosition } from '../src/chess/position.ts';
import { EnginePool } from '../src/engine/pool.ts';
import { processEngines } from '../src/node/engine-process.ts';
import { gamesIn } from './data.ts';
import { HISTORIES, referenceGames } from './reference-games.ts';

const POSITIONS = 1000;
const PLIES = 16;
const FILE = new URL('../src/analysis/common-positions.json', import.meta.url);

/** For each early position, the share of the games that reach it. */
function sharesIn(games: readonly Game[]): Map<string, number> {
  const shares = new Map<string, number>();
  for (const game of games)
    for (const epd of new Set(positionsOf({ ...game, moves: game.moves.slice(0, PLIES) }).map(epdOf)))
      shares.set(epd, (shares.get(epd) ?? 0) + 1 / games.length);
  return shares;
}

const measured = new Set(referenceGames().map(({ game }) => game.text));
const collections = [...Object.keys(HISTORIES).map((name) => `histories/${name}`), 'analysed/league-2018'].map((name) =>
  sharesIn(gamesIn(`${name}.pgn`).filter(({ fen, text }) => fen === null && !measured.has(text))),
);

// Roots, and at least two collections, so that one player's pet line counts for less than what many play now and then.
const common = [...new Set(collections.flatMap((shares) => [...shares.keys()]))]
  .map((epd) => ({ epd, shares: collections.flatMap((shares) => shares.get(epd) ?? []) }))
  .filter(({ epd, shares }) => shares.length > 1 && !startPosition(`${epd} 0 1`).isEnd())
  .map(({ epd, shares }) => ({ epd, weight: shares.reduce((sum, share) => sum + Math.sqrt(share), 0) }))
  .sort((a, b) => b.weight - a.weight)
  .slice(0, POSITIONS)
  .map(({ epd }) => epd)
  .sort();

const { startEngine, cores } = processEngines({});
const pool = new EnginePool({ startEngine, workers: cores });
const found = await Promise.all(common.map((epd) => pool.run((engine) => searchAlone(epd, COMMON_NODES, engine))));
pool.close();
const rows = common.map((epd, index) => {
  const { line, ...rest } = at(found, index);
  return `${JSON.stringify(epd)}:${JSON.stringify({ ...rest, line: line.join(' ') })}`;
});
writeFileSync(FILE, `{\n${rows.join(',\n')}\n}\n`);
