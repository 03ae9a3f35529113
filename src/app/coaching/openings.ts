import { counted, type PlayerView } from '../../choices/view.ts';
import { personOf } from '../../explain/person.ts';
import { fileNameFor } from '../../export/file-name.ts';
import { treePgn } from '../../export/tree-pgn.ts';
import type { Audience } from '../../history/history.ts';
import type { Notice } from '../../notices/notice.ts';
import { once } from '../../once.ts';
import { advisedPosition, type CostlyPosition, costlyPositions } from '../../openings/costly.ts';
import { lineOf } from '../../openings/line.ts';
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
import { subjectFor } from '../players/players.ts';
import { colorOf } from '../players/subject.ts';
import type { LibraryPlayers } from '../players/whose-games.ts';
import type { Session } from '../session.ts';
import { computerGamesLeftOut, gameOpener, mainEvaluator, noteOnComputers } from './history.ts';

/** The games of a view, analysed or not. Reading them is the slow part, so a face that stays open keeps this. */
export interface LoadedTree extends Audience {
  tree: OpeningTree;
  evaluator: string | null;
  slope: number;
  analysed: number;
  /** Those that were left out unasked. */
  computerGames: number;
  /** Worked out when first asked for. */
  costly(): CostlyPosition[];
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
  const [tree, person] = [new OpeningTree(records, scale), personOf({ player: player.name, isReader })];
  return {
    tree,
    player: player.name,
    isReader,
    scale,
    evaluator,
    slope,
    analysed,
    computerGames: computerGamesLeftOut(library, asked),
    costly: once(() => costlyPositions(tree, slope, person, gameOpener(session, player, evaluator))),
  };
}

export interface Openings extends TreeStep, Audience {
  costly: CostlyPosition[];
  /** Of the whole tree. */
  counts: { games: number; analysed: number };
  notes: string[];
}

function ungradedIn({ tree, analysed }: LoadedTree): Notice[] {
  const games = tree.games.length - analysed;
  return games > 0 ? [{ code: 'treeLacksLabels', games, all: tree.games.length }] : [];
}

/** The position after some moves, as they were typed. */
export function openingsAt(session: Session, view: PlayerView, loaded: LoadedTree, moves: string): Openings {
  const { tree, player, isReader, scale, evaluator, analysed, costly } = loaded;
  return {
    player,
    isReader,
    scale,
    counts: { games: tree.games.length, analysed },
    ...stepOf(tree, parseTypedLine(moves), { isReader, open: gameOpener(session, view.player, evaluator) }),
    costly: costly(),
    notes: [...noteOnComputers(loaded.computerGames), ...ungradedIn(loaded)].map((notice) => session.say(notice)),
  };
}

/** With the last move checked. At the start, where there is none, the costliest positions are. */
export async function checkedOpenings(openings: Openings, advise: Advise): Promise<Openings> {
  const { lastMove, costly } = openings;
  if (!lastMove) {
    const checked = costly.map(async (position) => {
      const advice = await advise(position.example, position.example.reader);
      return advice ? advisedPosition(position, advice) : position;
    });
    return { ...openings, costly: await Promise.all(checked) };
  }
  const { example } = lastMove;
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
const TREES_CACHED = 4;

export const cachedTree = (session: Session, view: PlayerView): Promise<Dated<LoadedTree>> =>
  session.cached(loadTree, view, TREES_CACHED);
