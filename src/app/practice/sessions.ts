// A session of practice: begun or taken up again, played, and kept.

import { COLORS } from 'chessops/types';
import { makeUci } from 'chessops/util';
import type { Color } from '../../chess/game.ts';
import { legalLine } from '../../chess/notation.ts';
import { fenOf, legalMove, parsePosition } from '../../chess/position.ts';
import { type PlayerView, unfiltered } from '../../choices/view.ts';
import { mean } from '../../grading/labels.ts';
import { playedAt } from '../../pgn/dates.ts';
import type { Attempt } from '../../practice/attempt.ts';
import { type Card, type CardOutcome, isMoveStep, isOwnError, type MoveStep } from '../../practice/card.ts';
import { ENDGAMES, endgameStartingAt } from '../../practice/endgames/course.ts';
import { playEndgame } from '../../practice/endgames/play.ts';
import { judgeMove } from '../../practice/judge.ts';
import { playOn } from '../../practice/kinds/play-out.ts';
import { type RatingChange, ratingChange, ratingOf } from '../../practice/rating.ts';
import { recommendedIn } from '../../practice/recommended.ts';
import type { PracticeRecord } from '../../practice/record.ts';
import { isDue, nextSchedule } from '../../practice/schedule.ts';
import { positionOf, searchWith } from '../../practice/search.ts';
import { type PracticeSession, USUAL_LENGTH } from '../../practice/session.ts';
import { type CardGame, errorFacts, type ShownCard, showCard } from '../../practice/words/cards.ts';
import { type Judgement, judgementOf } from '../../practice/words/rulings.ts';
import { Problem } from '../../problem.ts';
import { loadCards, saveSchedule } from '../../store/cards.ts';
import type { Library } from '../../store/library.ts';
import {
  attemptsOfSession,
  findSession,
  firstSessionOn,
  insertSession,
  loadAttempts,
  saveAttempt,
  sessionOn,
  updateSession,
} from '../../store/practice.ts';
import { loadSchedules } from '../../store/repertoire.ts';
import { findAnalysed } from '../analysis/analyses.ts';
import { computerGamesLeftOut, loadHistory, noteOnComputers } from '../coaching/history.ts';
import { cachedRepertoires, loadRepertoire } from '../openings/repertoire.ts';
import { subjectFor } from '../players/players.ts';
import type { Session } from '../session.ts';
import type { Workspace } from '../workspace.ts';
import { seedOf } from './cards.ts';
import { scheduleLine } from './drill.ts';
import { cardsToAsk } from './errors.ts';
import { addWarmUp, growSession } from './grow.ts';
import { isMix, type PracticeScope, planSession, titleOf } from './plan.ts';
import { playersLevel } from './play.ts';

export interface ShownSession extends Pick<PracticeSession, 'id' | 'length' | 'passedOver'> {
  cards: ShownCard[];
  /** One for each card made so far. */
  outcomes: (CardOutcome | null)[];
}

function gameOf({ library, reasons }: Workspace, { game }: Card): CardGame | undefined {
  const analysed = game && findAnalysed(library, game.gameId);
  return analysed ? { ...reasons.checker.known(analysed), playedAt: playedAt(analysed.game.tags) } : undefined;
}

const outcomesOf = (cards: readonly Card[], attempts: readonly Attempt[]): ShownSession['outcomes'] =>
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

export interface CardRef {
  /** The session's id, under the name that requests and stored answers have. */
  sitting: string;
  index: number;
}

function loadCard(library: Library, ref: CardRef): { session: PracticeSession; card: Card } {
  const session = loadSession(library, ref.sitting);
  const card = session.cards[ref.index];
  if (card) return { session, card };
  throw new Problem({ code: 'noSuchCard' });
}

export type AskedStep = Pick<MoveStep, 'fen' | 'moves' | 'ask' | 'answers'>;

/** The card's own step where it is one of them. A step that a judgement has added is taken as it is given. */
function stepOf({ steps }: Card, asked: AskedStep): MoveStep {
  const start = parsePosition(asked.fen);
  if ('fault' in start) throw new Problem({ code: 'unusablePosition', detail: start.fault });
  const moves = legalLine(start, asked.moves);
  if (moves.length < asked.moves.length) throw new Problem({ code: 'illegalLine' });
  const own = steps.find((step) => step.ask === asked.ask && step.fen === asked.fen && `${step.moves}` === `${moves}`);
  return own && isMoveStep(own) ? own : { ...asked, fen: fenOf(start), moves };
}

