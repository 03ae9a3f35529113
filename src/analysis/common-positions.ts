// Long searches of the commonest opening positions, made once by `bench/make-common-positions.ts`.

import type { Chess } from 'chessops/chess';
import { EMBEDDED_EVALUATOR } from '../chess/calibration.ts';
import type { Evaluation } from '../chess/evaluation.ts';
import { epdOf } from '../chess/position.ts';
import table from './common-positions.json' with { type: 'json' };

type Row = Omit<Evaluation, 'line'> & { line: string };

/** By EPD. */
const ROWS = table as unknown as Record<string, Row | undefined>;

export const COMMON_NODES = 300_000;

/** None of the positions is reached later, but by wasting moves. */
const LAST_MOVE = 10;

/** What a long search of this position by itself gives. The table is of use to the embedded engine alone. */
export function commonEvaluation(epd: string, evaluator: string): Evaluation | undefined {
  const row = evaluator === EMBEDDED_EVALUATOR ? ROWS[epd] : undefined;
  return row && { ...row, line: row.line.split(' ') };
}

/** For each position of a game. One that the game returns to is left out, since the repetition is part of it. */
export function commonEvaluations(positions: readonly Chess[], evaluator: string): (Evaluation | null)[] {
  const epds = positions.filter(({ fullmoves }) => fullmoves <= LAST_MOVE).map(epdOf);
  return positions.map((_, ply) => {
    const epd = epds[ply];
    return (epd !== undefined && epds.indexOf(epd) === ply && commonEvaluation(epd, evaluator)) || null;
  });
}
