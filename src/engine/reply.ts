import type { Chess } from 'chessops/chess';
import type { Evaluation } from '../chess/evaluation.ts';
import { legalLine } from '../chess/notation.ts';
import { EngineFault } from './connection.ts';
import { type Info, parseInfo } from './uci.ts';

/** The last exact score of each line, with its own moves. A bound serves only when there is nothing exact. */
export function evaluationsFrom(
  reply: readonly string[],
  position: Chess,
  wanted: number,
  engine: string,
): Evaluation[] {
  const closing = reply.at(-1) ?? '';
  if (!closing.startsWith('bestmove')) throw new EngineFault(`it reported "${closing.slice(0, 200)}"`);
  const bestMove = closing.split(/\s+/)[1] ?? '';
  if (legalLine(position, [bestMove]).length === 0) {
    throw new EngineFault(`it answered "${closing.slice(0, 40)}", which is not a legal move`);
  }
  const found = new Map<number, Info>();
  let nodes = 0;
  const isComplete = () => found.size >= wanted && [...found.values()].every((info) => !info.isBound);
  for (let index = reply.length - 2; index >= 0 && !isComplete(); index--) {
    const info = parseInfo(reply[index] ?? '', position.turn, engine);
    if (!info || info.rank > wanted) continue;
    nodes = Math.max(nodes, info.nodes);
    const later = found.get(info.rank);
    if (later && (!later.isBound || info.isBound)) continue;
    info.line = legalLine(position, info.line.length === 0 && info.rank === 1 ? [bestMove] : info.line);
    if (info.line.length > 0) found.set(info.rank, info);
  }
  if (!found.has(1)) throw new EngineFault('it gave a move but no score');
  return [...found.values()]
    .sort((a, b) => a.rank - b.rank)
    .map(({ score, line, depth, wdl }) => ({ score, line, depth, nodes, ...(wdl && { wdl }) }));
}