export async function judgeInSession(
  workspace: Workspace,
  ref: CardRef,
  asked: AskedStep,
  tried: string,
): Promise<Judgement> {
  const { session, card } = loadCard(workspace.library, ref);
  const [step, search, { isReader }] = [stepOf(card, asked), searchWith(workspace.liveEngine), session.player];
  const position = positionOf(step);
  const move = legalMove(position, tried);
  if (!move) throw new Problem({ code: 'illegalTry' });
  const [uci, { game }] = [makeUci(move), card];
  // As it is now: the game may have been analysed again since the card was made.
  const from = gameOf(workspace, card);
  const recommended = game ? recommendedIn(from, game.ply)(position) : [];
  const pliesMade = step.moves.length - (card.steps.find(({ ask }) => ask === step.ask)?.moves.length ?? 0);
  if (step.ask !== 'keep') {
    const isChosen =
      (await cachedRepertoires(workspace, session.player)).chosen.has(position, uci) && position.turn === card.side;
    const judge = {
      scale: session.scale,
      isReader,
      recommended,
      isChosen,
      isFollowUp: pliesMade > 0,
      isThreat: card.kind === 'threat',
      search,
    };
    return judgementOf(await judgeMove(step, uci, judge), step, uci, errorFacts(card, session.player, from));
  }
  const [weights, lesson] = [await workspace.host.model.weights(), endgameStartingAt(card.fen)];
  if (card.kind === 'endgame' && lesson)
    return judgementOf(await playEndgame(step, uci, { goal: ENDGAMES[lesson].goal, weights, search }), step, uci);
  const level = await playersLevel(workspace, session.player, game?.gameId);
  const ruling = await playOn(step, uci, {
    opponent: { weights, level, seed: seedOf(session, card.fen) },
    movesMade: pliesMade / 2 + 1,
    isVouchedFor: [...recommended, ...step.answers].includes(uci),
    reader: isReader ? card.side : null,
    search,
  });
  return judgementOf(ruling, step, uci);
}

export type CardAnswer = CardRef & Pick<Attempt, 'outcome' | 'tries' | 'recalls' | 'seconds' | 'at' | 'day'>;

/** Only a card's first answer in a session counts, however often it is sent. Only errors and lines have a schedule. */
export const keepAnswer = ({ library }: Session, { sitting: id, ...answer }: CardAnswer): Promise<void> =>
  library.write(() => {
    const { session, card: asked } = loadCard(library, { sitting: id, index: answer.index });
    const [{ card, kind, theme, fen, owner, idea, rated }, { keys }] = [asked, session.player];
    const row = { id: `${id}/${answer.index}`, owner, sitting: id };
    const isNew = saveAttempt(library, row, { ...answer, card, kind, theme, fen, idea, rated });
    if (isNew && theme === 'repertoire') return scheduleLine(library, keys, asked, answer);
    if (!isNew || answer.outcome === 'skipped' || !isOwnError(asked)) return;
    const stored = loadCards(library, keys).get(card);
    if (stored)
      saveSchedule(library, keys, owner, card, nextSchedule(stored.schedule, answer.outcome, new Date(answer.at)));
  });

/** A session as the library has it, which another tab or device may have answered too. */
export interface Results extends Pick<ShownSession, 'outcomes'> {
  rating: RatingChange | null;
  /** Of the cards against the clock that were solved: the mean seconds now, and in the games where that is known. */
  pace: { seconds: number; inGames: number | null } | null;
}

export function resultsOf({ library }: Session, id: string): Results {
  const [{ cards, player }, attempts] = [loadSession(library, id), attemptsOfSession(library, id)];
  const timed = attempts.filter(({ outcome, seconds }) => outcome === 'right' && seconds !== undefined);
  const seconds = mean(timed.flatMap((attempt) => attempt.seconds ?? []));
  const inGames = mean(timed.flatMap(({ index }) => cards[index ?? -1]?.pace?.spent ?? []));
  const isOfSession = ({ card, at }: Attempt) => attempts.some((own) => own.card === card && own.at === at);
  return {
    outcomes: outcomesOf(cards, attempts),
    rating: ratingChange(loadAttempts(library, player.keys), isOfSession),
    pace: seconds === null ? null : { seconds, inGames },
  };
}

export async function practiceRecord(
  { library, host, say }: Session,
  view: PlayerView,
): Promise<PracticeRecord & { player: string; repertoires: { color: Color; positions: number }[]; notes: string[] }> {
  const { history } = await loadHistory(library, unfiltered(view));
  const record = await host.runJob('practiceRecord', { history, attempts: loadAttempts(library, view.player.keys) });
  const notes = noteOnComputers(computerGamesLeftOut(library, unfiltered(view))).map((notice) => say(notice));
  const repertoires = COLORS.map((color) => ({
    color,
    positions: loadRepertoire(library, view.player, color).ownPlaces.length,
  }));
  return {
    player: view.player.name,
    ...record,
    repertoires: repertoires.filter(({ positions }) => positions > 0),
    notes,
  };
}

export const ratingNow = ({ library }: Session, { player }: PlayerView): number | null =>
  ratingOf(loadAttempts(library, player.keys)) ?? null;

export interface Deck {
  due: number;
  /** Asked before, and not due yet. */
  scheduled: number;
  nextDue: string | null;
}

export function deckOf({ library }: Session, { player }: PlayerView, now: Date): Deck {
  const schedules = [
    ...cardsToAsk(library, player).flatMap((card) => card.schedule ?? []),
    ...COLORS.flatMap((color) => [...loadSchedules(library, player.keys, color).values()]),
  ];
  const later = schedules.flatMap((schedule) => (isDue(schedule, now) ? [] : schedule.due)).sort();
  return { due: schedules.length - later.length, scheduled: later.length, nextDue: later[0] ?? null };
}
