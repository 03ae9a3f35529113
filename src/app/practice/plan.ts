// Which positions a new session may ask.

import { codeOfFen, positionCode } from '../../chess/codes.ts';
import type { Color } from '../../chess/game.ts';
import { phaseOf } from '../../chess/phase.ts';
import { startPosition, withoutCounters } from '../../chess/position.ts';
import { type PlayerView, unfiltered } from '../../choices/view.ts';
import { timesMet } from '../../coaching/later-games.ts';
import { DAY_MS, isAfter } from '../../day.ts';
import { familyOf, isTopic } from '../../history/causes.ts';
import type { History } from '../../history/history.ts';
import { Lists, type MoveRef, refOf } from '../../history/lists.ts';
import type { ShownMove } from '../../history/moments.ts';
import { playedIn } from '../../history/sides.ts';
import { lineOf } from '../../openings/line.ts';
import { parseTypedLine } from '../../pgn/typed-line.ts';
import type { Attempt } from '../../practice/attempt.ts';
import { isBuiltIn } from '../../practice/built-in.ts';
import type { SourcesAsked } from '../../practice/candidates.ts';
import type { Why } from '../../practice/card.ts';
import type { ClockDrill } from '../../practice/clock-drills.ts';
import { endgameStars, endgamesToOffer, unsolved } from '../../practice/course.ts';
import { IDEAS, type Idea, isIdea } from '../../practice/fresh/ideas.ts';
import type { Lesson, Star } from '../../practice/lesson.ts';
import { isDue } from '../../practice/schedule.ts';
import {
  type Candidate,
  LONGEST_SESSION,
  type PracticeSession,
  type Source,
  USUAL_LENGTH,
} from '../../practice/session.ts';
import { type CardTheme, isTheme, type Theme, themeTitle } from '../../practice/themes.ts';
import { DRILL_WORDS } from '../../practice/words/week.ts';
import { isProblem } from '../../problem.ts';
import { loadGoals } from '../../store/goals.ts';
import type { Library } from '../../store/library.ts';
import { loadAttempts } from '../../store/practice.ts';
import { capitalise } from '../../wording.ts';
import { loadHistory } from '../coaching/history.ts';
import { homeOf } from '../coaching/home.ts';
import type { Session } from '../session.ts';
import type { Workspace } from '../workspace.ts';
import { linesToDrill } from './drill.ts';
import { cardsToAsk, distinctErrors, type PickedErrors, pickedErrors } from './errors.ts';
import { cachedNeeds, type PlayerNeeds, practiceRating } from './needs.ts';

/** With nothing but a length, today's mix. */
export interface PracticeScope {
  theme?: Theme;
  /** For the clock. Without one, the player's games choose. */
  drill?: ClockDrill;
  game?: string;
  refs?: MoveRef[];
  list?: string;
  lesson?: Lesson;
  repertoire?: Color;
  /** As they are typed: the start of the repertoire's lines that are wanted. */
  moves?: string;
  length?: number;
}

type Plan = Pick<
  PracticeSession,
  'lesson' | 'choice' | 'length' | 'sources' | 'stars' | 'cards' | 'ideas' | 'freshLeads'
>;

export const isMix = ({ length: _, ...scope }: PracticeScope): boolean => Object.values(scope).every((part) => !part);

/** Of a mix, at most this share is repertoire lines and positions that are due, or it would soon be nothing else. */
const MOST_REPEATED = 0.3;

/** A position that was skipped is left alone for so long. */
const SKIP_MS = 7 * DAY_MS;

function owed(move: MoveRef & Pick<ShownMove, 'fen'>, theme: CardTheme | undefined, why?: Why): Candidate {
  const position = startPosition(move.fen);
  return {
    ...refOf(move),
    position: positionCode(position),
    isEarly: phaseOf(position) === 'opening',
    theme,
    why,
    isOwed: true,
  };
}

/** A repertoire's line may end in the position of an error, and is not its card. */
const attemptsOnErrors = (library: Library, { player }: PlayerView): Attempt[] =>
  loadAttempts(library, player.keys).filter(({ theme }) => theme !== 'repertoire');

function whyDue(attempts: readonly Attempt[], history: History): Why {
  const [first, last] = [attempts[0], attempts.at(-1)];
  if (!first || !last) return { code: 'due', met: 0, right: 0 };
  const games = history.games.filter(({ playedAt }) => isAfter(playedAt ?? '', first.at));
  const later = timesMet(playedIn({ ...history, games }, new Lists()), codeOfFen(first.fen));
  return { code: 'due', last: { outcome: last.outcome, day: last.day }, ...later };
}

