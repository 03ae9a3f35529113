// A session of practice: begun or taken up again, played, and kept.

import { makeUci } from 'chessops/util';
import { legalLine } from '../chess/notation.ts';
import { fenOf, legalMove, parsePosition } from '../chess/position.ts';
import { type PlayerView, unfiltered } from '../choices/view.ts';
import { Problem } from '../problem.ts';
import { loadCards, saveSchedule } from '../store/cards.ts';
import type { Library } from '../store/library.ts';
import {
  attemptsOfSitting,
  findSitting,
  insertSitting,
  loadAttempts,
  saveAttempt,
  sittingOn,
  updateSitting,
} from '../store/practice.ts';
import type { KeptAttempt, Outcome } from '../training/attempt.ts';
import type { Drill, Judgement, MoveStep } from '../training/drill.ts';
import { playOn } from '../training/drills/play-out.ts';
import { judgeMove } from '../training/judge.ts';
import { recommendedIn } from '../training/recommended.ts';
import type { PracticeRecord } from '../training/record.ts';
import { nextSchedule } from '../training/schedule.ts';
import type { Sitting } from '../training/sitting.ts';
import { positionOf } from '../training/spot.ts';
import { computerGamesLeftOut, loadHistory, noteOnComputers } from './history.ts';
import { lookOf } from './look.ts';
import { subjectFor } from './players.ts';
import { growSitting, reviewed, seedOf, summaryOf } from './practice-cards.ts';
import { planSitting, type Scope } from './practice-plan.ts';
import type { Session } from './session.ts';
import type { Workspace } from './workspace.ts';

export interface ShownSitting extends Pick<Sitting, 'id' | 'title' | 'length' | 'cards' | 'passedOver'> {
  /** One for each card made so far. */
  outcomes: (Outcome | null)[];
}

function shown(library: Library, { id, title, length, cards, passedOver }: Sitting): ShownSitting {
  const attempts = attemptsOfSitting(library, id);
  const outcomes = cards.map((_, place) => attempts.find(({ index }) => index === place)?.outcome ?? null);
  return { id, title, length, cards, passedOver, outcomes };
}

function loadSitting(library: Library, id: string): Sitting {
  const sitting = findSitting(library, id);
  if (sitting) return sitting;
  throw new Problem({ code: 'noSuchSitting' });
}

const scopeKey = ({ player, scale, filter }: PlayerView, scope: Scope): string =>
  JSON.stringify([player.keys.toSorted(), scale, scope, scope.list ? filter : filter.computers]);

/** Of the day's mixed session, if one has been begun. */
export function progressToday(
  { library }: Session,
  view: PlayerView,
  day: string,
): { done: number; length: number } | null {
  const sitting = sittingOn(library, scopeKey(view, {}), day);
  return sitting?.length ? { done: attemptsOfSitting(library, sitting.id).length, length: sitting.length } : null;
}

/** The day's session of that scope, or a new one if it has none or is the one named in `after`. */
export const startSitting = (
  workspace: Workspace,
  view: PlayerView,
  scope: Scope,
  { day, after, now }: { day: string; after?: string; now: Date },
): Promise<ShownSitting> =>
  workspace.inTurn('planning', async () => {
    const [{ library }, key] = [workspace, scopeKey(view, scope)];
    const begun = sittingOn(library, key, day);
    if (begun?.length && begun.id !== after) return shown(library, begun);
    const sitting: Sitting = {
      id: crypto.randomUUID(),
      player: { ...view.player, isReader: subjectFor(library, view.player).isReader },
      scale: view.scale,
      ...(await planSitting(workspace, view, scope, now)),
      cards: [],
      used: [],
      lastSource: null,
      passedOver: 0,
    };
    if (sitting.length > 0) await library.write(() => insertSitting(library, key, day, sitting));
    return shown(library, sitting);
  });

/** The session, once it has more cards than the asker has, or all of them. */
export const readyCards = (workspace: Workspace, id: string, have: number): Promise<ShownSitting> =>
  workspace.inTurn('cards', async () => {
    const { library } = workspace;
    const sitting = loadSitting(library, id);
    if (sitting.cards.length <= have && sitting.cards.length < sitting.length) {
      await growSitting(workspace, sitting);
      await library.write(() => updateSitting(library, sitting));
    }
    return shown(library, sitting);
  });

