import { searchRoot } from '../../analysis/searcher.ts';
import { at } from '../../at.ts';
import type { AnalysedGame, Effort, Evaluation } from '../../chess/evaluation.ts';
import type { ByColor, Color } from '../../chess/game.ts';
import type { GameSummary } from '../../chess/game-summary.ts';
import { sanLine } from '../../chess/notation.ts';
import { positionAt } from '../../chess/position.ts';
import { whoOf } from '../../chess/who.ts';
import { NEWEST_FIRST, type View } from '../../choices/view.ts';
import type { EnginePool } from '../../engine/pool.ts';
import { type Review, reviewGame, withoutTasksOn } from '../../explain/review.ts';
import { replayOf } from '../../grading/steps.ts';
import { type Advice, adviceOn } from '../../history/advice.ts';
import { isBeingPlayed } from '../../pgn/live.ts';
import { judgeInReview, rightTry, type TryResult } from '../../practice/judge.ts';
import { type LikelyMoves, likelyMoves } from '../../practice/likely-moves.ts';
import { searchWith } from '../../practice/search.ts';
import { Problem } from '../../problem.ts';
import { loadAnalysis } from '../../store/analyses.ts';
import { loadGame, type StoredGame } from '../../store/games.ts';
import { notesOnReading } from '../intake/reread.ts';
import { requireLine, requireMove } from '../legal.ts';
import { gameList } from '../library/games.ts';
import { type GameInRepertoire, gameInRepertoire } from '../openings/in-game.ts';
import { cachedRepertoires } from '../openings/repertoire.ts';
import { viewpointOf } from '../players/subject.ts';
import { knownPlayers, subjectInView } from '../views.ts';
import type { Workspace } from '../workspace.ts';
import { analyseWaiting } from './analyse-stored.ts';
import { setDamagedAside } from './analyses.ts';
import { localAnalyst } from './scheduler.ts';

export interface OpenedGame {
  summary: GameSummary;
  review: Review | null;
  /** On how its text was read. */
  notes: string[];
  /** As the library knows them, which a side's name alone may not tell. Null for a side without a name. */
  players: ByColor<string | null>;
  /** Null for a game that is not the player's. */
  repertoire: GameInRepertoire | null;
}

async function loadExplained(workspace: Workspace, game: StoredGame): Promise<AnalysedGame | undefined> {
  const analysis = loadAnalysis(workspace.library, game);
  return analysis && workspace.reasons.explained({ game, analysis });
}

/** From the side of the view's player, if they played in it. */
export async function openGame(workspace: Workspace, view: View, id: string): Promise<OpenedGame> {
  const game = loadGame(workspace.library, id);
  const seenBy = (player: View['player']) =>
    gameList(workspace, { ...view, player, filter: { ids: [id] } }, NEWEST_FIRST);
  // Both are read before anything is awaited, so that they are of the same analysis.
  const loading = loadExplained(workspace, game);
  const summaries = [...seenBy(view.player), ...seenBy(null)];
  const analysed = await loading;
  const subject = await subjectInView(workspace, view);
  const { players } = (await knownPlayers(workspace)).value;
  const playerOf = (color: Color) =>
    game[color] === '?' ? null : (players.find(({ keys }) => keys.includes(whoOf(game, color)))?.name ?? game[color]);
  const { model } = workspace.host;
  // A first review does not wait for a download. The page then asks for the model, and for the game again.
  const humanAt =
    analysed && (await model.isAtHand()) ? await model.forReviews(subject, workspace.tell)(analysed) : undefined;
  const [{ player }, color] = [view, subject?.colorIn(game)];
  const repertoire =
    player && subject && color ? await gameInRepertoire(workspace, { ...subject, player }, game, color) : null;
  const review =
    analysed && reviewGame(analysed.game, analysed.analysis, view.scale, viewpointOf(analysed.game, subject), humanAt);
  return {
    summary: at(summaries, 0),
    review: review ? withoutTasksOn(review, repertoire?.chosen) : null,
    notes: notesOnReading(game).map(workspace.say),
    players: { white: playerOf('white'), black: playerOf('black') },
    repertoire,
  };
}

/** A game's main analysis with these moves checked, and that stored. It throws if the engine fails. */
export async function checkedGame(
  { library, reasons }: Workspace,
  id: string,
  plies: readonly number[],
  unwanted?: AbortSignal,
): Promise<AnalysedGame> {
  const game = loadGame(library, id);
  const analysis = loadAnalysis(library, game);
  if (!analysis) throw new Problem({ code: 'noAnalysedGames' });
  if (plies.some((ply) => ply >= game.moves.length)) throw new Problem({ code: 'illegalLine' });
  return reasons.checker.checked({ game, analysis }, plies, unwanted);
}

