import { answerTo, Settling } from '../analysis/settling.ts';
import { sharedMovesIn } from '../analysis/shared-moves.ts';
import { at } from '../at.ts';
import type { AnalysedGame } from '../chess/evaluation.ts';
import { makePath, Path } from '../chess/path.ts';
import { type Answer, withSettlement } from '../chess/settlement.ts';
import { type ChoreOptions, sideBySide, withEngines } from './chores.ts';
import type { EngineHost } from './host.ts';
import { distinctGames } from './loose-copies.ts';

/** As a library would settle them. Games that another evaluator has scored come back as they are. */
export async function settleLoose(
  all: readonly AnalysedGame[],
  host: EngineHost,
  options: ChoreOptions,
): Promise<AnalysedGame[]> {
  const settled = new Map<AnalysedGame, AnalysedGame>();
  await withEngines(host, options, async (engines) => {
    const evaluator = await engines.evaluator();
    const games = all.filter(({ analysis }) => analysis.evaluator === evaluator);
    const distinct = distinctGames(games);
    const paths = distinct.map(({ game }) => makePath(game));
    const answers = new Map<string, Answer>();
    const settling = new Settling(sharedMovesIn(paths), answers);
    for (const round of settling.rounds()) {
      const chores = round.map((question) => ({
        size: question.nodes,
        async run() {
          const { game } = at(distinct, question.game);
          answers.set(question.name, await engines.run((engine) => answerTo(question, game, engine)));
        },
      }));
      await sideBySide(engines, chores, options);
    }
    for (const own of games) {
      const settlement = settling.settlementFor(new Path(makePath(own.game)));
      settled.set(own, { ...own, analysis: withSettlement(own.analysis, settlement, answers) });
    }
  });
  return all.map((own) => settled.get(own) ?? own);
}
