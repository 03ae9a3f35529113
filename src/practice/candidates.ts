// Where a session's positions come from. Nothing here needs the engine.

import { at } from '../at.ts';
import { PHASES } from '../chess/phase.ts';
import { RECENT_GAMES } from '../coaching/aims.ts';
import { casesOf } from '../coaching/beside-opponents.ts';
import type { WithGoals } from '../coaching/coaching.ts';
import { familyWeights, LEAST_COST_GAMES } from '../coaching/costs.ts';
import { isBoardSkill } from '../coaching/profile/skills.ts';
import { WON_CP } from '../explain/standing.ts';
import { type CostCause, isAbout, isAboutClock, isTopic, type Topic } from '../history/causes.ts';
import { BLUNDER, MISTAKE } from '../history/digest-moves.ts';
import { Lists, type MoveRef, refKey, refOf } from '../history/lists.ts';
import { ownPlies, type Played, playedIn, type Side } from '../history/sides.ts';
import { Chosen } from '../openings/chosen.ts';
import { costOf, labelCodeOf, type OwnMove } from '../openings/habits/error-groups.ts';
import { isPressing } from '../openings/habits/habits.ts';
import { hasLine, keyInId, type TracedHabit, traceHabits } from '../openings/habits/trace.ts';
import { errorsIn } from '../patterns/findings/slices.ts';
import type { Why } from './card.ts';
import { type ClockDrill, clockCandidates, clockNeedOf } from './clock-drills.ts';
import { type Candidate, orderOfAsking, type Source } from './session.ts';
import { isTheme, THEME_NAMES, type Theme } from './themes.ts';

/** Enough for the longest session, though a deeper search turns many down. */
const CANDIDATES_A_SOURCE = 120;
/** Within so many games, the move that decided one comes before a newer move that did not. */
const AS_RECENT = 25;
/** An inaccuracy is a habit worth a card only if it is played this often. */
const LEAST_TIMES = 4;

/** As shares of the points dropped. A goal outweighs any cause; a missed chance seldom decides a game, but mends best. */
const GOAL_WEIGHT = 1;
/** For the first skill that the profile proposes. The second has half of it, and the third a third. */
const WEAKNESS_WEIGHT = 0.6;
const CLOCK_WEIGHT = 0.25;
const LEAST_WEIGHTS: Partial<Record<Theme, number>> = { missedChances: 0.3, mates: 0.15, openings: 0.16, wins: 0.14 };
/** In a mixed session. A win takes minutes to play out. */
const MOST_CARDS: Partial<Record<Theme, number>> = { wins: 1, openings: 2, mates: 2, clock: 2 };

interface Found {
  side: Side;
  ply: number;
}

const isOpen = ({ side, ply }: Found): boolean => side.moves.before(ply) > -WON_CP;

/** Of the missed chances, mates have their own theme, and the quiet ones have no gain to be played to. */
const isOfTopic = (topic: Topic, cause: CostCause): boolean =>
  topic === 'missedChances' ? cause === 'missedCapture' || cause === 'missedTactic' : isAbout(topic, cause);

function candidateOf({ side, ply }: Found, theme: Theme | undefined, why: Why): Candidate {
  const { game, moves } = side;
  const isEarly = PHASES[moves.phase(ply)] === 'opening';
  return { gameId: game.id, ply, position: moves.position(ply), isEarly, theme, why };
}

/** Takes them oldest game first. */
function recentFirst(found: readonly Found[], own: readonly Side[]): Found[] {
  const ages = new Map(own.map((side, index) => [side, own.length - 1 - index]));
  const block = ({ side }: Found) => Math.floor((ages.get(side) ?? 0) / AS_RECENT);
  const gravity = ({ side, ply }: Found) =>
    2 * Number(side.decision?.ply === ply) + Number(side.moves.label(ply) === BLUNDER);
  return found.toReversed().sort((a, b) => block(a) - block(b) || gravity(b) - gravity(a));
}

const candidatesOf = (found: readonly Found[], theme: Theme | undefined, why: Why): Candidate[] =>
  found.map((each) => candidateOf(each, theme, { ...why, hasDecided: each.side.decision?.ply === each.ply }));

const missedMates = ({ own }: Played): Found[] =>
  own.flatMap((side) => ownPlies(side, (ply) => side.moves.missesMate(ply)).map((ply) => ({ side, ply })));

const thrownWins = ({ own }: Played): Found[] =>
  own.flatMap((side) => casesOf('winsThrown', side).counted.flatMap(({ ply }) => (ply === null ? [] : { side, ply })));

