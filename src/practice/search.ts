import type { Chess } from 'chessops/chess';
import { type Searcher, searchRoot } from '../analysis/searcher.ts';
import { at } from '../at.ts';
import type { Check, Continuation } from '../chess/check.ts';
import type { Evaluation } from '../chess/evaluation.ts';
import type { Color } from '../chess/game.ts';
import { fenOf, positionAt } from '../chess/position.ts';
import { seenBy } from '../chess/score.ts';
import type { SearchRequest } from '../chess/search.ts';
import { type Facts, factsOf } from '../explain/facts.ts';
import { type Ply, plyOf } from '../explain/ply.ts';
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

export const lastMoveOf = ({ fen, moves }: Spot): Ply =>
  plyOf(positionOf({ fen, moves: moves.slice(0, -1) }), at(moves, moves.length - 1));

export const replayTo = ({ fen, moves }: Spot): Replay => replayOf({ fen, moves, result: '*' });

export const rootOf = (spot: Spot) => searchRoot(replayTo(spot), spot.moves.length);

export const bestAt = async (spot: Spot, nodes: number, search: Search): Promise<Evaluation> =>
  at(await search({ ...rootOf(spot), limit: { nodes } }), 0);

/** A move, with the searches on both sides of it. `reply` is null where the move ends the game. */
export interface Tried {
  spot: Spot;
  uci: string;
  solution: Continuation;
  reply: Continuation | null;
}

/** What is left of the best line after its first move. Undefined if that ends the game. */
function restOf(spot: Spot, { score, line: [first, ...line], nodes }: Continuation): Continuation | undefined {
  if (first === undefined || replayTo(after(spot, first)).endings.at(-1)) return undefined;
  const { turn } = positionOf(spot);
  const own = seenBy(turn, score);
  return { score: 'mate' in own && own.mate > 0 ? seenBy(turn, { mate: own.mate - 1 }) : score, line, nodes };
}

export async function tryAt(spot: Spot, uci: string, solution: Continuation, search: Search): Promise<Tried> {
  const next = after(spot, uci);
  if (replayTo(next).endings.at(-1)) return { spot, uci, solution, reply: null };
  const known = uci === solution.line[0] ? restOf(spot, solution) : undefined;
  return { spot, uci, solution, reply: known ?? (await bestAt(next, NODES.reply, search)) };
}

/** The two searches are as deep as a check's, so they count as one that has made no experiment. */
export function factsOfTry({ spot, uci, solution, reply }: Tried, reader: Color | null): Facts {
  const [better = uci, rest] = [solution.line[0], restOf(spot, solution)];
  const searches = { ...(rest && { [better]: rest }), ...(reply && { [uci]: reply }) };
  const check: Check = { ply: spot.moves.length, better, searches, choices: {} };
  return factsOf(replayTo(after(spot, uci)), { positions: [], checks: [check] }, check.ply, reader);
}

/** A line in UCI with the engine's play after it, unless it has ended the game. */
export async function withReply(fen: string, line: string[], search: Search): Promise<string[]> {
  const end = positionOf({ fen, moves: line });
  if (end.isEnd()) return line;
  return [...line, ...(await bestAt({ fen: fenOf(end), moves: [] }, NODES.solve, search)).line];
}
