import { sql } from 'kysely';
import { type Analysis, FILE_EVALUATOR } from '../chess/evaluation.ts';
import { type Answer, questionsIn, type Settlement, withSettlement } from '../chess/settlement.ts';
import { listed } from './filter.ts';
import { builtOnce, type Library, query } from './library.ts';

/** Damaged text is as good as none. */
const isWhole = sql<boolean>`json_valid(json)`;

const answersOf = (evaluator: string) =>
  query.selectFrom('answers').select(['question', 'json']).where('evaluator', '=', evaluator).where(isWhole);

const parsed = (rows: readonly { question: string; json: string }[]): Map<string, Answer> =>
  new Map(rows.map(({ question, json }) => [question, JSON.parse(json)]));

const someAnswers = builtOnce(answersOf('').where('question', 'in', listed<string>([])));

export const loadAnswers = (library: Library, evaluator: string, questions: readonly string[]): Map<string, Answer> =>
  parsed(library.all(someAnswers(evaluator, JSON.stringify(questions))));

export const loadAllAnswers = (library: Library, evaluator: string): Map<string, Answer> =>
  parsed(library.all(answersOf(evaluator)));

export function saveAnswer(library: Library, evaluator: string, question: string, answer: Answer): void {
  library.run(query.replaceInto('answers').values({ evaluator, question, json: JSON.stringify(answer) }));
}

const settlementOfGame = builtOnce(
  query.selectFrom('settlements').select('json').where('game', '=', 0).where('evaluator', '=', '').where(isWhole),
);

export function loadSettlement(library: Library, game: number, evaluator: string): Settlement | undefined {
  const row = library.first(settlementOfGame(game, evaluator));
  return row && JSON.parse(row.json);
}

/** An analysis as it is read and graded. */
export function asSettled(library: Library, game: number, analysis: Analysis): Analysis {
  const settlement = loadSettlement(library, game, analysis.evaluator);
  if (!settlement) return analysis;
  return withSettlement(analysis, settlement, loadAnswers(library, analysis.evaluator, questionsIn(settlement)));
}

function markUnsettled(library: Library, evaluator: string): void {
  library.run(query.deleteFrom('settled').where('evaluator', '=', evaluator));
}

/** Null takes it away. */
export function saveSettlement(library: Library, game: number, evaluator: string, json: string | null): void {
  markUnsettled(library, evaluator);
  if (json !== null) library.run(query.replaceInto('settlements').values({ game, evaluator, json }));
  else library.run(query.deleteFrom('settlements').where('game', '=', game).where('evaluator', '=', evaluator));
}

/** After damage, so that the searches are made again. */
export function dropAnswersOf(library: Library, game: number, evaluator: string): void {
  const questions = questionsIn(loadSettlement(library, game, evaluator) ?? { positions: [], moves: [] });
  library.run(query.deleteFrom('answers').where('evaluator', '=', evaluator).where('question', 'in', questions));
  saveSettlement(library, game, evaluator, null);
}

/** The games that an engine has scored. `state` changes when one comes, goes or grows. */
export interface Scored {
  evaluator: string;
  state: string;
}

/** Those that have changed since they were last settled by this recipe. */
export function unsettled(library: Library, recipe: string): Scored[] {
  const done = library.all(query.selectFrom('settled').selectAll());
  const scored = query
    .selectFrom('digests')
    .innerJoin('games', 'n', 'game')
    .select(['digests.evaluator', sql<string>`${recipe} || json_array(count(*), sum(n), sum(plies))`.as('state')])
    .where('digests.evaluator', '!=', FILE_EVALUATOR)
    .groupBy('digests.evaluator');
  return library
    .all(scored)
    .filter(({ evaluator, state }) => !done.some((row) => row.evaluator === evaluator && row.state === state));
}

export function markSettled(library: Library, scored: Scored): void {
  library.run(query.replaceInto('settled').values(scored));
}

export const numbersScoredBy = (library: Library, evaluator: string): number[] =>
  library.all(query.selectFrom('digests').select('game').where('evaluator', '=', evaluator)).map(({ game }) => game);