export interface CardRef {
  sitting: string;
  index: number;
}

function loadCard(library: Library, ref: CardRef): { sitting: Sitting; card: Drill } {
  const sitting = loadSitting(library, ref.sitting);
  const card = sitting.cards[ref.index];
  if (card) return { sitting, card };
  throw new Problem({ code: 'noSuchCard' });
}

export type AskedStep = Pick<MoveStep, 'fen' | 'moves' | 'ask' | 'answers'>;

/** The card's own step where it is one of them. A step that a judgement has added is taken as it is given. */
function stepOf({ steps }: Drill, asked: AskedStep): MoveStep {
  const start = parsePosition(asked.fen);
  if ('fault' in start) throw new Problem({ code: 'unusablePosition', detail: start.fault });
  const moves = legalLine(start, asked.moves);
  if (moves.length < asked.moves.length) throw new Problem({ code: 'illegalLine' });
  const own = steps.find((step) => step.ask === asked.ask && step.fen === asked.fen && `${step.moves}` === `${moves}`);
  return own && own.ask !== 'safe' ? own : { ...asked, fen: fenOf(start), moves, prompt: '' };
}

export async function judgeInSitting(
  workspace: Workspace,
  ref: CardRef,
  asked: AskedStep,
  tried: string,
): Promise<Judgement> {
  const { sitting, card } = loadCard(workspace.library, ref);
  const [step, look, { isReader }] = [stepOf(card, asked), lookOf(workspace), sitting.player];
  const position = positionOf(step);
  const move = legalMove(position, tried);
  if (!move) throw new Problem({ code: 'illegalTry' });
  const [uci, { game }] = [makeUci(move), card];
  // As it is now: the game may have been analysed again since the card was made.
  const recommended = game ? recommendedIn(await reviewed(workspace, game.gameId), game.ply)(position) : [];
  const pliesMade = step.moves.length - (card.steps.find(({ ask }) => ask === step.ask)?.moves.length ?? 0);
  if (step.ask !== 'keep')
    return judgeMove(step, uci, { scale: sitting.scale, isReader, recommended, isFollowUp: pliesMade > 0, look });
  const rating = (game && summaryOf(workspace, sitting, game.gameId)?.rating[card.side]) ?? null;
  return playOn(step, uci, {
    opponent: { rating, seed: seedOf(sitting, card.fen) },
    movesMade: pliesMade / 2 + 1,
    isVouchedFor: [...recommended, ...step.answers].includes(uci),
    reader: isReader ? card.side : null,
    look,
  });
}

export type Answer = CardRef & Pick<KeptAttempt, 'outcome' | 'tries' | 'at' | 'day'>;

/** Only a card's first answer in a session counts, however often it is sent. A lesson's cards have no schedule. */
export const keepAnswer = ({ library }: Session, { sitting: id, ...answer }: Answer): Promise<void> =>
  library.write(() => {
    const { sitting, card: drill } = loadCard(library, { sitting: id, index: answer.index });
    const [{ card, kind, theme, fen, owner }, { keys }] = [drill, sitting.player];
    const row = { id: `${id}/${answer.index}`, owner, sitting: id };
    const isNew = saveAttempt(library, row, { ...answer, card, kind, theme, fen });
    const stored = theme === 'lessons' ? undefined : loadCards(library, keys).get(card);
    if (isNew && stored && answer.outcome !== 'skipped')
      saveSchedule(library, keys, owner, card, nextSchedule(stored.schedule, answer.outcome, new Date(answer.at)));
  });

export async function practiceRecord(
  { library, host, say }: Session,
  view: PlayerView,
): Promise<PracticeRecord & { player: string; notes: string[] }> {
  const { history } = await loadHistory(library, unfiltered(view));
  const record = await host.runJob('practiceRecord', { history, attempts: loadAttempts(library, view.player.keys) });
  const notes = noteOnComputers(computerGamesLeftOut(library, unfiltered(view))).map((notice) => say(notice));
  return { player: view.player.name, ...record, notes };
}