/** The newest game of each line, a habit's commonest line first, and one line of every habit before the second of any. */
function habitCandidates({ own }: Played, habits: readonly TracedHabit[], isGoal = false): Candidate[] {
  const lines = habits.map(({ repeats }) =>
    repeats
      .filter(({ repeated, errors }) => {
        const isSerious = labelCodeOf(at(errors, 0)) >= MISTAKE || repeated.times >= LEAST_TIMES;
        return isGoal || (repeated.state === 'current' && !repeated.provisional && isSerious);
      })
      .sort((a, b) => costOf(b.errors) - costOf(a.errors))
      .map(({ errors, repeated }, rank) => {
        const { game, ply } = at(errors, 0);
        const why = { code: 'habit', times: repeated.times, isGoal } as const;
        return { rank, candidate: candidateOf({ side: at(own, game), ply }, 'openings', why) };
      }),
  );
  return lines
    .flat()
    .sort((a, b) => a.rank - b.rank)
    .map(({ candidate }) => candidate);
}

class Finder {
  readonly #played: Played;
  readonly #habits: readonly TracedHabit[];
  readonly #singles: readonly OwnMove[][];
  /** The errors of habits: they are asked as lines while they last, and not at all once they have stopped. */
  readonly #habitual: Set<string>;
  readonly #shares: Map<string, number>;
  readonly #chosen: Chosen;

  constructor(played: Played) {
    this.#played = played;
    this.#chosen = new Chosen(played.history.choices);
    const { habits, others } = traceHabits(played.history);
    this.#habits = habits.filter(({ isChosen }) => !isChosen);
    this.#singles = others;
    const errors = this.#habits.flatMap((habit) => [habit, ...habit.repeats].flatMap((each) => each.errors));
    this.#habitual = new Set(errors.map(refKey));
    this.#shares = new Map(familyWeights(played.own.slice(-RECENT_GAMES)).map(({ cause, share }) => [cause, share]));
  }

