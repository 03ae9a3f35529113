import type { PlayerView } from '../../choices/view.ts';
import { playedAt } from '../../pgn/dates.ts';
import type { Attempt } from '../../practice/attempt.ts';
import type { Card, CardOutcome } from '../../practice/card.ts';
import { type PracticeSession, USUAL_LENGTH } from '../../practice/session.ts';
import { type CardGame, type ShownCard, showCard } from '../../practice/words/cards.ts';
import { Problem } from '../../problem.ts';
import type { Library } from '../../store/library.ts';
import {
  attemptsOfSession,
  findSession,
  firstSessionOn,
  insertSession,
  sessionOn,
  updateSession,
} from '../../store/practice.ts';
import { findAnalysed } from '../analysis/analyses.ts';
import { subjectFor } from '../players/players.ts';
import type { Session } from '../session.ts';
import type { Workspace } from '../workspace.ts';
import { addWarmUp, growSession } from './grow.ts';
import { isMix, type PracticeScope, planSession, titleOf } from './plan.ts';

export interface ShownSession extends Pick<PracticeSession, 'id' | 'length' | 'passedOver'> {
  cards: ShownCard[];
  /** One for each card made so far. */
  outcomes: (CardOutcome | null)[];
}

export function gameOf({ library, reasons }: Workspace, { game }: Card): CardGame | undefined {
  const analysed = game && findAnalysed(library, game.gameId);
  return analysed ? { ...reasons.checker.known(analysed), playedAt: playedAt(analysed.game.tags) } : undefined;
}

export const outcomesOf = (cards: readonly Card[], attempts: readonly Attempt[]): ShownSession['outcomes'] =>
  cards.map((_, place) => attempts.find(({ index }) => index === place)?.outcome ?? null);

function shown(workspace: Workspace, session: PracticeSession): ShownSession {
  const { id, length, passedOver } = session;
  const cards = session.cards.map((card) => showCard(card, session, gameOf(workspace, card)));
  const outcomes = outcomesOf(session.cards, attemptsOfSession(workspace.library, id));
  return { id, length, cards, passedOver, outcomes };
}

export function loadSession(library: Library, id: string): PracticeSession {
  const session = findSession(library, id);
  if (session) return session;
  throw new Problem({ code: 'noSuchSitting' });
}

const scopeKey = ({ player, scale, filter }: PlayerView, scope: PracticeScope): string =>
  JSON.stringify([player.keys.toSorted(), scale, scope, scope.list ? filter : filter.computers]);

type SessionProgress = { done: number; length: number };

/** Of the day's mixed session, if one has been begun. It stays done, and `extra` is the newest that came after it. */
export function progressToday(
  { library }: Session,
  view: PlayerView,
  day: string,
): (SessionProgress & { extra: SessionProgress | null }) | null {
  const scope = scopeKey(view, {});
  const [first, newest] = [firstSessionOn(library, scope, day), sessionOn(library, scope, day)];
  const progressOf = ({ id, length }: PracticeSession) => ({ done: attemptsOfSession(library, id).length, length });
  return first ? { ...progressOf(first), extra: newest && newest.id !== first.id ? progressOf(newest) : null } : null;
}

/** The day's session of that scope, or a new one if it has none or is the one named in `after`. */
export const startSession = (
  workspace: Workspace,
  view: PlayerView,
  scope: PracticeScope,
  { day, after, now }: { day: string; after?: string; now: Date },
): Promise<ShownSession & { title: string }> =>
  workspace.inTurn('planning', async () => {
    const [{ library }, key] = [workspace, scopeKey(view, scope)];
    const [title, begun] = [await titleOf(workspace, view, scope), sessionOn(library, key, day)];
    if (begun?.length && begun.id !== after) return { ...shown(workspace, begun), title };
    const session: PracticeSession = {
      id: crypto.randomUUID(),
      player: { ...view.player, isReader: subjectFor(library, view.player).isReader },
      scale: view.scale,
      choice: 'mixed',
      length: scope.length ?? USUAL_LENGTH,
      sources: [],
      stars: [],
      cards: [],
      used: [],
      lastSource: null,
      passedOver: 0,
    };
    if (isMix(scope) && (await addWarmUp(workspace, session)))
      session.unplanned = { filter: view.filter, step: view.step };
    else Object.assign(session, await planSession(workspace, view, scope, now));
    if (session.length > 0) await library.write(() => insertSession(library, key, day, session));
    return { ...shown(workspace, session), title };
  });

async function planRest(workspace: Workspace, session: PracticeSession, now: Date): Promise<void> {
  const { player, scale, length, cards, unplanned } = session;
  const view = {
    player: { name: player.name, keys: player.keys },
    filter: unplanned?.filter ?? {},
    scale,
    step: unplanned?.step,
  };
  const plan = await planSession(workspace, view, { length }, now);
  Object.assign(session, plan, { cards: [...cards, ...plan.cards], unplanned: undefined });
}

/** The session, once it has more cards than the asker has, or all of them. */
export const readyCards = (workspace: Workspace, id: string, have: number, now = new Date()): Promise<ShownSession> =>
  workspace.inTurn('cards', async () => {
    const { library } = workspace;
    const session = loadSession(library, id);
    if (session.cards.length <= have && session.cards.length < session.length) {
      if (session.unplanned) await planRest(workspace, session, now);
      if (session.cards.length <= have) await growSession(workspace, session);
      await library.write(() => updateSession(library, session));
    }
    return shown(workspace, session);
  });
