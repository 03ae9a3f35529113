import { COLORS } from 'chessops/types';
import { at } from '../../at.ts';
import { hasComputer } from '../../chess/computer.ts';
import { type AnalysedGame, withoutChecks } from '../../chess/evaluation.ts';
import { poolKeyOf } from '../../chess/rating.ts';
import { timingOf } from '../../chess/time/timing.ts';
import { whoOf } from '../../chess/who.ts';
import { FILTERS, type GameFilter } from '../../choices/filters.ts';
import type { GoalRequest } from '../../coaching/aims.ts';
import { judgeGoals } from '../../coaching/coaching.ts';
import { type PatternReport, reportOn, surveyOf } from '../../coaching/pattern-report.ts';
import type { Scale } from '../../grading/labels.ts';
import { digestOf } from '../../history/digest.ts';
import { GAMES_FITTED, slopeOf } from '../../history/history.ts';
import type { OpenGame } from '../../history/moments.ts';
import type { Say } from '../../notices/notice.ts';
import { placeInDay, playedAt } from '../../pgn/dates.ts';
import { ratingOf } from '../../pgn/tags.ts';
import { Problem } from '../../problem.ts';
import { byText } from '../../wording.ts';
import { distinctGames } from '../intake/loose-copies.ts';
import { playersOf, tally } from '../players/people.ts';
import { colorOf } from '../players/subject.ts';
import { choosePlayer } from '../players/whose-games.ts';
import { aimIn, checkedDay } from './goals.ts';
import { historyOf, type LoadedHistory, leftOutOf, mainEvaluator, type Records, seenByPlayer } from './history.ts';

/** A game as a library would load it for a history. */
export const digestRowOf = (id: string, { game, analysis }: AnalysedGame): Records['digests'][number] => ({
  id,
  whiteKey: whoOf(game, 'white'),
  blackKey: whoOf(game, 'black'),
  playedAt: playedAt(game.tags),
  result: game.result,
  rating: { white: ratingOf(game.tags.WhiteElo), black: ratingOf(game.tags.BlackElo) },
  ratingPool: poolKeyOf(game, timingOf(game)),
  ...timingOf(game),
  opening: game.opening,
  effort: analysis.effort,
  quickRecipe: analysis.effort === 'quick' ? (analysis.recipe ?? null) : null,
  ...digestOf(game, withoutChecks(analysis)),
});

export interface LooseView extends Pick<GameFilter, 'computers'> {
  name: string | undefined;
  scale: Scale;
}

/** Of games that are in no library. It is the one that a library of the same games gives. */
export function looseHistoryOf(
  games: readonly AnalysedGame[],
  { name, scale, computers }: LooseView,
): LoadedHistory & { open: OpenGame } {
  const distinct = distinctGames(games);
  const player = choosePlayer({ players: playersOf(distinct.map(({ game }) => game)), remembered: undefined }, name);
  if (computers !== undefined && !FILTERS.computers.parse(computers))
    throw new Problem({ code: 'badRequest', faults: [`computers: ${FILTERS.computers.expected}`] });
  const played = distinct
    .filter(({ game }) => COLORS.some((color) => player.keys.includes(whoOf(game, color))))
    .map((entry) => ({ ...entry, whiteKey: whoOf(entry.game, 'white'), playedAt: playedAt(entry.game.tags) }))
    .map((entry) => ({ ...entry, placeInDay: placeInDay(entry.game.tags, entry.playedAt) }))
    .sort((a, b) => byText(a.playedAt ?? '', b.playedAt ?? '') || byText(a.placeInDay ?? '', b.placeInDay ?? ''));
  const own = played.filter(({ game }) => computers === 'include' || hasComputer(game) === (computers === 'only'));
  const scored = tally(own.flatMap(({ analyses }) => [...analyses.keys()]));
  const evaluator = mainEvaluator([...scored].map(([evaluator, games]) => ({ evaluator, games })));
  const used = own.flatMap((entry) => {
    const analysis = entry.analyses.get(evaluator ?? '');
    return analysis ? [{ ...entry, analysis }] : [];
  });
  const digests = used.map((entry) => digestRowOf(entry.id, entry));
  const results = own.map((entry) => ({
    ...entry,
    result: entry.game.result,
    speed: timingOf(entry.game).speed,
    isWaiting: entry.analyses.size === 0,
  }));
  const slope = slopeOf(
    digests
      .filter((_, index) => !hasComputer(at(used, index).game))
      .slice(-GAMES_FITTED)
      .map((game) => ({ ...game, color: colorOf(player, game.whiteKey) })),
  );
  const history = historyOf({ player, scale }, { isReader: true, slope }, { evaluator, results, digests });
  const analysed = own.filter(({ analyses }) => analyses.size > 0).length;
  const opened = new Map(used.map((entry) => [entry.id, seenByPlayer(player, entry)]));
  const computerGames = computers ? 0 : played.length - own.length;
  return {
    history,
    leftOut: leftOutOf({ games: own.length, analysed, computerGames }, history),
    open: (id) => opened.get(id),
  };
}

export function findLoosePatterns(
  games: readonly AnalysedGame[],
  { goals, ...view }: LooseView & { goals: readonly GoalRequest[] },
  say: Say,
): PatternReport {
  const { history, ...loaded } = looseHistoryOf(games, view);
  const extras = { ...loaded, say };
  const survey = surveyOf(history);
  const report = reportOn(survey, { ...extras, goals: [] });
  if (goals.length === 0) return report;
  const set = goals.map(({ id, setOn }) => ({ ...aimIn(report, id), setOn: checkedDay(setOn) }));
  return reportOn(survey, { ...extras, goals: judgeGoals({ history, goals: set }) });
}