/** For a page that shows one error. `reader` is the side that is spoken to as "you". */
export async function checkedAdvice(
  workspace: Workspace,
  { id, ply, reader }: { id: string; ply: number; reader: Color | null },
  unwanted: AbortSignal,
): Promise<Advice> {
  return adviceOn(await checkedGame(workspace, id, [ply], unwanted), ply, reader);
}

/** Judges a move that is tried after `ply` moves of a game. One that the mover makes on purpose keeps its label, and passes. */
export async function tryInGame(workspace: Workspace, id: string, ply: number, uci: string): Promise<TryResult> {
  const analysed = await loadExplained(workspace, loadGame(workspace.library, id));
  if (!analysed) throw new Problem({ code: 'noAnalysedGames' });
  if (ply > analysed.game.moves.length) throw new Problem({ code: 'illegalTry' });
  const position = positionAt(analysed.game, ply);
  const move = requireMove(position, uci);
  const { scale } = workspace.settings();
  const result = await judgeInReview(analysed, ply, move, scale, searchWith(workspace.liveEngine));
  if (result.isRight) return result;
  const key = whoOf(analysed.game, position.turn);
  const mover = (await knownPlayers(workspace)).value.players.find(({ keys }) => keys.includes(key));
  const { chosen } = await cachedRepertoires(workspace, { name: mover?.name ?? '', keys: mover?.keys ?? [] });
  return chosen.has(position, move) ? rightTry(result.san, result.label, result.loss) : result;
}

/** What people of a level play in place of the game's move number `ply`, counted from 0. */
export async function likelyInGame(
  workspace: Workspace,
  { id, ply, level }: { id: string; ply: number; level: number },
): Promise<LikelyMoves> {
  const analysed = await loadExplained(workspace, loadGame(workspace.library, id));
  if (!analysed) throw new Problem({ code: 'noAnalysedGames' });
  if (!analysed.analysis.positions[ply] || ply >= analysed.game.moves.length)
    throw new Problem({ code: 'illegalLine' });
  const { scale } = workspace.settings();
  const search = searchWith(workspace.liveEngine);
  return likelyMoves(await workspace.host.model.weights(), analysed, ply, { level, scale, search });
}

/** One game that somebody is waiting for, ahead of the background work. */
export async function analyseNow(workspace: Workspace, id: string, effort: Effort): Promise<void> {
  const game = loadGame(workspace.library, id);
  if (isBeingPlayed(game)) throw new Problem({ code: 'gameInProgress' });
  const ids = [game.id];
  const options = { effort, redo: true, startAnalyst: localAnalyst(workspace.host, { workers: 1 }) };
  const request = { id, effort };
  workspace.requested.add(request);
  try {
    await setDamagedAside(workspace.library, ids);
    const { failed } = await workspace.inTurn(effort, () =>
      analyseWaiting(workspace, { player: null, filter: { ids } }, options),
    );
    if (failed[0]) throw new Problem(failed[0].failure);
  } finally {
    workspace.requested.delete(request);
  }
}

export interface LiveLine extends Evaluation {
  san: string[];
}

export interface LiveRequest {
  fen: string;
  moves: string[];
  /** A glance comes back at once; a look takes a second or two. */
  effort: 'glance' | 'look';
}

const NODES = { glance: 40_000, look: 400_000 };
const LINES = 3;
const SHOWN_PLIES = 10;

/** The best moves of any position. None if the game is over there, or if nobody wants them any more. */
export async function liveLines(
  { liveEngine }: { liveEngine: EnginePool },
  request: LiveRequest,
  unwanted: AbortSignal,
): Promise<LiveLine[]> {
  const root = searchRoot(replayOf({ ...requireLine(request), result: '*' }), request.moves.length);
  if (root.position.isEnd()) return [];
  const limit = { nodes: NODES[request.effort] };
  const found = await liveEngine.run(async (engine) =>
    unwanted.aborted ? [] : engine.search({ ...root, limit, lines: LINES }),
  );
  return found.map((evaluation) => {
    const line = evaluation.line.slice(0, SHOWN_PLIES);
    return { ...evaluation, line, san: sanLine(root.position, line) };
  });
}
