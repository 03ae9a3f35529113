import type { Chess } from 'chessops/chess';
import { at } from '../at.ts';
import { type AnalysedGame, bestLineAt, checkAt } from '../chess/evaluation.ts';
import { epdOf } from '../chess/position.ts';
import { linesAt } from '../explain/lines.ts';
import { pliesOf, uciOf } from '../explain/ply.ts';
import { replayOf } from '../grading/steps.ts';

/** The moves that a game's review recommends in a position. No card marks one of them wrong. */
export type Recommended = (position: Chess) => string[];

/** The engine's choice in each position up to the move at `ply`, and all of the lines that explain that move. */
export function recommendedIn(analysed: AnalysedGame | undefined, ply: number): Recommended {
  if (!analysed) return () => [];
  const [{ game, analysis }, replay] = [analysed, replayOf(analysed.game)];
  const { played, best, reply } = linesAt(replay, analysis, ply);
  const shown = replay.positions
    .slice(0, ply + 2)
    .flatMap((position, index) => pliesOf(position, bestLineAt(analysis, index).slice(0, index < ply ? 1 : undefined)));
  const [start, error] = [epdOf(at(replay.positions, ply)), game.moves[ply]];
  const hardest = checkAt(analysis, ply)?.hardest;
  const moves = [...shown, ...best.plies, ...reply.plies, ...pliesOf(played.before, hardest ? [hardest] : [])]
    .map((each) => ({ epd: epdOf(each.before), uci: uciOf(each) }))
    // A line may come back to the position, and go on with the very move that is asked about.
    .filter(({ epd, uci }) => epd !== start || uci !== error);
  return (position) => {
    const here = epdOf(position);
    return [...new Set(moves.flatMap(({ epd, uci }) => (epd === here ? uci : [])))];
  };
}
