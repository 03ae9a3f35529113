import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RECIPE_VERSION } from '../src/analysis/recipes.ts';
import { localAnalyst, runTasks, type Task } from '../src/app/analysis/scheduler.ts';
import type { Analysis } from '../src/chess/evaluation.ts';
import type { GameLine } from '../src/chess/game.ts';
import { nodeHost } from '../src/node/host.ts';
import { KEPT } from './kept.ts';

const FOLDER = join(KEPT, `quick-${RECIPE_VERSION}`);

const pathOf = ({ fen, moves, result }: GameLine): string =>
  join(
    FOLDER,
    createHash('sha256')
      .update(JSON.stringify([fen, moves, result]))
      .digest('hex'),
  );

/** As a user's quick pass gives them. No game is searched twice. */
export async function quickAnalyses<Line extends GameLine>(
  games: readonly Line[],
): Promise<{ game: Line; analysis: Analysis }[]> {
  mkdirSync(FOLDER, { recursive: true });
  const waiting = games.filter((game) => !existsSync(pathOf(game)));
  const startAnalyst = () => localAnalyst(nodeHost({}), {})(waiting.length);
  async function* tasks(): AsyncGenerator<Task> {
    for (const game of waiting)
      yield {
        game,
        async settle(outcome) {
          if ('failure' in outcome) throw new Error(`A game could not be analysed: ${outcome.failure.code}`);
          writeFileSync(pathOf(game), JSON.stringify(outcome.analysis));
        },
      };
  }
  await runTasks(tasks, { effort: 'quick', startAnalyst });
  return games.map((game) => ({ game, analysis: JSON.parse(readFileSync(pathOf(game), 'utf8')) }));
}
