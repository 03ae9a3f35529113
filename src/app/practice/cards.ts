// Makes a session's cards, one at a time.

import { codeOfFen } from '../../chess/codes.ts';
import { type AnalysedGame, isSettledAt } from '../../chess/evaluation.ts';
import { epdOf, startPosition } from '../../chess/position.ts';
import { whoOf } from '../../chess/who.ts';
import { NEWEST_FIRST } from '../../choices/view.ts';
import { personOf } from '../../explain/person.ts';
import { SHORT_MATE } from '../../grading/loss.ts';
import { showMove } from '../../history/moments.ts';
import { USUAL_LEVEL } from '../../human/level.ts';
import type { Card } from '../../practice/card.ts';
import { examine, spotAt } from '../../practice/examine.ts';
import { cardFor } from '../../practice/kinds/kinds.ts';
import { starredCard } from '../../practice/kinds/starred.ts';
import { longestTacticFor } from '../../practice/kinds/tactic.ts';
import { type Star, starOrigin } from '../../practice/lesson.ts';
import { recommendedIn } from '../../practice/recommended.ts';
import { searchWith } from '../../practice/search.ts';
import {
  addCard,
  type Candidate,
  type PracticeSession,
  putsOff,
  refuseCandidate,
  takeCandidate,
} from '../../practice/session.ts';
import { confirmedError } from '../../practice/stored-card.ts';
import { deleteCard, isCleared, loadCards, replaceError, saveCard, saveCleared } from '../../store/cards.ts';
import { listGames } from '../../store/listing.ts';
import { loadAttempts } from '../../store/practice.ts';
import { dateInWords } from '../../wording.ts';
import { findAnalysed } from '../analysis/analyses.ts';
import { cachedTree } from '../coaching/openings.ts';
import { isStillThere } from '../library/following.ts';
import { ownKeysOf } from '../players/owners.ts';
import type { Workspace } from '../workspace.ts';
import { answerInGame } from './star-answers.ts';

/** A lesson's position as a card. Undefined for one in which the game is over. */
async function starCard(
  workspace: Workspace,
  { title, player, scale }: PracticeSession,
  star: Star,
): Promise<Card | undefined> {
  const [position, { source }, { liveEngine, reasons }] = [startPosition(star.fen), star, workspace];
  if (position.isEnd()) return undefined;
  const search = searchWith(liveEngine);
  const about = {
    theme: 'lessons' as const,
    why: `It is part of the lesson "${title}".`,
    owner: ownKeysOf(workspace.library, player.name)[0],
    played: [],
  };
  const inGame = await answerInGame(workspace, star, { liveEngine, reasons, scale });
  if (!source || !inGame)
    return { ...about, game: null, ...(await starredCard(star, { fen: star.fen, moves: [] }, () => [], search)) };
  const [{ gameId, ply }, { analysed, played }] = [source, inGame];
  const { uci, explanation } = played;
  return {
    ...about,
    game: { gameId, ply, caption: starOrigin(star) ?? '' },
    ...(await starredCard(star, spotAt(analysed, ply), recommendedIn(analysed, ply), search)),
    ...(explanation && uci !== star.answer && { reason: explanation.text, played: [uci, ...explanation.refutation] }),
  };
}

export const seedOf = ({ id }: PracticeSession, fen: string): number =>
  Number.parseInt(id.slice(0, 8), 16) + codeOfFen(fen);

function summaryOf({ library }: Pick<Workspace, 'library'>, { scale }: PracticeSession, gameId: string) {
  return listGames(library, { player: null, scale, filter: { ids: [gameId] } }, NEWEST_FIRST)[0];
}

/** With the reasons that its review has, so that the two recommend the same moves. */
export async function reviewed(workspace: Workspace, gameId: string): Promise<AnalysedGame | undefined> {
  const analysed = findAnalysed(workspace.library, gameId);
  return analysed && workspace.reasons.explained(analysed);
}

