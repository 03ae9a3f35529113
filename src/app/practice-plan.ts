// Which positions a new session may ask.

import { codeOfFen, positionCode } from '../chess/codes.ts';
import { phaseOf } from '../chess/phase.ts';
import { startPosition } from '../chess/position.ts';
import { type PlayerView, unfiltered } from '../choices/view.ts';
import { DAY_MS, isAfter } from '../day.ts';
import { familyOf, isTopic } from '../patterns/costs/catalogue.ts';
import type { History } from '../patterns/history.ts';
import { Lists } from '../patterns/lists.ts';
import { personOf } from '../patterns/person.ts';
import { playedIn } from '../patterns/played.ts';
import { type MoveRef, refOf, type ShownMove } from '../patterns/positions.ts';
import { laterFacts } from '../patterns/progress/later.ts';
import { loadCards } from '../store/cards.ts';
import { loadGoals } from '../store/goals.ts';
import { loadAttempts } from '../store/practice.ts';
import type { KeptAttempt } from '../training/attempt.ts';
import type { Lesson } from '../training/lesson.ts';
import { isDue } from '../training/schedule.ts';
import { type Lead, LONGEST_SITTING, type Sitting, USUAL_LENGTH } from '../training/sitting.ts';
import { type CardTheme, isTheme, type Theme, titleOf } from '../training/themes.ts';
import { dateInWords } from '../wording.ts';
import { loadHistory } from './history.ts';
import { subjectFor } from './players.ts';
import { practiceSet } from './practice-sets.ts';
import { distinctErrors } from './shown-moves.ts';
import type { Workspace } from './workspace.ts';

/** With none of the first five, today's mix. */
export interface Scope {
  theme?: Theme;
  game?: string;
  refs?: MoveRef[];
  list?: string;
  lesson?: Lesson;
  length?: number;
}

type Plan = Pick<Sitting, 'title' | 'choice' | 'length' | 'sources' | 'stars'>;

/** A position that was skipped is left alone for so long. */
const SKIP_MS = 7 * DAY_MS;

function owed(move: MoveRef & Pick<ShownMove, 'fen'>, theme: CardTheme | undefined, why: string): Lead {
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

const LAST_TIME = { right: 'was solved', hinted: 'took a hint', wrong: 'went wrong', skipped: 'was skipped' };

function whyDue(attempts: readonly KeptAttempt[], history: History): string {
  const [first, last] = [attempts[0], attempts.at(-1)];
  if (!first || !last) return 'It is due to be asked again.';
  const games = history.games.filter(({ playedAt }) => isAfter(playedAt ?? '', first.at));
  const later = laterFacts(playedIn({ ...history, games }, new Lists()), {
    what: codeOfFen(first.fen),
    since: first.at,
  });
  return [
    `It is due again: it ${LAST_TIME[last.outcome]} on ${dateInWords(last.day)}.`,
    ...later.map(({ text }) => text),
  ].join(' ');
}

async function mixOrTheme(
  workspace: Workspace,
  view: PlayerView,
  { theme, length = USUAL_LENGTH }: Scope,
  now: Date,
): Promise<Plan> {
  const { library, host } = workspace;
  const { history } = await loadHistory(library, unfiltered(view));
  const attempts = loadAttempts(library, view.player.keys);
  const latest = new Map(attempts.map((attempt) => [attempt.card, attempt]));
  const lastOf = (id: string) => latest.get(id);
  const isResting = (last: KeptAttempt | undefined) =>
    last?.outcome === 'skipped' && Math.abs(now.getTime() - Date.parse(last.at)) < SKIP_MS;
  const cards = [...loadCards(library, view.player.keys).values()].filter(
    ({ id, schedule }) => schedule || isResting(lastOf(id)),
  );
  const due = cards
    .flatMap(({ schedule, ...card }) => (schedule && isDue(schedule, now) ? { ...card, due: schedule.due } : []))
    .filter(({ id }) => !theme || lastOf(id)?.theme === theme)
    // One that was skipped waits behind the others.
    .sort((a, b) => Number(isResting(lastOf(a.id))) - Number(isResting(lastOf(b.id))) || (a.due < b.due ? -1 : 1))
    .slice(0, LONGEST_SITTING)
    .map(({ id, puzzle }) =>
      owed(
        puzzle,
        lastOf(id)?.theme,
        whyDue(
          attempts.filter(({ card }) => card === id),
          history,
        ),
      ),
    );
  const known = cards.map(({ puzzle }) => codeOfFen(puzzle.fen));
  const fresh = await host.runJob('practiceSources', { history, goals: loadGoals(library, view.player), theme, known });
  return {
    title: theme ? titleOf(theme) : "Today's session",
    choice: theme ? 'theme' : 'mixed',
    length,
    sources: [{ weight: 0, isFirst: true, taken: 0, leads: due }, ...fresh],
    stars: [],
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

async function picked(workspace: Workspace, view: PlayerView, scope: Scope): Promise<Plan> {
  const { library } = workspace;
  const { list, game, length = list ? USUAL_LENGTH : LONGEST_SITTING } = scope;
  const { candidates } = await practiceSet(workspace, view, scope);
  const last = new Map(loadAttempts(library, view.player.keys).map((attempt) => [attempt.card, attempt]));
  const title = list
    ? (await workspace.list(view, list)).value.title
    : game
      ? 'The errors of one game'
      : 'Chosen positions';
  const theme = list ? themeOfList(list) : undefined;
  const { You } = personOf({ player: view.player.name, isReader: subjectFor(library, view.player).isReader });
  const leads: (Lead & { askedAt: string })[] = [];
  for (const { epd, shown } of distinctErrors(library, candidates)) {
    const asked = last.get(epd);
    const why =
      asked?.outcome === 'wrong'
        ? `It went wrong in practice on ${dateInWords(asked.day)}.`
        : `${You} went wrong at move ${shown.number} against ${shown.opponent}.`;
    leads.push({
      ...owed(shown, theme ?? asked?.theme, why),
      canWait: theme !== undefined && candidates.length > length,
      askedAt: asked?.at ?? '',
    });
    if (leads.filter(({ askedAt }) => askedAt === '').length === LONGEST_SITTING) break;
  }
  // A long list is worked through over several sessions.
  if (list) leads.sort((a, b) => a.askedAt.localeCompare(b.askedAt));
  return { title, choice: 'picked', length, sources: [{ weight: 1, taken: 0, leads }], stars: [] };
}

export async function planSitting(workspace: Workspace, view: PlayerView, scope: Scope, now: Date): Promise<Plan> {
  const { lesson, game, refs, list } = scope;
  if (lesson)
    return { title: lesson.name, choice: 'picked', length: lesson.stars.length, sources: [], stars: lesson.stars };
  const plan = await (game || refs || list ? picked(workspace, view, scope) : mixOrTheme(workspace, view, scope, now));
  const positions = new Set(plan.sources.flatMap(({ leads }) => leads.map(({ position }) => position)));
  return { ...plan, length: Math.min(plan.length, positions.size) };
}
