import type { Color } from '../../chess/game.ts';
import { counted, type PlayerView } from '../../choices/view.ts';
import { fileNameFor } from '../../export/file-name.ts';
import { treePgn } from '../../export/tree-pgn.ts';
import type { Audience } from '../../history/history.ts';
import type { Notice } from '../../notices/notice.ts';
import { lineOf } from '../../openings/line.ts';
import { REPERTOIRE_GAMES } from '../../openings/repertoire/propose.ts';
import { type RepertoireStep, repertoireStepOf } from '../../openings/repertoire/step.ts';
import { stepOf, type TreeStep } from '../../openings/step.ts';
import { OpeningTree } from '../../openings/tree.ts';
import { inReads } from '../../pause.ts';
import { parseTypedLine } from '../../pgn/typed-line.ts';
import { Problem } from '../../problem.ts';
import { countEvaluators, gameNumbers } from '../../store/history.ts';
import { loadPaths } from '../../store/paths.ts';
import { capitalise } from '../../wording.ts';
import type { Advise } from '../analysis/checking.ts';
import type { Dated } from '../cache.ts';
import { computerGamesLeftOut, gameOpener, mainEvaluator, noteOnComputers } from '../coaching/history.ts';
import { subjectFor } from '../players/players.ts';
import { colorOf } from '../players/subject.ts';
import type { LibraryPlayers } from '../players/whose-games.ts';
import type { Session } from '../session.ts';
import { cachedRepertoires } from './repertoire.ts';

/** The games of a view, analysed or not. Reading them is the slow part, so a face that stays open keeps this. */
export interface LoadedTree extends Audience {
  tree: OpeningTree;
  evaluator: string | null;
  slope: number;
  analysed: number;
  /** Those that were left out unasked. */
  computerGames: number;
}

/** A caller that has counted the library's names gives them as `everybody`, which spares counting them again. */
export async function loadTree(session: Session, asked: PlayerView, everybody?: LibraryPlayers): Promise<LoadedTree> {
  const { library } = session;
  const view = counted(asked);
  const { player, scale } = view;
  const [evaluator, { isReader, slope }] = [
    mainEvaluator(countEvaluators(library, view)),
    subjectFor(library, player, everybody),
  ];
  const records = await inReads(gameNumbers(library, view), (some) =>
    loadPaths(library, some, evaluator ?? '').map((row) => ({ ...row, color: colorOf(player, row.whiteKey) })),
  );
  const analysed = records.filter(({ moves }) => moves).length;
  return {
    tree: new OpeningTree(records, scale),
    player: player.name,
    isReader,
    scale,
    evaluator,
    slope,
    analysed,
    computerGames: computerGamesLeftOut(library, asked),
  };
}

export interface Openings extends TreeStep, Audience {
  /** Null for the games of both colours. */
  repertoire: RepertoireStep | null;
  /** Of the whole tree. */
  counts: { games: number; analysed: number };
  notes: string[];
}

function ungradedIn({ tree, analysed }: LoadedTree): Notice[] {
  const games = tree.games.length - analysed;
  return games > 0 ? [{ code: 'treeLacksLabels', games, all: tree.games.length }] : [];
}

/** The position after some moves, as they were typed. */
export async function openingsAt(
  session: Session,
  view: PlayerView,
  loaded: LoadedTree,
  moves: string,
): Promise<Openings> {
  const [{ tree, player, isReader, scale, evaluator, analysed }, line] = [loaded, parseTypedLine(moves)];
  const { repertoires, chosen } = await cachedRepertoires(session, view.player);
  const repertoire = view.filter.color && repertoires[view.filter.color];
  return {
    player,
    isReader,
    scale,
    counts: { games: tree.games.length, analysed },
    ...stepOf(tree, line, { isReader, open: gameOpener(session, view.player, evaluator) }),
    repertoire: repertoire ? repertoireStepOf(repertoire, chosen, line) : null,
    notes: [...noteOnComputers(loaded.computerGames), ...ungradedIn(loaded)].map((notice) => session.say(notice)),
  };
}

/** With the last move checked. */
export async function checkedOpenings(openings: Openings, advise: Advise): Promise<Openings> {
  const { lastMove } = openings;
  const example = lastMove?.example;
  const advice = example && (await advise(example, example.reader));
  if (!advice) return openings;
  return {
    ...openings,
    lastMove: { ...lastMove, why: advice.why, example: { ...example, isChecked: advice.isChecked } },
  };
}

export function openingsPgn(
  { filter: { color } }: PlayerView,
  { tree, player, computerGames }: LoadedTree,
  moves: string,
): string {
  if (tree.games.length === 0 && computerGames > 0) throw new Problem({ code: 'onlyComputerGames', name: player });
  const line = lineOf(parseTypedLine(moves));
  if (tree.visitsTo(line.position).length === 0) throw new Problem({ code: 'noGamesInPosition' });
  const Event = `${player}'s openings${color ? ` as ${capitalise(color)}` : ''}`;
  return treePgn(tree, line, { Event, ...(color && { [capitalise(color)]: player, Orientation: color }) });
}

export const openingsFileName = ({ player, filter }: PlayerView): string =>
  fileNameFor(`${player.name} openings ${filter.color ?? ''}`, 'openings', 'pgn');

/** Each holds all of its games in memory. */
const TREES_CACHED = 6;

export const cachedTree = (session: Session, view: PlayerView): Promise<Dated<LoadedTree>> =>
  session.cached(loadTree, view, TREES_CACHED);

/** The games that a repertoire goes by: the newest in view with its colour, unless the view says how many. */
export const recentFilter = ({ filter }: PlayerView, color: Color) => ({
  ...filter,
  color,
  last: filter.last ?? REPERTOIRE_GAMES,
});

export const cachedRecentTree = (session: Session, view: PlayerView, color: Color): Promise<Dated<LoadedTree>> =>
  cachedTree(session, { player: view.player, scale: view.scale, filter: recentFilter(view, color) });

export const recentTree = async (session: Session, view: PlayerView, color: Color): Promise<LoadedTree> =>
  (await cachedRecentTree(session, view, color)).value;
