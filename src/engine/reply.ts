import type { Chess } from 'chessops/chess';
import type { Evaluation } from '../chess/evaluation.ts';
import { legalLine } from '../chess/notation.ts';
import { rankOf, seenBy } from '../chess/score.ts';
import type { SearchRequest } from '../chess/search.ts';
import { EngineFault } from './connection.ts';
import { type Info, parseInfo } from './uci.ts';

const withoutRepeats = (infos: readonly Info[]): Info[] =>
  infos.filter((info, index) => infos.findIndex(({ line }) => line[0] === info.line[0]) === index);

/**
 * The last time that the engine listed `size` different moves, all searched to one depth. A search that is cut short
 * ends on a list that mixes two depths, whose scores cannot be compared.
 */
function lastWholeRound(reply: readonly string[], position: Chess, size: number, engine: string): Info[] | undefined {
  const infos = reply.flatMap((text) => parseInfo(text, position.turn, engine) ?? []);
  for (let start = infos.length - size; start >= 0; start--) {
    const round = infos.slice(start, start + size);
    if (!round.every((info, index) => info.rank === index + 1 && !info.isBound && info.depth === round[0]?.depth))
      continue;
    const legal = round.map((info) => ({ ...info, line: legalLine(position, info.line) }));
    if (withoutRepeats(legal).filter(({ line }) => line.length > 0).length === size) return legal;
  }
  return undefined;
}

/** A bound on a mate may be no mate at all. Its line stops after a move or two, so the exact one is kept if it fits. */
function withBound(exact: Info, bound: Info): Info {
  if (!('cp' in exact.score && 'cp' in bound.score)) return exact;
  return { ...bound, line: bound.line[0] === exact.line[0] ? exact.line : bound.line };
}

/**
 * The last exact score of each line, with its own moves. A bound serves when there is nothing exact, or by request.
 * Several lines come best first, each move once, and from one depth if the engine ever finished one.
 */
export function evaluationsFrom(
  reply: readonly string[],
  { position, lines: wanted = 1, takesBound }: Pick<SearchRequest, 'position' | 'lines' | 'takesBound'>,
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
    if (info.line.length === 0) continue;
    found.set(info.rank, later && takesBound ? { ...withBound(info, later), isBound: false } : info);
  }
  if (!found.has(1)) throw new EngineFault('it gave a move but no score');
  const latest = [...found.values()].sort((a, b) => a.rank - b.rank);
  const round = latest.length > 1 ? lastWholeRound(reply, position, latest.length, engine) : undefined;
  const worth = ({ score }: Info) => rankOf(seenBy(position.turn, score));
  return (round ?? withoutRepeats(latest))
    .sort((a, b) => worth(b) - worth(a))
    .map(({ score, line, depth, wdl }) => ({ score, line, depth, nodes, ...(wdl && { wdl }) }));
}
