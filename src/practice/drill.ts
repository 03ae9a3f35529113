// Lines of a repertoire, asked from move one. Each position has its own schedule, and a line is the way to those that are due.

import { INITIAL_FEN } from 'chessops/fen';
import { at } from '../at.ts';
import { uciOfCode } from '../chess/codes.ts';
import { numbered, sanOf, turnOf } from '../chess/notation.ts';
import { fenOf } from '../chess/position.ts';
import { dayAt, dayOf, hasTime, isAfter, momentOf, spanOf } from '../day.ts';
import { lapsesIn, playedSince } from '../openings/repertoire/departures.ts';
import type { Replies } from '../openings/repertoire/gaps.ts';
import { joinedNotes, type Place, placesFrom, type Repertoire } from '../openings/repertoire/repertoire.ts';
import type { OpeningTree } from '../openings/tree.ts';
import type { Card, MoveStep, Need, Ruling, Why } from './card.ts';
import { draw } from './draw.ts';
import { type FirstTry, isDue, nextSchedule, type Schedule } from './schedule.ts';

/** The most pressing first. */
export const NEEDS = ['forgotten', 'due', 'new'] as const;

/** The positions that want drilling. One that a game has forgotten since it was last asked does from the next day. */
export function needsIn(
  repertoire: Repertoire,
  tree: OpeningTree,
  schedules: ReadonlyMap<string, Schedule>,
  now: Date,
): Map<Place, Need> {
  const [needs, lapses] = [new Map<Place, Need>(), lapsesIn(repertoire, tree)];
  for (const place of repertoire.ownPlaces) {
    const schedule = schedules.get(place.epd);
    const lapse = playedSince(lapses.get(place) ?? [], place).findLast(
      ({ game: { playedAt } }) => playedAt && dayOf(playedAt) < dayAt(now) && isSinceAsked(playedAt, schedule),
    );
    const playedAt = lapse?.game.playedAt;
    if (playedAt)
      needs.set(place, {
        code: 'forgotten',
        playedAt,
        san: sanOf(place.position, uciOfCode(lapse.game.path.move(lapse.ply))),
      });
    else if (!schedule || isDue(schedule, now)) needs.set(place, { code: schedule ? 'due' : 'new' });
  }
  return needs;
}

const isSinceAsked = (playedAt: string, schedule: Schedule | undefined): boolean =>
  !schedule?.last_review || isAfter(playedAt, new Date(schedule.last_review).toISOString());

/** A line has at least so many of the player's moves, where the repertoire has, and stops after so many new ones. */
const [LEAST_MOVES, MOST_NEW] = [4, 4];
/** A reply that nobody has been seen to play was still prepared for. */
const LEAST_CHANCE = 0.01;
/** In a rarer position, replies count as equally likely. It keeps the work small in a large repertoire. */
const LEAST_REACH = 0.001;
const SECOND_CHOICE = 0.25;

/** Draws one repertoire's lines. Each takes the needs on its way, so the next goes elsewhere. */
export class Drill {
  readonly #repertoire: Repertoire;
  readonly #needs: Map<Place, Need>;
  readonly #replies: Replies;
  readonly #random: () => number;
  readonly #reach = new Map<Place, number>();

  constructor(repertoire: Repertoire, needs: ReadonlyMap<Place, Need>, replies: Replies, random: () => number) {
    this.#repertoire = repertoire;
    this.#needs = new Map(needs);
    this.#replies = replies;
    this.#random = random;
    this.#reach.set(repertoire.start, 1);
    for (const place of repertoire.places)
      for (const next of place.next)
        this.#reach.set(next, this.#reachOf(next) + this.#reachOf(place) * this.#chanceOf(place, next));
  }