/** The errors to ask: those that are due, and then the new ones. */
async function errorSources(
  { library, host }: Session,
  view: PlayerView,
  { theme, drill, weaknesses, mostDue }: Pick<SourcesAsked, 'theme' | 'drill' | 'weaknesses'> & { mostDue: number },
  now: Date,
): Promise<Source[]> {
  const { history } = await loadHistory(library, unfiltered(view));
  const attempts = attemptsOnErrors(library, view);
  const latest = new Map(attempts.map((attempt) => [attempt.card, attempt]));
  const lastOf = (id: string) => latest.get(id);
  const isResting = (last: Attempt | undefined) =>
    last?.outcome === 'skipped' && Math.abs(now.getTime() - Date.parse(last.at)) < SKIP_MS;
  // One that was missed comes first, and one that was skipped last.
  const placeOf = (last: Attempt | undefined) => Number(isResting(last)) - Number(last?.outcome === 'wrong');
  const cards = cardsToAsk(library, view.player).filter(({ id, schedule }) => schedule || isResting(lastOf(id)));
  const due = cards
    .flatMap(({ schedule, ...card }) => (schedule && isDue(schedule, now) ? { ...card, due: schedule.due } : []))
    .filter(({ id }) => !theme || (theme !== 'clock' && lastOf(id)?.theme === theme))
    .sort((a, b) => placeOf(lastOf(a.id)) - placeOf(lastOf(b.id)) || (a.due < b.due ? -1 : 1))
    .slice(0, mostDue)
    .map(({ id, error }) =>
      owed(
        error,
        lastOf(id)?.theme,
        whyDue(
          attempts.filter(({ card }) => card === id),
          history,
        ),
      ),
    );
  const timed = attempts.filter(({ kind }) => kind === 'quick' || kind === 'moment');
  const known = [...cards.map(({ error }) => error), ...timed].map(({ fen }) => codeOfFen(fen));
  const goals = loadGoals(library, view.player);
  const others = await host.runJob('practiceSources', { history, goals, theme, drill, weaknesses, known });
  return [{ weight: 0, isFirst: true, taken: 0, leads: due }, ...others];
}

function freshOf({ cases, leads }: PlayerNeeds, ideas: readonly Idea[]): Pick<Plan, 'ideas' | 'freshLeads'> {
  return {
    ideas: Object.fromEntries(ideas.map((idea) => [idea, cases[idea]?.length ?? 0])),
    freshLeads: leads.filter(({ idea }) => idea && ideas.includes(idea)),
  };
}

/** One position of the course, for whoever has spoilt its ending or is working on endings. The former get one every other time. */
async function endgameOfMix(session: Session, { player }: PlayerView, { cases }: PlayerNeeds, isAim: boolean) {
  const attempts = loadAttempts(session.library, player.keys);
  const [lesson] = endgamesToOffer(cases, attempts, await practiceRating(session, player, attempts));
  const isRestDay = attempts.slice(-USUAL_LENGTH).some(({ kind }) => kind === 'endgame');
  if (!lesson || (!isAim && (!cases[lesson] || isRestDay))) return [];
  const lastAsked = ({ fen }: Star) => attempts.findLastIndex(({ card }) => card === withoutCounters(fen));
  return unsolved(endgameStars(lesson), attempts)
    .sort((a, b) => lastAsked(a) - lastAsked(b))
    .slice(0, 1)
    .map((star) => ({ ...star, why: { code: 'ending' as const, cases: cases[lesson]?.length ?? 0 } }));
}

async function planOfMix(workspace: Workspace, view: PlayerView, length: number, now: Date): Promise<Plan> {
  const [{ value: needs }, { value: home }] = [
    await cachedNeeds(workspace, view),
    await workspace.cached(homeOf, view),
  ];
  const weaknesses = home.focus.flatMap(({ id, goal }) => (goal ? [] : id));
  const cards = await linesToDrill(workspace, view, { length }, now);
  const mostDue = Math.max(1, Math.round(MOST_REPEATED * length) - cards.length);
  const isAim = ['endgame', 'endgames'].includes(home.focus[0]?.id ?? '');
  const stars = length < USUAL_LENGTH ? [] : await endgameOfMix(workspace, view, needs, isAim);
  const sources = await errorSources(workspace, view, { theme: undefined, weaknesses, mostDue }, now);
  // Two games to play out would double the session's time.
  const isKept = ({ isFirst, leads }: Source) => stars.length === 0 || isFirst || leads[0]?.theme !== 'wins';
  return { choice: 'mixed', length, sources: sources.filter(isKept), stars, cards, ...freshOf(needs, IDEAS) };
}

