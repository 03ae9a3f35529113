// Makes a card of a lesson's position, or of one from the player's games.

import { codeOfFen } from '../../chess/codes.ts';
import { isSettledAt } from '../../chess/evaluation.ts';
import { epdOf, fenOf, needsChess960, startPosition } from '../../chess/position.ts';
import { whoOf } from '../../chess/who.ts';
import { NEWEST_FIRST } from '../../choices/view.ts';
import { labelOn } from '../../grading/grade.ts';
import { isError } from '../../grading/labels.ts';
import { SHORT_MATE } from '../../grading/loss.ts';
import { showMove } from '../../history/moments.ts';
import { USUAL_LEVEL } from '../../human/level.ts';
import type { Card } from '../../practice/card.ts';
import { difficultyOf } from '../../practice/difficulty.ts';
import { endgameStartingAt } from '../../practice/endgames/course.ts';
import { examine, spotAt } from '../../practice/examine.ts';
import { calmCard, quickCard } from '../../practice/kinds/clock.ts';
import { cardFor, likelySteps } from '../../practice/kinds/kinds.ts';
import { endgameCard, starredCard } from '../../practice/kinds/starred.ts';
import { longestTacticFor } from '../../practice/kinds/tactic.ts';
import type { Star } from '../../practice/lesson.ts';
import { recommendedIn } from '../../practice/recommended.ts';
import { isDue } from '../../practice/schedule.ts';
import { positionOf, searchWith } from '../../practice/search.ts';
import type { Candidate, PracticeSession } from '../../practice/session.ts';
import { confirmedError } from '../../practice/stored-card.ts';
import { deleteCard, isCleared, loadCards, replaceError, saveCard, saveCleared } from '../../store/cards.ts';
import { listGames } from '../../store/listing.ts';
import { loadAttempts } from '../../store/practice.ts';
import { findAnalysed } from '../analysis/analyses.ts';
import { isStillThere } from '../library/following.ts';
import { cachedRepertoires } from '../openings/repertoire.ts';
import { cachedTree } from '../openings/tree.ts';
import { ownKeysOf } from '../players/owners.ts';
import type { Workspace } from '../workspace.ts';
import { weightsIfAny } from './needs.ts';
import { playersLevel } from './play.ts';
import { answerInGame } from './star-answers.ts';

/** A lesson's position as a card. Undefined for one in which the game is over. */
export async function starCard(
  workspace: Workspace,
  { player, scale }: PracticeSession,
  star: Star,
): Promise<Card | undefined> {
  const [position, { source }, { liveEngine, reasons }] = [startPosition(star.fen), star, workspace];
  if (position.isEnd()) return undefined;
  const search = searchWith(liveEngine);
  const about = {
    theme: 'lessons' as const,
    owner: ownKeysOf(workspace.library, player.name)[0],
    played: [],
  };
  if (star.answer === null && endgameStartingAt(star.fen)) return { ...about, ...(await endgameCard(star, search)) };
  const inGame = await answerInGame(workspace, star, { liveEngine, reasons, scale });
  if (!source || !inGame) {
    const alone = { spot: { fen: star.fen, moves: [] }, recommended: () => [] };
    return { ...about, game: null, ...(await starredCard(star, alone, search)) };
  }
  const [{ gameId, ply }, { analysed, played }] = [source, inGame];
  const [{ uci, explanation }, { spot, solution, facts }] = [played, examine(analysed, ply, null)];
  const checked = facts.isChecked ? solution : undefined;
  const parts = await starredCard(star, { spot, recommended: recommendedIn(analysed, ply), checked }, search);
  return {
    ...about,
    ...parts,
    game: { gameId, ply },
    ...(explanation && uci !== parts.best[0] && { played: [uci, ...explanation.refutation] }),
  };
}

export const seedOf = ({ id }: PracticeSession, fen: string): number =>
  Number.parseInt(id.slice(0, 8), 16) + codeOfFen(fen);

