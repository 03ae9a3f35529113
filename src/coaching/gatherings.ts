// Where a cause gathers. Unlike the counts this is a claim, so it is tested, with the findings' shares and limits.

import { COLORS } from 'chessops/types';
import { opposite } from 'chessops/util';
import type { Color } from '../chess/game.ts';
import { groupedBy } from '../grouped.ts';
import { causesIn, familyOf, type NamedCause, type Topic, wordsOf } from '../history/causes.ts';
import { type Decision, decisionsOf, type Played, type Side } from '../history/sides.ts';
import { MOVE_CUTS, moveNumber } from '../patterns/findings/by-move-number.ts';
import { opening } from '../patterns/findings/by-opening.ts';
import { LEAST_RATIO, LEAST_SLICE_GAMES } from '../patterns/findings/comparisons.ts';
import { color } from '../patterns/findings/kinds.ts';
import { FALSE_ALARM_RATE, LEAST_GAMES } from '../patterns/findings/search.ts';
import { chanceOfAtLeast } from '../patterns/statistics.ts';
import { capitalise, count, figure, withArticle } from '../wording.ts';

const KINDS = { opening, color, moveNumber };

export interface Gathering {
  dimension: keyof typeof KINDS;
  value: string | number;
  color: Color | null;
  /** The games that the cause decided there. */
  count: number;
  list: string;
  summary: string;
  /** Corrected for everything that was tried. */
  p: number;
}

/** So many of so many. */
type Share = [count: number, of: number];

interface GatheringTest extends Pick<Gathering, 'dimension' | 'value' | 'color' | 'summary'> {
  topic: Topic;
  there: Decision[];
  where: string;
  inside: Share;
  outside: Share;
}

/** Like strengths, these are told beside the weaknesses, and get half their allowance. */
const ALLOWANCE = FALSE_ALARM_RATE / 2;

const inWords = ([some, all]: Share): string => `${figure(some)} of ${count(all, 'game')}`;

function decidedBy(topic: Topic, sides: readonly Side[]): Decision[] {
  const causes = causesIn(topic);
  const decisions: Decision[] = [];
  for (const { decision } of sides) if (decision && causes.has(decision.cause)) decisions.push(decision);
  return decisions;
}

/** Some of the player's games, and those that they are held against. */
interface Place extends Pick<Gathering, 'dimension' | 'value' | 'color'> {
  sides: Side[];
  all: Side[];
  where: string;
  elsewhere: string;
}

function placesIn(own: Side[]): Place[] {
  return COLORS.flatMap((color): Place[] => {
    const sides = own.filter((side) => side.color === color);
    const as = `as ${capitalise(color)}`;
    const byOpening = groupedBy(sides, ({ game }) => game.opening?.family);
    return [
      {
        dimension: 'color',
        value: color,
        color,
        sides,
        all: own,
        where: as,
        elsewhere: `as ${capitalise(opposite(color))}`,
      },
      ...[...byOpening].map(
        ([value, its]): Place => ({
          dimension: 'opening',
          value,
          color,
          sides: its,
          all: sides,
          where: `in ${withArticle(value)} ${as}`,
          elsewhere: `in other openings ${as}`,
        }),
      ),
    ];
  }).filter(({ sides, all }) => Math.min(sides.length, all.length - sides.length) >= LEAST_SLICE_GAMES);
}

function testsOfPlaces(topic: Topic, places: readonly Place[]): GatheringTest[] {
  const totals = new Map([...new Set(places.map(({ all }) => all))].map((all) => [all, decidedBy(topic, all).length]));
  return places.map(({ sides, all, where, elsewhere, ...place }) => {
    const there = decidedBy(topic, sides);
    const inside: Share = [there.length, sides.length];
    const outside: Share = [(totals.get(all) ?? 0) - there.length, all.length - sides.length];
    const summary = `It gathers ${where}: it decided ${inWords(inside)} there, and ${inWords(outside)} ${elsewhere}.`;
    return { ...place, topic, there, inside, outside, summary, where };
  });
}

/** Everybody is mated late, so the question is whether it comes later than it does for the opponents. */
function testsOfCuts(topic: Topic, { own, opponents, person }: Played): GatheringTest[] {
  const [ours, theirs] = [decidedBy(topic, own), decidedBy(topic, opponents)];
  if (theirs.length < LEAST_SLICE_GAMES) return [];
  return MOVE_CUTS.map((cut) => {
    const there = ours.filter(({ number }) => number > cut);
    const inside: Share = [there.length, ours.length];
    const outside: Share = [theirs.filter(({ number }) => number > cut).length, theirs.length];
    const where = `past move ${cut}`;
    const summary = `It gathers ${where}: in ${inWords(inside)} that it decided, against ${inWords(outside)} for ${person.your} opponents.`;
    return { dimension: 'moveNumber', value: cut, color: null, topic, there, inside, outside, summary, where };
  });
}

/** Those with enough games to try. A cause that has nearly all of its family's games would be the same test again. */
function topicsIn(own: readonly Side[]): Topic[] {
  const causes = decisionsOf(own)
    .map(({ cause }) => cause)
    .filter((cause) => cause !== 'unexplained');
  const games = new Map<NamedCause, number>();
  for (const cause of causes) games.set(cause, (games.get(cause) ?? 0) + 1);
  const distinct = [...games.keys()];
  const gamesOf = (topic: Topic) =>
    distinct.reduce((sum, cause) => sum + (causesIn(topic).has(cause) ? (games.get(cause) ?? 0) : 0), 0);
  const isApart = (cause: Topic) => gamesOf(familyOf(cause)) - gamesOf(cause) >= LEAST_SLICE_GAMES;
  return [...new Set(distinct.map(familyOf)), ...distinct.filter(isApart)].filter(
    (topic) => gamesOf(topic) >= LEAST_SLICE_GAMES,
  );
}

const rateOf = ([some, all]: Share): number => some / all;

function standingOut(tests: readonly GatheringTest[]): (GatheringTest & { p: number })[] {
  const whole = Object.values(KINDS).reduce((sum, { share }) => sum + Number(share), 0);
  return Object.values(KINDS).flatMap(({ dimension, share }) => {
    const ofKind = tests.filter((test) => test.dimension === dimension);
    const correction = (ofKind.length * whole) / Number(share);
    return ofKind.flatMap((test) => {
      const [[hits, drawn], [others, rest]] = [test.inside, test.outside];
      if (rateOf(test.inside) <= LEAST_RATIO * rateOf(test.outside)) return [];
      const p = chanceOfAtLeast(hits, drawn, hits + others, drawn + rest) * correction;
      return p <= ALLOWANCE ? [{ ...test, p }] : [];
    });
  });
}

/** For each topic, the surest place of each dimension. */
export function gatheringsOf(played: Played): Map<string, Gathering[]> {
  const { own, lists } = played;
  const found = new Map<string, Gathering[]>();
  if (own.length < LEAST_GAMES) return found;
  const places = placesIn(own);
  const tests = topicsIn(own).flatMap((topic) => [...testsOfPlaces(topic, places), ...testsOfCuts(topic, played)]);
  for (const { topic, dimension, value, color, there, where, summary, p } of standingOut(tests).sort(
    (a, b) => a.p - b.p,
  )) {
    const told = found.get(topic) ?? [];
    if (told.some((other) => other.dimension === dimension)) continue;
    const counted = lists.count(
      `cost/${topic}/${dimension}`,
      `${wordsOf(topic).title}: games that it decided ${where}`,
      there,
    );
    found.set(topic, [...told, { dimension, value, color, ...counted, summary, p }]);
  }
  return found;
}
