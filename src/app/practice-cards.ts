// Makes a session's cards, one at a time.

import { codeOfFen } from '../chess/codes.ts';
import { type AnalysedGame, isSettledAt } from '../chess/evaluation.ts';
import { epdOf, startPosition } from '../chess/position.ts';
import { whoOf } from '../chess/who.ts';
import { NEWEST_FIRST } from '../choices/view.ts';
import { SHORT_MATE } from '../grading/loss.ts';
import { personOf } from '../patterns/person.ts';
import { showMove } from '../patterns/positions.ts';
import { deleteCard, isCleared, loadCards, replacePuzzle, saveCard, saveCleared } from '../store/cards.ts';
import { listGames } from '../store/listing.ts';
import { loadAttempts } from '../store/practice.ts';
import type { Drill } from '../training/drill.ts';
import { drillFor } from '../training/drills.ts';
import { examine } from '../training/examine.ts';
import { levelOf } from '../training/opponent.ts';
import { puzzleOf } from '../training/puzzle.ts';
import { recommendedIn } from '../training/recommended.ts';
import { addCard, type Lead, putsOff, refuseLead, type Sitting, takeLead } from '../training/sitting.ts';
import { dateInWords } from '../wording.ts';
import { findAnalysed } from './analyses.ts';
import { isStillThere } from './following.ts';
import { lookOf } from './look.ts';
import { starCard } from './star-card.ts';
import type { Workspace } from './workspace.ts';

export const seedOf = ({ id }: Sitting, fen: string): number => Number.parseInt(id.slice(0, 8), 16) + codeOfFen(fen);

export function summaryOf({ library }: Pick<Workspace, 'library'>, { scale }: Sitting, gameId: string) {
  return listGames(library, { player: null, scale, filter: { ids: [gameId] } }, NEWEST_FIRST)[0];
}

/** With the reasons that its review has, so that the two recommend the same moves. */
export async function reviewed(workspace: Workspace, gameId: string): Promise<AnalysedGame | undefined> {
  const analysed = findAnalysed(workspace.library, gameId);
  return analysed && workspace.reasons.explained(analysed);
}

/** Undefined if a deeper search clears the move, or if it makes a poor card and nobody has asked for it. */
async function cardFrom(workspace: Workspace, sitting: Sitting, lead: Lead): Promise<Drill | undefined> {
  const [{ library }, { player, scale }, { gameId, ply }] = [workspace, sitting, lead];
  const analysed = await reviewed(workspace, gameId);
  // Its game may be merged or deleted at any moment while a card is being made.
  if (!analysed || !isStillThere(library, lead)) return undefined;
  const shown = showMove(analysed, lead);
  const [epd, owner] = [epdOf(startPosition(shown.fen)), whoOf(analysed.game, shown.color)];
  const [move, isSettled] = [{ epd, uci: shown.uci, scale }, isSettledAt(analysed.analysis, ply)];
  const stored = loadCards(library, player.keys).get(epd);
  const isScheduled = Boolean(stored?.schedule) && stored?.puzzle.uci === shown.uci;
  if (!player.keys.includes(owner) || (!isSettled && !isScheduled && isCleared(library, player.keys, move)))
    return undefined;
  const [look, reader] = [lookOf(workspace), player.isReader ? shown.color : null];
  const examined = await examine(analysed, ply, { look, reader, known: stored?.puzzle.solution });
  const puzzle = puzzleOf(shown, examined.solution, examined.facts, scale);
  await library.write(() => {
    if (!isStillThere(library, lead)) return;
    if (puzzle) (isSettled || !stored?.schedule ? replacePuzzle : saveCard)(library, owner, epd, puzzle);
    else if (isSettled && isScheduled) deleteCard(library, player.keys, epd, shown.uci);
    else if (!isScheduled) saveCleared(library, owner, move);
  });
  // A card that was confirmed once keeps its schedule, though another search may think a little better of its move.
  if (!puzzle && (isSettled || !isScheduled)) return undefined;
  const summary = summaryOf(workspace, sitting, gameId);
  const [view, person] = [{ player, scale, filter: {} }, personOf({ player: player.name, isReader: player.isReader })];
  const parts = await drillFor(
    {
      ...examined,
      analysed,
      ply,
      scale,
      look,
      person,
      longest: lead.isOwed ? SHORT_MATE : levelOf(summary?.rating[shown.color] ?? null).longest,
      seed: seedOf(sitting, shown.fen),
      recommended: recommendedIn(analysed, ply),
      visitsTo: async (position) => (await workspace.reads.repertoire.get(view)).value.tree.visitsTo(position),
    },
    {
      theme: lead.theme,
      isOwed: lead.isOwed ?? false,
      lastKind: loadAttempts(library, player.keys).findLast(
        ({ card, outcome }) => card === epd && outcome !== 'skipped',
      )?.kind,
    },
  );
  // The deeper search may find another cause. A sharp card is then still worth its place in a mix, for another reason.
  const isAsChosen = lead.isOwed || !lead.theme || parts?.theme === lead.theme;
  if (!parts || (!isAsChosen && (sitting.choice !== 'mixed' || parts.kind === 'better'))) return undefined;
  const why = isAsChosen ? lead.why : `It is one of ${person.your} recent errors.`;
  const caption = `Against ${shown.opponent}${summary?.playedAt ? `, ${dateInWords(summary.playedAt)}` : ''}.`;
  const game = { gameId, ply, caption };
  return { ...parts, card: epd, fen: shown.fen, side: shown.color, why, owner, game };
}

/** Adds one card, or shortens the session if there is none left to add. */
export async function growSitting(workspace: Workspace, sitting: Sitting): Promise<void> {
  for (let star = sitting.stars.shift(); star; star = sitting.stars.shift()) {
    const card = await starCard(workspace, sitting, star);
    if (card) return void sitting.cards.push(card);
    sitting.passedOver++;
  }
  for (let next = takeLead(sitting); next; next = takeLead(sitting)) {
    const card = await cardFrom(workspace, sitting, next.lead);
    if (!card) refuseLead(sitting, next.source);
    else if (!putsOff(sitting, card, next)) return addCard(sitting, card, next);
  }
  sitting.length = sitting.cards.length;
}
