import { COLORS } from 'chessops/types';
import { at } from '../../at.ts';
import { epdOf, positionAt, startPosition } from '../../chess/position.ts';
import { whoOf } from '../../chess/who.ts';
import type { PlayerView, View, Whose } from '../../choices/view.ts';
import { gradeMoves, type MoveGrade } from '../../grading/grade.ts';
import { isError } from '../../grading/labels.ts';
import { isWorthAsking } from '../../grading/loss.ts';
import type { History } from '../../history/history.ts';
import type { MoveRef } from '../../history/lists.ts';
import { showMove } from '../../history/moments.ts';
import type { StoredCard } from '../../practice/stored-card.ts';
import { loadCards } from '../../store/cards.ts';
import { loadGame } from '../../store/games.ts';
import { loadGoals } from '../../store/goals.ts';
import type { Library } from '../../store/library.ts';
import { findAnalysed } from '../analysis/analyses.ts';
import { loadHistory } from '../coaching/history.ts';
import { openList } from '../coaching/lists.ts';
import { loadChosen } from '../openings/repertoire.ts';
import type { Session } from '../session.ts';
import { type Asked, requirePlayer, viewOf } from '../views.ts';
import type { Workspace } from '../workspace.ts';

/** One move to a position. Moves of games that have since been deleted are passed over. */
export function* distinctErrors(library: Library, refs: readonly MoveRef[]) {
  const positions = new Set<string>();
  for (const ref of refs) {
    const analysed = findAnalysed(library, ref.gameId);
    if (!analysed || ref.ply >= analysed.game.moves.length) continue;
    const shown = showMove(analysed, ref);
    const epd = epdOf(startPosition(shown.fen));
    if (!positions.has(epd)) yield { epd, shown, ...analysed };
    positions.add(epd);
  }
}

/** The player's cards, but for those of moves that they have since chosen. */
export function cardsToAsk(library: Library, player: Whose): StoredCard[] {
  const chosen = loadChosen(library, player);
  return [...loadCards(library, player.keys).values()].filter(
    ({ error }) => !chosen.has(startPosition(error.fen), error.uci),
  );
}

/** In somebody else's game both sides are practised, and their cards are theirs. */
export async function practiceView(workspace: Workspace, asked: Asked & { game?: string }): Promise<View> {
  const view = await viewOf(workspace, asked);
  if (!asked.game) return view;
  const game = loadGame(workspace.library, asked.game);
  const keys = COLORS.map((color) => whoOf(game, color));
  const isOwn = keys.some((key) => view.player?.keys.includes(key));
  return isOwn ? view : { ...view, player: { name: `${game.white} – ${game.black}`, keys } };
}

/** A lesson can be practised in a library whose games name nobody, or that has none. */
export async function sessionView(workspace: Workspace, asked: Asked & { game?: string }): Promise<PlayerView> {
  const view = await practiceView(workspace, asked);
  return { ...view, player: view.player ?? { name: '', keys: [''] } };
}

function errorsInGame({ library }: Session, { player, scale }: View, gameId: string): MoveRef[] {
  const analysed = findAnalysed(library, gameId);
  if (!analysed || !player) return [];
  const [{ game, analysis }, chosen] = [analysed, loadChosen(library, player)];
  const isAsked = ({ label, before, after, color }: MoveGrade, ply: number) =>
    isError(label) &&
    isWorthAsking(before, after) &&
    player.keys.includes(whoOf(game, color)) &&
    !chosen.has(positionAt(game, ply), at(game.moves, ply));
  return gradeMoves(game, analysis, scale).moves.flatMap((move, ply) => (isAsked(move, ply) ? { gameId, ply } : []));
}

export interface PickedErrors {
  title: string;
  errors: readonly MoveRef[];
}

/** Those of one game, some moves, or those behind a count. Undefined if none of the three is asked for. */
export async function pickedErrors(
  workspace: Workspace,
  view: View,
  { game, refs, list }: { game?: string; refs?: readonly MoveRef[]; list?: string },
): Promise<PickedErrors | undefined> {
  if (game) return { title: 'The errors of one game', errors: errorsInGame(workspace, view, game) };
  if (refs) return { title: 'Chosen positions', errors: refs };
  if (!list) return undefined;
  const { title, practice } = (await openList(workspace, requirePlayer(view), list)).value;
  return { title, errors: practice };
}

/** For a study or a report: the errors in view, in the order in which practice would ask them. */
export async function errorsToPractise(
  { library, host }: Session,
  view: PlayerView,
  loaded?: History,
): Promise<MoveRef[]> {
  const history = loaded ?? (await loadHistory(library, view)).history;
  return host.runJob('practiceOrder', { history, goals: loadGoals(library, view.player) });
}