/** Undefined if the player makes the move on purpose, if its check clears it, or if it makes a poor card and nobody has asked for it. */
export async function errorCard(
  workspace: Workspace,
  session: PracticeSession,
  candidate: Candidate,
): Promise<Card | undefined> {
  const [{ library }, { player, scale }, { gameId, ply }] = [workspace, session, candidate];
  const found = findAnalysed(library, gameId);
  // Its game may be merged or deleted at any moment while a card is being made.
  if (!found || !isStillThere(library, candidate)) return undefined;
  const shown = showMove(found, candidate);
  const { chosen } = await cachedRepertoires(workspace, player);
  if (chosen.has(startPosition(shown.fen), shown.uci)) return undefined;
  const [epd, owner] = [epdOf(startPosition(shown.fen)), whoOf(found.game, shown.color)];
  const [move, isSettled] = [{ epd, uci: shown.uci, scale }, isSettledAt(found.analysis, ply)];
  const stored = loadCards(library, player.keys).get(epd);
  // Another session may have asked it since this one was planned.
  if (candidate.why?.code === 'due' && stored?.schedule && !isDue(stored.schedule, new Date())) return undefined;
  const isScheduled = Boolean(stored?.schedule) && stored?.error.uci === shown.uci;
  if (!player.keys.includes(owner) || (!isSettled && !isScheduled && isCleared(library, player.keys, move)))
    return undefined;
  const analysed = await workspace.reasons.checker.checked(found, [ply]);
  const examined = examine(analysed, ply, player.isReader ? shown.color : null);
  const [verdict, { step }] = [confirmedError(shown, examined.step, scale), examined.facts];
  // The review would say that there is nothing wrong with it.
  const error = isError(labelOn(scale, step)) ? verdict : undefined;
  // A card that was confirmed once keeps its schedule, though the check may think a little better of its move.
  const isAsked = error !== undefined || (isScheduled && !step.isEngineChoice && (!isSettled || verdict !== undefined));
  await library.write(() => {
    if (!isStillThere(library, candidate)) return;
    if (error) (isSettled || !stored?.schedule ? replaceError : saveCard)(library, owner, epd, error);
    else if (!isScheduled) saveCleared(library, owner, move);
    else if (!isAsked) deleteCard(library, player.keys, epd, shown.uci);
  });
  if (!isAsked) return undefined;
  const [summary] = listGames(library, { player: null, scale, filter: { ids: [gameId] } }, NEWEST_FIRST);
  const view = { player, scale, filter: {} };
  const parts = await cardFor(
    {
      ...examined,
      analysed,
      ply,
      scale,
      search: searchWith(workspace.liveEngine),
      longest: candidate.isOwed ? SHORT_MATE : longestTacticFor(summary?.rating[shown.color] ?? USUAL_LEVEL),
      seed: seedOf(session, shown.fen),
      recommended: recommendedIn(analysed, ply),
      chosen,
      visitsTo: async (position) => (await cachedTree(workspace, view)).value.tree.visitsTo(position),
    },
    {
      theme: candidate.theme,
      isOwed: candidate.isOwed ?? false,
      isMoment: candidate.clock !== undefined,
      lastKind: loadAttempts(library, player.keys).findLast(
        ({ card, outcome }) => card === epd && outcome !== 'skipped',
      )?.kind,
    },
  );
  // The check may find another cause. A sharp card is then still worth its place in a mix, for another reason.
  const isAsChosen = candidate.isOwed || !candidate.theme || parts?.theme === candidate.theme;
  if (!parts || (!isAsChosen && (session.choice !== 'mixed' || parts.kind === 'better'))) return undefined;
  const why = isAsChosen ? candidate.why : ({ code: 'recent' } as const);
  const pace = candidate.clock && { fine: [], spent: candidate.clock.spent };
  return { ...parts, card: epd, fen: shown.fen, side: shown.color, why, owner, game: { gameId, ply }, pace };
}

/** Of an error's card, going by the quick analysis. */
export async function likelyDifficulty(workspace: Workspace, candidate: Candidate): Promise<number | undefined> {
  const [{ library }, weights] = [workspace, await weightsIfAny(workspace)];
  const analysed = isStillThere(library, candidate) && findAnalysed(library, candidate.gameId);
  const steps = analysed ? likelySteps(examine(analysed, candidate.ply, null)) : [];
  return weights && steps[0]?.answers[0] ? difficultyOf(weights, { kind: 'tactic', steps }) : undefined;
}

/** For a clock drill. Undefined if a search shows that the position is not easy. */
export async function easyCard(
  workspace: Workspace,
  { player }: PracticeSession,
  candidate: Candidate,
): Promise<Card | undefined> {
  const [{ library, liveEngine }, { gameId, ply, clock, why }] = [workspace, candidate];
  const weights = await weightsIfAny(workspace);
  const analysed = isStillThere(library, candidate) && findAnalysed(library, gameId);
  if (!analysed || !clock || !weights || needsChess960(startPosition(analysed.game.fen))) return undefined;
  const [spot, level] = [spotAt(analysed, ply), await playersLevel(workspace, player, gameId)];
  const inputs = { spot, level, weights, search: searchWith(liveEngine) };
  const easy = await (clock.task === 'quick' ? quickCard(inputs, clock.seconds) : calmCard(inputs));
  if (!easy) return undefined;
  const [{ fine, ...parts }, position] = [easy, positionOf(spot)];
  return {
    ...parts,
    card: epdOf(position),
    theme: 'clock',
    fen: fenOf(position),
    side: position.turn,
    why,
    owner: whoOf(analysed.game, position.turn),
    game: { gameId, ply },
    best: fine.slice(0, 1),
    played: [],
    pace: { fine, spent: clock.spent },
  };
}
