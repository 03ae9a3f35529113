import { OUTCOMES, type Outcome } from '../chess/game.ts';
import { FAMILIES, type Family } from '../explain/families.ts';
import type { Person } from '../explain/person.ts';
import { causesIn, familyOf, isAbout, type Topic, wordsOf } from '../history/causes.ts';
import type { History } from '../history/history.ts';
import { type Counted, type Fact, Lists, type MomentRef } from '../history/lists.ts';
import { type Decision, decisionsOf, gameRef, type Played, playedIn, type Side } from '../history/sides.ts';
import { count, figure, listOf, plural, uncapitalise, wholePercent } from '../wording.ts';
import { type Gathering, gatheringsOf } from './gatherings.ts';

export const LEAST_COST_GAMES = 10;

/** The games that one cause, or one family of causes, decided. */
export interface Cost<Example = MomentRef> {
  cause: Topic | 'unexplained';
  family: Family | null;
  title: string;
  points: number;
  /** Of the points dropped. */
  share: number;
  /** From 1. Causes that are too close to order share one. */
  rank: number;
  /** Ids, newest first. */
  games: string[];
  list: string;
  /** The opponents' games that it decided. */
  opponents: Counted;
  summary: string;
  advice: string;
  drill: string | null;
  gatherings: Gathering[];
  examples: Example[];
}

export interface Costs<Example = MomentRef> {
  games: number;
  results: Record<Outcome, Counted>;
  /** Losses, and half the draws. */
  dropped: number;
  summary: string;
  /** Each of the two adds up to `dropped`, most points first. */
  causes: Cost<Example>[];
  families: Cost<Example>[];
}

const UNEXPLAINED = {
  title: 'No single cause',
  advice:
    'These were level draws, slow slides, rulings, or errors with no simple reason. They are good games to show a coach.',
};

const EXAMPLES = 3;
/** Examples are the plainest of the newest so many. */
const EXAMPLE_POOL = 10;
/** In standard errors. */
const LEAST_GAP = 1.64;

const pointsOf = (decisions: readonly Decision[]): number => decisions.reduce((sum, { points }) => sum + points, 0);

/** "70 of your 272 losses and 3 draws". */
function gamesInWords(decisions: readonly Decision[], { loss, draw }: Costs['results'], { your }: Person): string {
  const losses = decisions.filter(({ points }) => points === 1).length;
  const draws = decisions.length - losses;
  const among = (some: number, all: number, noun: string) =>
    all === 1 ? `${your} only ${noun}` : `${figure(some)} of ${your} ${count(all, noun)}`;
  if (losses === 0) return among(draws, draw.count, 'draw');
  return `${among(losses, loss.count, 'loss')}${draws > 0 ? `, and ${count(draws, 'draw')}` : ''}`;
}

/** A cause is level with the first of its group unless chance would seldom leave such a gap. */
function ranked(costs: readonly Omit<Cost, 'rank'>[]): Cost[] {
  let leader = { rank: 0, points: Number.POSITIVE_INFINITY };
  return costs
    .toSorted((a, b) => b.points - a.points || (a.cause < b.cause ? -1 : 1))
    .map((cost, index) => {
      const isLevel = leader.points - cost.points < LEAST_GAP * Math.sqrt(leader.points + cost.points);
      if (!isLevel) leader = { rank: index + 1, points: cost.points };
      return { ...cost, rank: leader.rank };
    });
}

/** How many of its games were losses. The others were draws, at half a point each. */
export const lossesOf = ({ points, games }: Cost<unknown>): number => 2 * points - games.length;

/** The named families, the costliest first. A few games show none. */
export const familiesToTell = <Example>({ families, games }: Costs<Example>): Cost<Example>[] =>
  games < LEAST_COST_GAMES ? [] : families.filter(({ family }) => family);

/** Those of them that have cost most, which are too close to put in order. */
export function biggestOf<Example>(costs: Costs<Example>): Cost<Example>[] {
  const named = familiesToTell(costs);
  return named.filter(({ rank }) => rank === named[0]?.rank);
}

/** Of a family or of a cause. Undefined if it has decided no game. */
export const costCalled = <Example>(id: string, { families, causes }: Costs<Example>): Cost<Example> | undefined =>
  [...families, ...causes].find(({ cause }) => cause === id);

/** A cost in a few sentences: what it decided, its commonest cause if it is a family, and where it gathers. */
export function sentencesOn(cost: Cost<unknown>, { causes }: Pick<Costs<unknown>, 'causes'>): Fact[] {
  const [main, second] = causes.filter(({ family }) => family === cost.cause);
  const fact = ({ summary, list }: Pick<Cost, 'summary' | 'list'>) => ({ text: summary, list });
  // A family with one cause is told in that cause's words, which say more.
  const told = [fact(main && !second ? main : cost)];
  if (main && second && main.cause !== 'unexplained' && main.games.length > second.games.length) {
    const { habit } = wordsOf(main.cause);
    told.push({
      text: `Most often, in ${count(main.games.length, 'game')}, it was ${uncapitalise(habit)}.`,
      list: main.list,
    });
  }
  return [...told, ...cost.gatherings.map(fact)];
}

