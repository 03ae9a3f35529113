import { newFolder } from '../../test/support/program.ts';
import { dataPath } from '../data.ts';
import { type Copies, LARGE_GAMES, patternsOn, scoredHistory } from './libraries.ts';
import type { BySide, Program, Side } from './sides.ts';
import { alternate, millisecondsFor, type Timing } from './timing.ts';

const SCORED_GAMES = 1000;

export async function timeCommands(
  sides: BySide<Program>,
  { format1, large }: { format1: Copies; large: Copies },
  rounds: number,
): Promise<Timing[]> {
  const [unscored, scored] = [dataPath('histories/lichess-1800.pgn'), scoredHistory(SCORED_GAMES)];
  const commands: Record<string, (side: Side) => string[]> = {
    'import, lichess-1800.pgn': () => ['import', unscored, '--data', newFolder()],
    [`import --use-evals, ${SCORED_GAMES} games`]: () => ['import', scored, '--use-evals', '--data', newFolder()],
    'patterns, format-1 library': (side) => patternsOn(side, format1),
    [`patterns, ${LARGE_GAMES} games`]: (side) => patternsOn(side, large),
  };
  const timings: Timing[] = [];
  for (const [name, argsFor] of Object.entries(commands)) {
    timings.push(await alternate(name, rounds, (side) => millisecondsFor(() => sides[side].run(argsFor(side)))));
  }
  return timings;
}
