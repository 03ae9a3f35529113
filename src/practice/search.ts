import type { Chess } from 'chessops/chess';
import { type Searcher, searchRoot } from '../analysis/searcher.ts';
import { at } from '../at.ts';
import type { Evaluation, Probe } from '../chess/evaluation.ts';
import type { Color } from '../chess/game.ts';
import { fenOf, positionAt } from '../chess/position.ts';
import type { SearchRequest } from '../chess/search.ts';
import { type Facts, factsOf } from '../explain/facts.ts';
import { type Replay, replayOf } from '../grading/steps.ts';
import type { Spot } from './card.ts';

/** One search from a clean state, so that it is the same every time. Others may use the engine in between. */
export type Search = (request: SearchRequest) => Promise<Evaluation[]>;

/** Each search waits its own turn, so that a move to be judged never waits for a whole card to be made. */
export const searchWith =
  (engines: { run<Found>(task: (searcher: Searcher) => Promise<Found>): Promise<Found> }): Search =>
  (request) =>
    engines.run(async (searcher) => {
      await searcher.newGame();
      return searcher.search(request);
    });

/** `solve` is more than any effort gives one search. */
export const NODES = { solve: 350_000, reply: 200_000, glance: 60_000 };

export const positionOf = (spot: Spot): Chess => positionAt(spot, spot.moves.length);

export const after = ({ fen, moves }: Spot, ...more: string[]): Spot => ({ fen, moves: [...moves, ...more] });

export const replayTo = ({ fen, moves }: Spot): Replay => replayOf({ fen, moves, result: '*' });

export const rootOf = (spot: Spot) => searchRoot(replayTo(spot), spot.moves.length);

export const bestAt = async (spot: Spot, nodes: number, search: Search): Promise<Evaluation> =>
  at(await search({ ...rootOf(spot), limit: { nodes } }), 0);

/** A move, with the searches on both sides of it. `reply` is null where the move ends the game. */
export interface Tried {
  spot: Spot;
  uci: string;
  solution: Evaluation;
  reply: Evaluation | null;
}

export async function tryAt(spot: Spot, uci: string, solution: Evaluation, search: Search): Promise<Tried> {
  const next = after(spot, uci);
  if (replayTo(next).endings.at(-1)) return { spot, uci, solution, reply: null };
  const reply =
    uci === solution.line[0] ? { ...solution, line: solution.line.slice(1) } : await bestAt(next, NODES.reply, search);
  return { spot, uci, solution, reply };
}

export function factsOfTry(
  { spot, uci, solution, reply }: Tried,
  reader: Color | null,
  threat?: Probe['threat'],
): Facts {
  const [replay, ply] = [replayTo(after(spot, uci)), spot.moves.length];
  const positions = [...spot.moves.map(() => null), solution, reply];
  return factsOf(replay, { positions, probes: [{ ply, threat }] }, ply, reader);
}

/** A line in UCI with the engine's play after it, unless it has ended the game. */
export async function withReply(fen: string, line: string[], search: Search): Promise<string[]> {
  const end = positionOf({ fen, moves: line });
  if (end.isEnd()) return line;
  return [...line, ...(await bestAt({ fen: fenOf(end), moves: [] }, NODES.solve, search)).line];
}