type Ranked = Pick<Cost, 'rank'>;

export const isTied = ({ rank }: Ranked, all: readonly Ranked[]): boolean =>
  all.filter((other) => other.rank === rank).length > 1;

/** "1.", or "2=" for one that is level with another. */
export const rankInWords = (cost: Ranked, all: readonly Ranked[]): string =>
  `${cost.rank}${isTied(cost, all) ? '=' : '.'}`;

function overall(games: number, results: Costs['results'], dropped: number, families: readonly Cost[], person: Person) {
  const { You, have } = person;
  if (dropped === 0) return `${You} ${have} no loss or draw in ${count(games, 'game')}.`;
  const how = listOf(
    (['loss', 'draw'] as const).flatMap((outcome) =>
      results[outcome].count > 0 ? count(results[outcome].count, outcome) : [],
    ),
  );
  const total = `${You} dropped ${count(dropped, 'point')} in ${count(games, 'game')}: ${how}.`;
  if (games < LEAST_COST_GAMES) return `${total} It takes ${LEAST_COST_GAMES} games to say what matters most.`;
  const [first, second] = families.filter(({ family }) => family !== null);
  if (!first?.family) return total;
  if (first.rank === second?.rank) return `${total} The largest causes are too close to say which matters most.`;
  return `${total} ${wordsOf(first.family).habit} accounts for ${wholePercent(first.share)} of those points.`;
}

type Weight = Pick<Cost, 'cause' | 'points' | 'share'>;

/** What each family cost, without the rest of `costsOf`. */
export function familyWeights(own: readonly Side[]): Weight[] {
  const decisions = decisionsOf(own);
  const dropped = pointsOf(decisions);
  return (Object.keys(FAMILIES) as Family[]).map((cause) => {
    const points = pointsOf(decisions.filter((decision) => isAbout(cause, decision.cause)));
    return { cause, points, share: points / (dropped || 1) };
  });
}

export function costsOf(played: Played): Costs {
  const { own, person, lists } = played;
  const [decisions, theirs] = [decisionsOf(own), decisionsOf(played.opponents)];
  const dropped = pointsOf(decisions);
  const results = Object.fromEntries(
    OUTCOMES.map((outcome) => {
      const games = own.filter((side) => side.outcome === outcome).map(gameRef);
      return [outcome, lists.count(`result/${outcome}`, `${person.Your} ${plural(outcome)}`, games)];
    }),
  ) as Costs['results'];
  const causes = [...new Set(decisions.map(({ cause }) => cause))];
  const families = [...new Set(causes.map((cause) => (cause === 'unexplained' ? cause : familyOf(cause))))];
  const gatherings = gatheringsOf(played);

  function costOf(topic: Cost['cause']): Omit<Cost, 'rank'> {
    const itsCauses = causesIn(topic);
    const isOfTopic = ({ cause }: Decision) => itsCauses.has(cause);
    const its = decisions.filter(isOfTopic);
    const family = topic === 'unexplained' ? null : familyOf(topic);
    const { title, advice } = topic === 'unexplained' ? UNEXPLAINED : wordsOf(topic);
    const games = gamesInWords(its, results, person);
    const summary =
      topic === 'unexplained' ? `No cause can be shown for ${games}.` : `${wordsOf(topic).habit} decided ${games}.`;
    const plainest = its.slice(-EXAMPLE_POOL).sort((a, b) => b.fall - a.fall);
    return {
      cause: topic,
      family,
      title,
      points: pointsOf(its),
      share: pointsOf(its) / dropped,
      games: its.map(({ gameId }) => gameId).reverse(),
      list: lists.count(`cost/${topic}`, `${title}: games that it cost ${person.you}`, its).list,
      opponents: lists.count(
        `cost/${topic}/opponents`,
        `${title}: games that it cost ${person.your} opponents`,
        theirs.filter(isOfTopic),
      ),
      summary,
      advice,
      drill: family && FAMILIES[family].drill,
      gatherings: gatherings.get(topic) ?? [],
      examples: plainest.slice(0, EXAMPLES).map(({ gameId, ply }) => ({ gameId, ply })),
    };
  }

  const byFamily = ranked(families.map(costOf));
  return {
    games: own.length,
    results,
    dropped,
    summary: overall(own.length, results, dropped, byFamily, person),
    causes: ranked(causes.map(costOf)),
    families: byFamily,
  };
}

const MOST_TOLD = 3;

/** The families of causes that have cost somebody the most points. */
export function weaknessesIn(history: History): Fact[] {
  return familiesToTell(costsOf(playedIn({ ...history, isReader: false }, new Lists())))
    .slice(0, MOST_TOLD)
    .map(({ summary, list }) => ({ text: summary, list }));
}