  weightOf(theme: Theme): number {
    if (theme === 'clock') return clockNeedOf(this.#played) ? CLOCK_WEIGHT : 0;
    return Math.max(this.#shares.get(theme) ?? 0, LEAST_WEIGHTS[theme] ?? 0);
  }

  ofTheme(theme: Theme, drill?: ClockDrill): Candidate[] {
    const played = this.#played;
    if (theme === 'clock') return clockCandidates(played, drill ?? clockNeedOf(played) ?? 'pace');
    if (theme === 'mates' || theme === 'wins') {
      const found = theme === 'mates' ? missedMates(played) : thrownWins(played);
      const games = new Set(found.map(({ side }) => side)).size;
      return recentFirst(found, played.own).map((each) => candidateOf(each, theme, { code: theme, games }));
    }
    if (theme === 'openings') {
      const current = this.#habits.filter(({ repeated }) => repeated.state === 'current');
      const urgency = ({ repeated }: TracedHabit) => Number(isPressing(repeated));
      return habitCandidates(
        played,
        current.sort((a, b) => urgency(b) - urgency(a) || costOf(b.errors) - costOf(a.errors)),
      );
    }
    const share = this.#played.own.length < LEAST_COST_GAMES ? 0 : (this.#shares.get(theme) ?? 0);
    const found = this.#errors(({ cause }) => isOfTopic(theme, cause));
    return candidatesOf(found, theme, share > 0 ? { code: 'costly', theme, share } : { code: 'ofItsKind' });
  }

  ofAim(id: string, code: 'goal' | 'weakness'): Candidate[] {
    const [played, key, why] = [this.#played, keyInId(id), { code, id }];
    if (isAboutClock(id)) return this.ofTheme('clock');
    if (key !== undefined) {
      const habits = this.#habits.filter((habit) => hasLine(habit, key));
      return habitCandidates(played, habits, true);
    }
    if (isBoardSkill(id)) {
      const found = this.#errors(({ ply }, { moves }) => moves.skill(ply) === id);
      return candidatesOf(found, undefined, why);
    }
    const cases = isTopic(id) ? [] : [...errorsIn(played.history, id).values()].flatMap((game) => game.cases);
    const counted = new Set(cases.map(refKey));
    const found = this.#errors((error) => (isTopic(id) ? isOfTopic(id, error.cause) : counted.has(refKey(error))));
    return candidatesOf(found, isTheme(id) ? id : undefined, why);
  }

  /** Errors with no cause that can be shown, for a player who has little else. */
  others(): Candidate[] {
    const found = this.#errors(({ cause }) => cause === 'unexplained');
    return candidatesOf(found, undefined, { code: 'recent' });
  }

  /** Every error, inaccuracies too, the worst first. Those of habits come last, since a session has the current ones. */
  worstFirst(): MoveRef[] {
    const singles = this.#singles.toSorted((a, b) => costOf(b) - costOf(a)).flat();
    const ofHabits = this.#habits.flatMap(({ repeats }) => repeats.flatMap(({ errors }) => errors));
    return [...singles.filter((error) => !this.#habitual.has(refKey(error))), ...ofHabits];
  }

  #errors(counts: (error: Side['errors'][number], side: Side) => boolean): Found[] {
    const { own } = this.#played;
    const isSingle = (error: MoveRef) => !this.#habitual.has(refKey(error));
    const found = own.flatMap((side) =>
      side.errors.flatMap((error) => (counts(error, side) && isSingle(error) ? { side, ply: error.ply } : [])),
    );
    const isAsked = (each: Found) => isOpen(each) && !this.#chosen.hasPlayed(each.side.moves, each.ply);
    return recentFirst(found.filter(isAsked), own);
  }
}

export interface SourcesAsked extends WithGoals {
  /** Without one, the goals and all the themes. */
  theme: Theme | undefined;
  drill?: ClockDrill;
  /** The ids of the skills that the profile proposes beside the goals, the weakest first. */
  weaknesses?: readonly string[];
  /** The codes of positions that are not to be asked as new. */
  known: readonly number[];
}

export function sourcesOf(
  { history, goals, theme, drill, weaknesses = [], known }: SourcesAsked,
  finder = new Finder(playedIn(history, new Lists())),
): Source[] {
  const isKnown = new Set(known);
  const fresh = (candidates: Candidate[]) =>
    candidates.filter(({ position }) => !isKnown.has(position)).slice(0, CANDIDATES_A_SOURCE);
  if (theme) {
    const leads = fresh(finder.ofTheme(theme, drill)).map((each) => ({ ...each, canWait: true }));
    return [{ weight: 1, taken: 0, leads }];
  }
  const ofAim = (id: string, code: 'goal' | 'weakness', weight: number) => ({
    weight,
    most: isAboutClock(id) ? MOST_CARDS.clock : undefined,
    leads: finder.ofAim(id, code),
  });
  // An aim speaks for its own theme.
  const spokenFor = [...goals.map(({ id }) => id), ...weaknesses].map((id) => (isAboutClock(id) ? 'clock' : id));
  const isWanted = (name: Theme) => !spokenFor.includes(name) && (name !== 'clock' || finder.weightOf(name) > 0);
  const sources: Omit<Source, 'taken'>[] = [
    ...goals.map(({ id }) => ofAim(id, 'goal', GOAL_WEIGHT / Math.sqrt(goals.length))),
    ...weaknesses.map((id, place) => ofAim(id, 'weakness', WEAKNESS_WEIGHT / (place + 1))),
    ...THEME_NAMES.filter(isWanted).map((name) => ({
      weight: finder.weightOf(name),
      most: MOST_CARDS[name],
      leads: finder.ofTheme(name),
    })),
    { weight: 0, leads: finder.others() },
  ];
  return sources
    .map((source) => ({ ...source, taken: 0, leads: fresh(source.leads) }))
    .filter(({ leads }) => leads.length > 0);
}

/** Far more than a study holds, since a report passes over those that are not clear on paper. */
const MOST_IN_ORDER = 3000;

/** The player's errors as one mixed session after another would ask them, and then those that none would. */
export function practiceOrder(asked: WithGoals): MoveRef[] {
  const finder = new Finder(playedIn(asked.history, new Lists()));
  const sources = sourcesOf({ ...asked, theme: undefined, known: [] }, finder);
  const inSessions = orderOfAsking(sources.filter(({ leads }) => !leads[0]?.clock));
  const moves = new Map([...inSessions, ...finder.worstFirst()].map((move) => [refKey(move), refOf(move)]));
  return [...moves.values()].slice(0, MOST_IN_ORDER);
}

/** How many positions each theme has, asked or not. */
export function themeSizes(played: Played): Record<Theme, number> {
  const finder = new Finder(played);
  const sizeOf = (theme: Theme) => new Set(finder.ofTheme(theme).map(({ position }) => position)).size;
  return Object.fromEntries(THEME_NAMES.map((theme) => [theme, sizeOf(theme)])) as Record<Theme, number>;
}
