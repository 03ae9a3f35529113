// A card's moves are judged, and its answer is kept.

import type { Attempt } from '../../practice/attempt.ts';
import { type Card, isMoveStep, isOwnError, type MoveStep } from '../../practice/card.ts';
import { ENDGAMES, endgameStartingAt } from '../../practice/endgames/course.ts';
import { playEndgame } from '../../practice/endgames/play.ts';
import { judgeMove } from '../../practice/judge.ts';
import { playOn } from '../../practice/kinds/play-out.ts';
import { recommendedIn } from '../../practice/recommended.ts';
import { nextSchedule } from '../../practice/schedule.ts';
import { positionOf, searchWith } from '../../practice/search.ts';
import type { PracticeSession } from '../../practice/session.ts';
import { errorFacts } from '../../practice/words/cards.ts';
import { type Judgement, judgementOf } from '../../practice/words/rulings.ts';
import { Problem } from '../../problem.ts';
import { loadCards, saveSchedule } from '../../store/cards.ts';
import type { Library } from '../../store/library.ts';
import { saveAttempt } from '../../store/practice.ts';
import { requireLine, requireMove } from '../legal.ts';
import { cachedRepertoires } from '../openings/repertoire.ts';
import type { Session } from '../session.ts';
import type { Workspace } from '../workspace.ts';
import { seedOf } from './cards.ts';
import { scheduleLine } from './drill.ts';
import { playersLevel } from './play.ts';

import { gameOf, loadSession } from './sessions.ts';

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
  const { fen, moves } = requireLine(asked);
  const own = steps.find((step) => step.ask === asked.ask && step.fen === asked.fen && `${step.moves}` === `${moves}`);
  return own && isMoveStep(own) ? own : { ...asked, fen, moves };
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
  const [uci, { game }] = [requireMove(position, tried), card];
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
    const next = stored && nextSchedule(stored.schedule, answer.outcome, new Date(answer.at), !stored.schedule);
    if (next) saveSchedule(library, keys, owner, card, next);
  });