async function planOfTheme(session: Session, view: PlayerView, scope: PracticeScope, now: Date): Promise<Plan> {
  const { theme, drill, length = USUAL_LENGTH } = scope;
  const sources = await errorSources(session, view, { theme, drill, mostDue: length }, now);
  return { choice: 'theme', length, sources, stars: [], cards: [] };
}

/** A list's moves are asked as what they were counted as. */
function themeOfList(id: string): Theme | undefined {
  const [page, name = ''] = id.split('/');
  if (page === 'habit' || page === 'repeat') return 'openings';
  if (id === 'count/winsThrown') return 'wins';
  const family = page === 'cost' && isTopic(name) ? familyOf(name) : '';
  return name === 'missedMate' ? 'mates' : isTheme(family) ? family : undefined;
}

function planOfPicked({ library }: Session, view: PlayerView, scope: PracticeScope, { errors }: PickedErrors): Plan {
  const { list, length = list ? USUAL_LENGTH : LONGEST_SESSION } = scope;
  const last = new Map(attemptsOnErrors(library, view).map((attempt) => [attempt.card, attempt]));
  const theme = list ? themeOfList(list) : undefined;
  const candidates: (Candidate & { askedAt: string })[] = [];
  for (const { epd, shown } of distinctErrors(library, errors)) {
    const asked = last.get(epd);
    const why = asked?.outcome === 'wrong' ? ({ code: 'missedInPractice', day: asked.day } as const) : undefined;
    candidates.push({
      ...owed(shown, theme ?? asked?.theme, why),
      canWait: theme !== undefined && errors.length > length,
      askedAt: asked?.at ?? '',
    });
    if (candidates.filter(({ askedAt }) => askedAt === '').length === LONGEST_SESSION) break;
  }
  // A long list is worked through over several sessions.
  if (list) candidates.sort((a, b) => a.askedAt.localeCompare(b.askedAt));
  return { choice: 'picked', length, sources: [{ weight: 1, taken: 0, leads: candidates }], stars: [], cards: [] };
}

export async function planSession(
  workspace: Workspace,
  view: PlayerView,
  scope: PracticeScope,
  now: Date,
): Promise<Plan> {
  const { lesson, repertoire: color, moves, length = USUAL_LENGTH } = scope;
  const fixed = { choice: 'picked' as const, sources: [], stars: [], cards: [] };
  if (lesson && isBuiltIn(lesson.id) && isIdea(lesson.id))
    return {
      ...fixed,
      lesson: lesson.name,
      length,
      ...freshOf((await cachedNeeds(workspace, view)).value, [lesson.id]),
    };
  if (lesson) {
    // Each ending takes minutes, so those that have been won already wait until all are.
    const left = isBuiltIn(lesson.id) ? unsolved(lesson.stars, loadAttempts(workspace.library, view.player.keys)) : [];
    const stars = left.length > 0 ? left : lesson.stars;
    return { ...fixed, lesson: lesson.name, length: stars.length, stars };
  }
  if (color) {
    const cards = await linesToDrill(workspace, view, { color, moves, length }, now);
    return { ...fixed, length: cards.length, cards };
  }
  if (isMix(scope)) return planOfMix(workspace, view, length, now);
  const picked = await pickedErrors(workspace, view, scope);
  const plan = picked ? planOfPicked(workspace, view, scope, picked) : await planOfTheme(workspace, view, scope, now);
  const positions = new Set(plan.sources.flatMap(({ leads }) => leads.map(({ position }) => position)));
  return { ...plan, length: Math.min(plan.length, positions.size) };
}

/** A session that is taken up again may have outlived the list that it was picked from. */
export async function titleOf(workspace: Workspace, view: PlayerView, scope: PracticeScope): Promise<string> {
  const { lesson, repertoire, theme, drill, length = USUAL_LENGTH } = scope;
  if (lesson) return lesson.name;
  if (drill) return DRILL_WORDS[drill].title;
  if (repertoire)
    return lineOf(parseTypedLine(scope.moves ?? '')).opening?.family ?? `Repertoire as ${capitalise(repertoire)}`;
  const picked = await pickedErrors(workspace, view, scope).catch((error: unknown) => {
    if (!isProblem(error, 'noSuchList')) throw error;
    return { title: 'Chosen positions' };
  });
  // Only a mix of the usual length is the one that Today counts.
  return picked?.title ?? (theme ? themeTitle(theme) : length === USUAL_LENGTH ? "Today's session" : 'A mix');
}
