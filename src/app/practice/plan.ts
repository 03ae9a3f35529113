// Which positions a new session may ask.

import { codeOfFen, positionCode } from '../../chess/codes.ts';
import type { Color } from '../../chess/game.ts';
import { phaseOf } from '../../chess/phase.ts';
import { startPosition } from '../../chess/position.ts';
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
import type { Why } from '../../practice/card.ts';
import type { Lesson } from '../../practice/lesson.ts';
import { isDue } from '../../practice/schedule.ts';
import { type Candidate, LONGEST_SESSION, type PracticeSession, USUAL_LENGTH } from '../../practice/session.ts';
import { type CardTheme, isTheme, type Theme, themeTitle } from '../../practice/themes.ts';
import { isProblem } from '../../problem.ts';
import { loadGoals } from '../../store/goals.ts';
import type { Library } from '../../store/library.ts';
import { loadAttempts } from '../../store/practice.ts';
import { capitalise } from '../../wording.ts';
import { loadHistory } from '../coaching/history.ts';
import type { Session } from '../session.ts';
import type { Workspace } from '../workspace.ts';
import { linesToDrill } from './drill.ts';
import { cardsToAsk, distinctErrors, type PickedErrors, pickedErrors } from './errors.ts';

/** With none of the first six, today's mix. */
export interface PracticeScope {
  theme?: Theme;
  game?: string;
  refs?: MoveRef[];
  list?: string;
  lesson?: Lesson;
  repertoire?: Color;
  /** As they are typed: the start of the repertoire's lines that are wanted. */
  moves?: string;
  length?: number;
}

type Plan = Pick<PracticeSession, 'lesson' | 'choice' | 'length' | 'sources' | 'stars' | 'cards'>;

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

async function mixOrTheme(
  workspace: Workspace,
  view: PlayerView,
  { theme, length = USUAL_LENGTH }: PracticeScope,
  now: Date,
): Promise<Plan> {
  const { library, host } = workspace;
  const { history } = await loadHistory(library, unfiltered(view));
  const attempts = attemptsOnErrors(library, view);
  const latest = new Map(attempts.map((attempt) => [attempt.card, attempt]));
  const lastOf = (id: string) => latest.get(id);
  const isResting = (last: Attempt | undefined) =>
    last?.outcome === 'skipped' && Math.abs(now.getTime() - Date.parse(last.at)) < SKIP_MS;
  const cards = cardsToAsk(library, view.player).filter(({ id, schedule }) => schedule || isResting(lastOf(id)));
  const due = cards
    .flatMap(({ schedule, ...card }) => (schedule && isDue(schedule, now) ? { ...card, due: schedule.due } : []))
    .filter(({ id }) => !theme || lastOf(id)?.theme === theme)
    // One that was skipped waits behind the others.
    .sort((a, b) => Number(isResting(lastOf(a.id))) - Number(isResting(lastOf(b.id))) || (a.due < b.due ? -1 : 1))
    .slice(0, LONGEST_SESSION)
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
  const known = cards.map(({ error }) => codeOfFen(error.fen));
  const fresh = await host.runJob('practiceSources', { history, goals: loadGoals(library, view.player), theme, known });
  return {
    choice: theme ? 'theme' : 'mixed',
    length,
    sources: [{ weight: 0, isFirst: true, taken: 0, leads: due }, ...fresh],
    stars: [],
    cards: theme ? [] : await linesToDrill(workspace, view, { length }, now),
  };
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
  if (lesson) return { ...fixed, lesson: lesson.name, length: lesson.stars.length, stars: lesson.stars };
  if (color) {
    const cards = await linesToDrill(workspace, view, { color, moves, length }, now);
    return { ...fixed, length: cards.length, cards };
  }
  const picked = await pickedErrors(workspace, view, scope);
  const plan = picked ? planOfPicked(workspace, view, scope, picked) : await mixOrTheme(workspace, view, scope, now);
  const positions = new Set(plan.sources.flatMap(({ leads }) => leads.map(({ position }) => position)));
  return { ...plan, length: Math.min(plan.length, positions.size + plan.cards.length) };
}

/** A session that is taken up again may have outlived the list that it was picked from. */
export async function titleOf(workspace: Workspace, view: PlayerView, scope: PracticeScope): Promise<string> {
  const { lesson, repertoire, theme, length = USUAL_LENGTH } = scope;
  if (lesson) return lesson.name;
  if (repertoire)
    return lineOf(parseTypedLine(scope.moves ?? '')).opening?.family ?? `Repertoire as ${capitalise(repertoire)}`;
  const picked = await pickedErrors(workspace, view, scope).catch((error: unknown) => {
    if (!isProblem(error, 'noSuchList')) throw error;
    return { title: 'Chosen positions' };
  });
  // Only a mix of the usual length is the one that Today counts.
  return picked?.title ?? (theme ? themeTitle(theme) : length === USUAL_LENGTH ? "Today's session" : 'A mix');
}
