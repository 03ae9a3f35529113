import { covers, supersedes } from '../analysis/keeping.ts';
import type { AnalysedGame, Analysis } from '../chess/evaluation.ts';
import { type Game, nameKey } from '../chess/game.ts';
import { speedOf } from '../chess/time-control.ts';
import type { Scale } from '../grading/labels.ts';
import type { Say } from '../notices/notice.ts';
import { judgeGoals } from '../patterns/coaching.ts';
import { digestOf } from '../patterns/digest.ts';
import { type PatternReport, reportOn } from '../patterns/report.ts';
import { GAMES_FITTED, slopeOf } from '../patterns/slope.ts';
import { surveyOf } from '../patterns/survey.ts';
import { areCopies, mayBeCopies, mergeCopies } from '../pgn/copies.ts';
import { identityOf, idOf } from '../pgn/identity.ts';
import { playedAt, ratingOf } from '../pgn/tags.ts';
import { aimIn, checkedDay, type GoalRequest } from './aims.ts';
import { historyOf, leftOutOf, mainEvaluator, type Records } from './history.ts';
import { byText, playersOf, tally } from './loose-players.ts';
import { seenByPlayer } from './open-games.ts';
import { colorOf } from './teller.ts';
import { choosePlayer } from './whose-games.ts';

interface Distinct {
  /** That of its longest copy, which has every move that a finding may point to. */
  id: string;
  game: Game;
  /** By evaluator. */
  analyses: Map<string, Analysis>;
}

/** Copies count once, as they would in a library. */
function distinctGames(games: readonly AnalysedGame[]): Distinct[] {
  const all = new Set<Distinct>();
  const idsTaken = new Set<string>();
  // A caller who has changed a game still holds its id. Two games made from one cannot both have it.
  const idFor = (game: Game) => {
    const id = game.id === undefined || idsTaken.has(game.id) ? idOf(game, identityOf(game)) : game.id;
    idsTaken.add(id);
    return id;
  };
  const byLineOrAddress = new Map<string, Distinct[]>();
  for (const { game, analysis } of games) {
    const identity = identityOf(game);
    const keys = identity.url ? [identity.lineHash, identity.url] : [identity.lineHash];
    const copy = keys
      .flatMap((key) => byLineOrAddress.get(key) ?? [])
      .find((other) => mayBeCopies(identityOf(other.game), identity) && areCopies(other.game, game));
    const entry: Distinct = copy ?? { id: idFor(game), game, analyses: new Map() };
    if (game.moves.length > entry.game.moves.length) entry.id = idFor(game);
    entry.game = mergeCopies(entry.game, game);
    for (const [evaluator, kept] of entry.analyses) if (!covers(kept, entry.game)) entry.analyses.delete(evaluator);
    const older = entry.analyses.get(analysis.evaluator);
    if (covers(analysis, entry.game) && (!older || supersedes(analysis, older)))
      entry.analyses.set(analysis.evaluator, analysis);
    all.add(entry);
    for (const key of keys) byLineOrAddress.set(key, [...(byLineOrAddress.get(key) ?? []), entry]);
  }
  return [...all];
}

/** A game as a library would load it for a history. */
export const digestRowOf = (id: string, { game, analysis }: AnalysedGame): Records['digests'][number] => ({
  id,
  whiteKey: nameKey(game.white),
  playedAt: playedAt(game.tags),
  result: game.result,
  rating: { white: ratingOf(game.tags.WhiteElo), black: ratingOf(game.tags.BlackElo) },
  speed: speedOf(game.tags),
  timeControl: game.tags.TimeControl,
  opening: game.opening,
  effort: analysis.effort,
  ...digestOf(game, analysis),
});

/** Findings over games that are in no library. They are those that a library of the same games gives. */
export function findLoosePatterns(
  games: readonly AnalysedGame[],
  { name, scale, goals }: { name: string | undefined; scale: Scale; goals: readonly GoalRequest[] },
  say: Say,
): PatternReport {
  const distinct = distinctGames(games);
  const player = choosePlayer({ players: playersOf(distinct.map(({ game }) => game)), remembered: undefined }, name);
  const own = distinct
    .filter(({ game }) => [game.white, game.black].some((side) => player.keys.includes(nameKey(side))))
    .map((entry) => ({ ...entry, whiteKey: nameKey(entry.game.white), playedAt: playedAt(entry.game.tags) }))
    .sort((a, b) => byText(a.playedAt ?? '', b.playedAt ?? ''));
  const scored = tally(own.flatMap(({ analyses }) => [...analyses.keys()]));
  const evaluator = mainEvaluator([...scored].map(([evaluator, games]) => ({ evaluator, games })));
  const used = own.flatMap((entry) => {
    const analysis = entry.analyses.get(evaluator ?? '');
    return analysis ? [{ ...entry, analysis }] : [];
  });
  const digests = used.map((entry) => digestRowOf(entry.id, entry));
  const results = own.map((entry) => ({ ...entry, result: entry.game.result, speed: speedOf(entry.game.tags) }));
  const slope = slopeOf(
    digests.slice(-GAMES_FITTED).map((game) => ({ ...game, color: colorOf(player, game.whiteKey) })),
  );
  const history = historyOf({ player, scale }, { isReader: true, slope }, { evaluator, results, digests });
  const analysed = own.filter(({ analyses }) => analyses.size > 0).length;
  const opened = new Map(used.map((entry) => [entry.id, seenByPlayer(player, entry)]));
  const extras = {
    open: (id: string) => opened.get(id),
    say,
    leftOut: leftOutOf({ games: own.length, analysed }, history),
  };
  const survey = surveyOf(history);
  const report = reportOn(survey, { ...extras, goals: [] });
  if (goals.length === 0) return report;
  const set = goals.map(({ id, setOn }) => ({ ...aimIn(report, id), setOn: checkedDay(setOn) }));
  return reportOn(survey, { ...extras, goals: judgeGoals({ history, goals: set }) });
}
