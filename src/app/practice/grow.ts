// Chooses a session's next card.

import { breathe } from '../../pause.ts';
import type { Attempt } from '../../practice/attempt.ts';
import type { Card } from '../../practice/card.ts';
import { lessonOf } from '../../practice/course.ts';
import { difficultyOf } from '../../practice/difficulty.ts';
import { anyIdea, freshTurn, knownAt, warmUp } from '../../practice/fresh/turns.ts';
import { balanced, ratingOf, suits } from '../../practice/rating.ts';
import {
  type Candidate,
  markUsed,
  mustSuit,
  type PracticeSession,
  putOff,
  refuseCandidate,
  type TakenCandidate,
  takeCandidate,
} from '../../practice/session.ts';
import { loadAttempts } from '../../store/practice.ts';
import type { Workspace } from '../workspace.ts';
import { easyCard, errorCard, likelyDifficulty, starCard } from './cards.ts';
import { askedIn, freshCard, type Practising } from './fresh.ts';
import { practiceRating, weightsIfAny } from './needs.ts';

function practisingOf(rating: number, attempts: readonly Attempt[], { cards }: PracticeSession): Practising {
  const all = [...attempts, ...cards];
  return {
    rating,
    taught: new Set([...knownAt(rating), ...all.flatMap((each) => lessonOf(each) ?? [])]),
    asked: askedIn(all),
  };
}

/** A lesson's own page has done its teaching. */
function add(session: PracticeSession, card: Card, { taught }: Practising): void {
  const lesson = session.lesson === undefined ? lessonOf(card) : undefined;
  session.cards.push(lesson && !taught.has(lesson) ? { ...card, teaches: lesson } : card);
}

async function withDifficulty(workspace: Workspace, card: Card | undefined, rating: number): Promise<Card | undefined> {
  const weights = await weightsIfAny(workspace);
  const difficulty = card && weights && difficultyOf(weights, card);
  return card && difficulty !== undefined ? { ...card, rated: { difficulty, rating } } : card;
}

/** A mix that has looked at so many errors in vain, or searched so many, takes a fresh position. Nobody should wait. */
const PATIENCE = { looks: 60, searches: 3 };
const NO_LIMIT = Number.POSITIVE_INFINITY;

function patienceOf({ ideas, cards }: PracticeSession): typeof PATIENCE {
  if (!ideas) return { looks: NO_LIMIT, searches: NO_LIMIT };
  // A first session should open on the player's own error, and may search longer for it.
  return cards.length === 0 ? { ...PATIENCE, searches: NO_LIMIT } : PATIENCE;
}

/** Outside a mix, one that has had its wait is asked all the same. */
const goesByDifficulty = ({ choice }: PracticeSession, candidate: Candidate): boolean =>
  mustSuit(candidate) && (choice === 'mixed' || Boolean(candidate.canWait));

const cardOf = (workspace: Workspace, session: PracticeSession, candidate: Candidate): Promise<Card | undefined> =>
  (candidate.clock && candidate.clock.task !== 'critical' ? easyCard : errorCard)(workspace, session, candidate);

async function fromGames(workspace: Workspace, session: PracticeSession, rating: number): Promise<Card | undefined> {
  const patience = patienceOf(session);
  const isUnsuited = (difficulty: number | undefined) =>
    difficulty !== undefined && !suits(balanced(rating, session.cards), difficulty);
  // A mix with none of the player's own errors would not be theirs, so it falls back on those that it turned down.
  const needsOwnError = session.choice === 'mixed' && session.used.length === 0;
  const fallbacks: TakenCandidate[] = [];
  function turnDown(taken: TakenCandidate): void {
    if (needsOwnError) fallbacks.push(taken);
    if (taken.candidate.canWait) putOff(session, taken);
    else refuseCandidate(session, taken.source);
  }

  for (let looks = 0, searches = 0; looks < patience.looks && searches < patience.searches; looks++) {
    await breathe();
    const untried = takeCandidate(session);
    const taken = untried ?? fallbacks.shift();
    if (!taken) break;
    const { candidate, source } = taken;
    const isGated = taken === untried && goesByDifficulty(session, candidate);
    if (isGated && isUnsuited(await likelyDifficulty(workspace, candidate))) {
      turnDown(taken);
      continue;
    }
    searches++;
    const card = await withDifficulty(workspace, await cardOf(workspace, session, candidate), rating);
    if (!card) refuseCandidate(session, source);
    else if (isGated && isUnsuited(card.rated?.difficulty)) turnDown(taken);
    else if (candidate.canWait && card.theme !== candidate.theme) turnDown(taken);
    else {
      markUsed(session, taken);
      return card;
    }
  }
  return undefined;
}

async function fromStars(workspace: Workspace, session: PracticeSession, rating: number): Promise<Card | undefined> {
  for (let star = session.stars.shift(); star; star = session.stars.shift()) {
    const card = await starCard(workspace, session, star);
    if (card) return withDifficulty(workspace, { ...card, why: star.why }, rating);
    session.passedOver++;
  }
  return undefined;
}

async function nextCard(workspace: Workspace, session: PracticeSession, who: Practising): Promise<Card | undefined> {
  const { choice, length, cards, stars } = session;
  if (stars.length > 0 && (choice !== 'mixed' || length - cards.length <= stars.length))
    return fromStars(workspace, session, who.rating);
  const due = freshTurn(session, who, Math.random());
  const own = due ? undefined : await fromGames(workspace, session, who.rating);
  const turn = due ?? anyIdea(session, who, Math.random());
  return own ?? (turn && freshCard(workspace, session, who, turn));
}

/** Adds one card, or shortens the session if there is none left to add. */
export async function growSession(workspace: Workspace, session: PracticeSession): Promise<void> {
  const attempts = loadAttempts(workspace.library, session.player.keys);
  const who = practisingOf(await practiceRating(workspace, session.player, attempts), attempts, session);
  const card = await nextCard(workspace, session, who);
  if (card) add(session, card, who);
  else session.length = session.cards.length;
}

/** For whoever has a practice rating. It needs no game, no model and no engine, so it is there at once. */
export async function addWarmUp(workspace: Workspace, session: PracticeSession): Promise<boolean> {
  const attempts = loadAttempts(workspace.library, session.player.keys);
  const rating = ratingOf(attempts);
  if (rating === undefined) return false;
  const who = practisingOf(rating, attempts, session);
  add(session, await freshCard(workspace, session, who, warmUp(attempts, rating)), who);
  return true;
}