/** Undefined if a deeper search clears the move, or if it makes a poor card and nobody has asked for it. */
async function cardFrom(
  workspace: Workspace,
  session: PracticeSession,
  candidate: Candidate,
): Promise<Card | undefined> {
  const [{ library }, { player, scale }, { gameId, ply }] = [workspace, session, candidate];
  const analysed = await reviewed(workspace, gameId);
  // Its game may be merged or deleted at any moment while a card is being made.
  if (!analysed || !isStillThere(library, candidate)) return undefined;
  const shown = showMove(analysed, candidate);
  const [epd, owner] = [epdOf(startPosition(shown.fen)), whoOf(analysed.game, shown.color)];
  const [move, isSettled] = [{ epd, uci: shown.uci, scale }, isSettledAt(analysed.analysis, ply)];
  const stored = loadCards(library, player.keys).get(epd);
  const isScheduled = Boolean(stored?.schedule) && stored?.error.uci === shown.uci;
  if (!player.keys.includes(owner) || (!isSettled && !isScheduled && isCleared(library, player.keys, move)))
    return undefined;
  const [search, reader] = [searchWith(workspace.liveEngine), player.isReader ? shown.color : null];
  const examined = await examine(analysed, ply, { search, reader, known: stored?.error.solution });
  const error = confirmedError(shown, examined.solution, examined.facts, scale);
  await library.write(() => {
    if (!isStillThere(library, candidate)) return;
    if (error) (isSettled || !stored?.schedule ? replaceError : saveCard)(library, owner, epd, error);
    else if (isSettled && isScheduled) deleteCard(library, player.keys, epd, shown.uci);
    else if (!isScheduled) saveCleared(library, owner, move);
  });
  // A card that was confirmed once keeps its schedule, though another search may think a little better of its move.
  if (!error && (isSettled || !isScheduled)) return undefined;
  const summary = summaryOf(workspace, session, gameId);
  const [view, person] = [{ player, scale, filter: {} }, personOf({ player: player.name, isReader: player.isReader })];
  const parts = await cardFor(
    {
      ...examined,
      analysed,
      ply,
      scale,
      search,
      person,
      longest: candidate.isOwed ? SHORT_MATE : longestTacticFor(summary?.rating[shown.color] ?? USUAL_LEVEL),
      seed: seedOf(session, shown.fen),
      recommended: recommendedIn(analysed, ply),
      visitsTo: async (position) => (await cachedTree(workspace, view)).value.tree.visitsTo(position),
    },
    {
      theme: candidate.theme,
      isOwed: candidate.isOwed ?? false,
      lastKind: loadAttempts(library, player.keys).findLast(
        ({ card, outcome }) => card === epd && outcome !== 'skipped',
      )?.kind,
    },
  );
  // The deeper search may find another cause. A sharp card is then still worth its place in a mix, for another reason.
  const isAsChosen = candidate.isOwed || !candidate.theme || parts?.theme === candidate.theme;
  if (!parts || (!isAsChosen && (session.choice !== 'mixed' || parts.kind === 'better'))) return undefined;
  const why = isAsChosen ? candidate.why : `It is one of ${person.your} recent errors.`;
  const caption = `Against ${shown.opponent}${summary?.playedAt ? `, ${dateInWords(summary.playedAt)}` : ''}.`;
  const game = { gameId, ply, caption };
  return { ...parts, card: epd, fen: shown.fen, side: shown.color, why, owner, game };
}

/** Adds one card, or shortens the session if there is none left to add. */
export async function growSession(workspace: Workspace, session: PracticeSession): Promise<void> {
  for (let star = session.stars.shift(); star; star = session.stars.shift()) {
    const card = await starCard(workspace, session, star);
    if (card) return void session.cards.push(card);
    session.passedOver++;
  }
  for (let next = takeCandidate(session); next; next = takeCandidate(session)) {
    const card = await cardFrom(workspace, session, next.candidate);
    if (!card) refuseCandidate(session, next.source);
    else if (!putsOff(session, card, next)) return addCard(session, card, next);
  }
  session.length = session.cards.length;
}
