import { SETTLING } from '../../analysis/recipes.ts';
import { answerTo, type Question, Settling } from '../../analysis/settling.ts';
import { sharedMovesIn } from '../../analysis/shared-moves.ts';
import { at } from '../../at.ts';
import type { AnalysedGame } from '../../chess/evaluation.ts';
import { makePath, Path } from '../../chess/path.ts';
import { type Answer, withSettlement } from '../../chess/settlement.ts';
import type { EnginePool } from '../../engine/pool.ts';
import { hashOf } from '../../hash.ts';
import { breathing, inReads } from '../../pause.ts';
import { isProblem, messageOf } from '../../problem.ts';
import { findWholeGame, loadGame } from '../../store/games.ts';
import { loadPathsToSettle } from '../../store/paths.ts';
import {
  loadAllAnswers,
  loadAnswers,
  markSettled,
  numbersScoredBy,
  type Scored,
  saveAnswer,
  saveSettlement,
  unsettled,
} from '../../store/settlements.ts';
import type { EngineHost } from '../host.ts';
import { distinctGames } from '../intake/loose-copies.ts';
import type { Session } from '../session.ts';
import { changeEach, deriveAgain } from './analyses.ts';
import { type ChoreOptions, sideBySide, withEngines } from './engines.ts';

const RECIPE = hashOf(JSON.stringify(SETTLING));
const GAMES_A_BREATH = 1000;

type Games = ReturnType<typeof loadPathsToSettle>;

/** Undefined if there are searches to make, and the engine is not the one that scored these games. */
async function search(
  { library, host }: Session,
  { evaluator }: Scored,
  games: Games,
  engines: EnginePool,
  options: ChoreOptions,
): Promise<Settling | undefined> {
  const paths = games.map(({ steps }) => steps);
  const answers = loadAllAnswers(library, evaluator);
  const settling = new Settling(await host.runJob('sharedMoves', paths), answers);

  async function ask(question: Question): Promise<void> {
    // Another program may have got there first.
    const known = loadAnswers(library, evaluator, [question.name]).get(question.name);
    const game = () => loadGame(library, at(games, question.game).id);
    const answer = known ?? (await engines.run((engine) => answerTo(question, game(), engine)));
    if (!known) await library.write(() => saveAnswer(library, evaluator, question.name, answer), options.patienceMs);
    answers.set(question.name, answer);
  }

  for (const round of settling.rounds()) {
    if (round.length > 0 && (await engines.evaluator()) !== evaluator) return undefined;
    const chores = round.map((question) => ({ size: question.nodes, run: () => ask(question) }));
    await sideBySide(engines, chores, options);
  }
  return settling;
}

/** By the game's id, as JSON: the settlements that are not as stored. */
async function changesIn(games: Games, settling: Settling): Promise<Map<string, string | null>> {
  const changes = new Map<string, string | null>();
  for await (const { id, steps, settlement: stored } of breathing(games, GAMES_A_BREATH)) {
    const settlement = settling.settlementFor(new Path(steps));
    const json = settlement.positions.length > 0 ? JSON.stringify(settlement) : null;
    if (json !== stored) changes.set(id, json);
  }
  return changes;
}

async function settle(session: Session, scored: Scored, engines: EnginePool, options: ChoreOptions): Promise<void> {
  const [{ library }, { evaluator }, { patienceMs, stop }] = [session, scored, options];
  let games = await inReads(numbersScoredBy(library, evaluator), (some) => loadPathsToSettle(library, some, evaluator));
  // Reading every game beforehand, to see if one is damaged, would cost more than settling them.
  const settling = await search(session, scored, games, engines, options).catch((error: unknown) => {
    if (!isProblem(error, 'gameDamaged')) throw error;
    games = games.filter(({ id }) => findWholeGame(library, id));
    return search(session, scored, games, engines, options);
  });
  if (!settling) return;
  const changes = await changesIn(games, settling);
  await changeEach(
    library,
    [...changes.keys()],
    (game) => {
      stop?.throwIfAborted();
      saveSettlement(library, game.n, evaluator, changes.get(game.id) ?? null);
      deriveAgain(library, game);
    },
    patienceMs,
  );
  await library.write(() => markSettled(library, scored), patienceMs);
}

/**
 * Gives each move that several games share one verdict. Every search is saved as it finishes, and none is made twice.
 * A failure is told and not thrown, since each game still has its own analysis.
 */
export async function settleSharedMoves(session: Session, options: ChoreOptions): Promise<void> {
  await withEngines(session.host, options, async (engines) => {
    for (const scored of unsettled(session.library, RECIPE)) await settle(session, scored, engines, options);
  }).catch((error: unknown) => session.tell({ code: 'settlingFailed', detail: messageOf(error) }));
}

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
