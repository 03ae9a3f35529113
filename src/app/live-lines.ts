import { searchRoot } from '../analysis/searcher.ts';
import type { Evaluation } from '../chess/evaluation.ts';
import { legalLine, sanLine } from '../chess/notation.ts';
import { fenOf, parsePosition } from '../chess/position.ts';
import type { EnginePool } from '../engine/pool.ts';
import { replayOf } from '../grading/steps.ts';
import { Problem } from '../problem.ts';

export interface LiveLine extends Evaluation {
  san: string[];
}

export interface LiveRequest {
  fen: string;
  moves: string[];
  /** A glance comes back at once; a look takes a second or two. */
  effort: 'glance' | 'look';
}

const NODES = { glance: 40_000, look: 400_000 };
const LINES = 3;
const SHOWN_PLIES = 10;

function checkedLine({ fen, moves }: LiveRequest) {
  const position = parsePosition(fen);
  if ('fault' in position) throw new Problem({ code: 'unusablePosition', detail: position.fault });
  const played = legalLine(position, moves);
  if (played.length < moves.length) throw new Problem({ code: 'illegalLine' });
  return { fen: fenOf(position), moves: played };
}

/** The best moves of any position. None if the game is over there, or if nobody wants them any more. */
export async function liveLines(
  { liveEngine }: { liveEngine: EnginePool },
  request: LiveRequest,
  unwanted: AbortSignal,
): Promise<LiveLine[]> {
  const root = searchRoot(replayOf({ ...checkedLine(request), result: '*' }), request.moves.length);
  if (root.position.isEnd()) return [];
  const limit = { nodes: NODES[request.effort] };
  const found = await liveEngine.run(async (engine) =>
    unwanted.aborted ? [] : engine.search({ ...root, limit, lines: LINES }),
  );
  return found.map((evaluation) => {
    const line = evaluation.line.slice(0, SHOWN_PLIES);
    return { ...evaluation, line, san: sanLine(root.position, line) };
  });
}