  #reachOf(place: Place): number {
    return this.#reach.get(place) ?? 0;
  }

  #chanceOf(place: Place, next: Place): number {
    const rank = place.next.indexOf(next);
    if (place.position.turn === this.#repertoire.color) return rank === 0 ? 1 : SECOND_CHOICE;
    if (this.#reachOf(place) < LEAST_REACH) return 1 / place.next.length;
    return Math.max(LEAST_CHANCE, this.#replies(place).get(at(place.moves, rank)) ?? 0);
  }

  #drawn(from: Place, choices: readonly Place[]): Place | undefined {
    const chances = choices.map((next) => this.#chanceOf(from, next));
    return choices[draw(chances, this.#random())];
  }

  /** Through `root`, to the likeliest position with this need. Without one, it is any line to its end. */
  line(need?: Need['code'], root = this.#repertoire.start): Omit<Card, 'owner'> | undefined {
    const { color } = this.#repertoire;
    const needy = placesFrom(root).filter((place) => this.#needs.get(place)?.code === need);
    const [target] = need ? needy.sort((a, b) => this.#reachOf(b) - this.#reachOf(a)) : [root];
    if (!target) return undefined;
    const way = [target];
    for (let step = target.from; step; step = step.place.from) way.unshift(step.place);
    const own = () => way.filter(({ position }) => position.turn === color);
    const countNew = () => own().filter((place) => this.#needs.get(place)?.code === 'new').length;

    for (let last = target; ; ) {
      const open = last.next.filter((next) => next.moves.length > 0 && !way.includes(next));
      const needed = countNew() < MOST_NEW ? open.filter((next) => this.#needs.has(next)) : [];
      const choices = needed.length > 0 ? needed : !need || own().length < LEAST_MOVES ? open : [];
      const next = last.position.turn === color ? last.next[0] : this.#drawn(last, choices);
      if (!next) break;
      const isRepeated = way.includes(next);
      way.push(next);
      if (isRepeated) break;
      last = next;
    }
    return own().length > 0 ? this.#cardOf(way, this.#needs.get(target)) : undefined;
  }

  /** The way ends after a move of the player's. */
  #cardOf(way: readonly Place[], need: Need | undefined): Omit<Card, 'owner'> {
    const { color } = this.#repertoire;
    const moves = way.slice(1).map((next, ply) => at(at(way, ply).moves, at(way, ply).next.indexOf(next)));
    const steps = moves.flatMap((uci, ply): MoveStep | [] => {
      const [place, before] = [at(way, ply), way[ply - 1]];
      if (place.position.turn !== color) return [];
      const [its, isMain] = [this.#needs.get(place), uci === place.moves[0]];
      if (isMain) this.#needs.delete(place);
      return {
        fen: INITIAL_FEN,
        moves: moves.slice(0, ply),
        ask: 'recall',
        answers: [uci],
        recall: {
          others: place.moves.filter((other) => other !== uci),
          isMain,
          note: joinedNotes(before ? earlierNote(before) : '', place.note),
          ...(its?.code === 'forgotten' && { forgottenAt: its.playedAt }),
        },
      };
    });
    const [last, end] = [at(way, way.length - 2), at(way, way.length - 1)];
    const why: Why = { code: 'repertoire', need };
    return {
      card: last.epd,
      kind: 'recall',
      theme: 'repertoire',
      fen: fenOf(last.position),
      side: color,
      why,
      game: null,
      steps,
      best: moves.slice(-1),
      played: [],
      note: end.note,
    };
  }
}

/** A note on the player's last move is shown with the next question, so it names its move. */
function earlierNote({ note, from }: Place): string {
  return note && from
    ? `${numbered(turnOf(from.place.position), sanOf(from.place.position, from.uci))}: ${note}`
    : note;
}

/** It needs no engine: the repertoire says what is right, whatever the move's label. */
export function judgeRecall({ answers, recall }: MoveStep, uci: string): Ruling {
  if (answers.includes(uci)) return { verdict: 'right', code: 'answer' };
  return recall?.others.includes(uci)
    ? { verdict: 'aside', code: 'chosenToo' }
    : { verdict: 'wrong', code: 'notChosen' };
}

/** Undefined where it stays as it is: a move on the way to others is made many times before it is due. */
export function scheduleAfter(
  schedule: Schedule | undefined,
  { recall }: MoveStep,
  went: FirstTry,
  now: Date,
): Schedule | undefined {
  const lapse = recall?.forgottenAt;
  if (lapse && isSinceAsked(lapse, schedule)) {
    const then = new Date(hasTime(lapse) ? momentOf(lapse) : spanOf(lapse).start);
    return nextSchedule(nextSchedule(schedule ?? null, 'wrong', then), went, now);
  }
  return !schedule || went === 'wrong' || isDue(schedule, now) ? nextSchedule(schedule ?? null, went, now) : undefined;
}
